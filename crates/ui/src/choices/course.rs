//! A small chart of how the chance of winning moved.

use leptos::prelude::*;
use splatter_i18n::{Translator, t};
use splatter_session::SETTLED;
use splatter_session::display::{Course, course};

use crate::context::use_translator;
use crate::result::ResultContext;
use crate::runtime::use_session;

#[component]
pub(super) fn CourseChart(context: ResultContext) -> impl IntoView {
    let t = use_translator();
    let is_rolling = context.is_before(SETTLED);
    let course = use_session().select(move |session| course(t, session));
    move || {
        let course = course.get().filter(|_| !is_rolling.get())?;
        Some(chart(t, course))
    }
}

/// The plot is a square of 1,000, which is stretched to fit. The attacker's chance fills it from below.
fn chart(t: Translator, course: Course) -> AnyView {
    let last = course.points.len() - 1;
    let position = |index: usize| {
        let down = (1.0 - course.points[index].chance) * 1000.0;
        format!("{} {}", index * 1000 / last, down as i32)
    };
    let line: Vec<String> = (0..=last).map(position).collect();
    let turn = format!(
        "M{} {}",
        line[course.turning_point - 1],
        line[course.turning_point]
    );
    let dots: String = line.iter().flat_map(|point| ["M", point, "h0"]).collect();
    let line = format!("M{}", line.join(" "));
    let stages = course
        .points
        .iter()
        .map(|it| view! { <li>{it.description.clone()}</li> });
    view! {
        <figure class="course">
            <figcaption><b>{course.title + " "}</b> <span>{course.caption}</span></figcaption>
            <div class="course-scale" aria-hidden="true">
                {[100, 50, 0].map(|value| view! { <span>{t!(t, "ui.percent", value = value)}</span> })}
            </div>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                <path class="course-area" d=format!("{line}V1000H0z") />
                <path class="course-even" d="M0 500H1000" />
                <path class="course-line" d=line />
                <path class="course-turn" d=turn />
                <path class="course-dots" d=dots />
            </svg>
            <ol class="unseen">{stages.collect_view()}</ol>
        </figure>
    }
    .into_any()
}
