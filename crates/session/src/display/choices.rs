//! What each answer to the open question leads to, and what it risks.

use splatter_core::{Advice, AdviceOption, Outlook, Phrase, Question, Side, Term};
use splatter_i18n::{Translator, msg, t};
use splatter_logbook::Selection;

use super::chance::has_winner;
use super::odds::{chance_of, rounded_mean};
use super::rounds::{left_after, size};
use crate::session::Session;

/// One answer, with its figures. Those are empty until the advice is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    /// What it does.
    pub label: String,
    /// The chance of winning for the side that chooses, or the hits to expect.
    pub figure: String,
    /// What it may cost.
    pub risk: String,
    /// Whether no answer is better.
    pub is_best: bool,
    /// Whether it is the answer that is picked.
    pub is_chosen: bool,
    /// What picks it. None for an answer that has a button of its own.
    pub selection: Option<Selection>,
}

/// Puts the advice at a question into words.
struct Wording<'a> {
    t: Translator,
    session: &'a Session,
    question: &'a Question,
    advice: &'a Advice,
}

impl<'a> Wording<'a> {
    fn new(t: Translator, session: &'a Session) -> Option<Wording<'a>> {
        Some(Wording {
            t,
            session,
            question: session.question()?,
            advice: session.advice()?,
        })
    }

    fn best(&self) -> Option<&'a AdviceOption> {
        self.advice.options.get(self.advice.best?)
    }

    fn figure(&self, outlook: &Outlook) -> String {
        let (t, side) = (self.t, self.question.side);
        if self.advice.options.iter().any(|it| has_winner(&it.outlook)) {
            t!(
                t,
                "ui.to-win",
                chance = chance_of(t, &outlook.wins, Some(side))
            )
        } else {
            t!(
                t,
                "ui.so-many-hits",
                mean = rounded_mean(outlook.mean_hits[side])
            )
        }
    }

    /// The commander's life, where the answers differ in it, or else the hits of both sides.
    fn risk(&self, outlook: &Outlook, keeps_dice: bool) -> String {
        let (t, side) = (self.t, self.question.side);
        let falls = outlook.commander_falls[side];
        let mut options = self.advice.options.iter();
        if options.any(|other| (other.outlook.commander_falls[side] - falls).abs() > 1e-9) {
            let mut warnings = self
                .question
                .offers
                .iter()
                .filter_map(|it| it.warning.as_ref());
            let chance = t.percent(falls, 1.0 - falls);
            return match warnings.find_map(|warning| warning.arg("name")) {
                Some(name) if keeps_dice && falls > 0.0 => {
                    t!(t, "ui.falls-later", name = name.clone(), chance = chance)
                }
                Some(name) => t!(t, "ui.falls-chance", name = name.clone(), chance = chance),
                None => t!(t, "ui.commander-falls-chance", chance = chance),
            };
        }
        let [dealt, taken] = [side, side.enemy()].map(|side| rounded_mean(outlook.mean_hits[side]));
        match (has_winner(outlook), outlook.mean_hits[side.enemy()] > 0.0) {
            (true, _) => t!(t, "ui.deals-and-takes", dealt = dealt, taken = taken),
            (false, true) => t!(t, "ui.takes-about", taken = taken),
            (false, false) => String::new(),
        }
    }

    fn choice(&self, label: &Phrase, option: &AdviceOption) -> Choice {
        let chosen = self.session.chosen_answer();
        Choice {
            label: self.t.format(label),
            figure: self.figure(&option.outlook),
            risk: self.risk(&option.outlook, option.answer.dice().is_empty()),
            is_best: self.best() == Some(option),
            is_chosen: chosen.and_then(|it| self.advice.option_for(&it)) == Some(option),
            selection: Some(Selection {
                offer: option.offer,
                marked: option.answer.dice().into(),
            }),
        }
    }

    /// Keeping the dice, and the best reroll. Where keeping is best, the reroll is the suggested one, or else the first.
    fn rerolls(&self) -> Option<Vec<Choice>> {
        let question = self.question;
        let keep = question.answer(question.offers.first()?, &[]);
        let mut choices = vec![self.choice(&msg!("ui.keep-dice"), self.advice.option_for(&keep)?)];
        let offer = &question.offers[question.default_offer()];
        let suggested = question.answer(offer, &offer.dice.as_ref()?.suggested);
        let candidates = [self.best(), self.advice.option_for(&suggested)];
        let mut rerolls = candidates.into_iter().flatten().chain(&self.advice.options);
        if let Some(reroll) = rerolls.find(|option| !option.answer.dice().is_empty()) {
            let label = msg!("ui.reroll", count = reroll.answer.dice().len());
            choices.push(self.choice(&label, reroll));
        }
        Some(choices)
    }

    /// Another round against a retreat.
    fn rounds(&self) -> Option<Vec<Choice>> {
        let (t, report) = (self.t, self.session.record()?.report());
        let left = |side| size(left_after(report, report.rounds.len(), side));
        let lost = |side: Side| f64::from(size(&report.forces[side]) - left(side));
        let outlook = &self.advice.options.first()?.outlook;
        let more = outlook.mean_hits.defender - lost(Side::Attacker);
        let fight = Choice {
            label: t!(t, "ui.fight-on"),
            figure: self.figure(outlook),
            risk: t!(t, "ui.loses-more", mean = rounded_mean(more)),
            ..Choice::default()
        };
        let retreat = Choice {
            label: t!(t, "ui.break-off"),
            figure: t!(t, "ui.keeps", count = left(Side::Attacker)),
            risk: t!(t, "ui.defender-holds", count = left(Side::Defender)),
            ..Choice::default()
        };
        Some(vec![fight, retreat])
    }
}

/// The answers to show side by side. A choice of losses has its figures among the forces instead.
pub fn choices(t: Translator, session: &Session) -> Vec<Choice> {
    let Some(question) = session.question() else {
        return Vec::new();
    };
    let wording = Wording::new(t, session);
    match question.id {
        "reroll" => wording.and_then(|it| it.rerolls()).unwrap_or_default(),
        "round" => wording.and_then(|it| it.rounds()).unwrap_or_default(),
        "casualty" => Vec::new(),
        _ => {
            let offers = question.offers.iter().enumerate();
            let choices = offers.map(|(index, offer)| {
                let advised = wording.as_ref().and_then(|wording| {
                    let option = wording.advice.option_for(&question.answer(offer, &[]))?;
                    Some(wording.choice(&offer.label, option))
                });
                advised.unwrap_or_else(|| Choice {
                    label: t.format(&offer.label),
                    is_chosen: session.chosen_offer() == Some(offer),
                    selection: Some(Selection {
                        offer: index,
                        marked: Vec::new(),
                    }),
                    ..Choice::default()
                })
            });
            choices.collect()
        }
    }
}

/// The figures for the dice that are marked, if they are not among the [`choices`].
pub fn own_pick(t: Translator, session: &Session) -> Option<String> {
    let (wording, outlook) = (Wording::new(t, session)?, session.outlook()?);
    if wording.rerolls()?.iter().any(|choice| choice.is_chosen) {
        return None;
    }
    let mut figures = vec![wording.figure(outlook), wording.risk(outlook, false)];
    figures.retain(|figure| !figure.is_empty());
    Some(t!(t, "ui.own-pick", figures = figures))
}

/// What to do at a choice of losses, and what the figure under each kind of piece is.
pub fn loss_hint(session: &Session) -> Phrase {
    match session.advice() {
        None if !session.is_advising() => msg!("ui.pick-losses"),
        _ if session.has_given_losses() => msg!("ui.pick-next-by-chance"),
        _ => msg!("ui.pick-by-chance"),
    }
}

/// The chance of winning if this kind of piece takes the next loss, and whether no other is better. None is
/// called best once the player has picked a loss, since another first pick may be better still.
pub fn chance_after_loss(t: Translator, session: &Session, piece: &Term) -> Option<(String, bool)> {
    let wording = Wording::new(t, session)?;
    let question = wording.question;
    let mut offers = question.offers.iter();
    let offer = offers.find(|offer| offer.unit.as_ref() == Some(piece))?;
    let wins = &wording
        .advice
        .option_for(&question.answer(offer, &[]))?
        .outlook
        .wins;
    let side = Some(question.side);
    let is_own_pick = session.has_given_losses() && session.battle()?.saved.selection.is_some();
    let is_best = !is_own_pick && *wins == wording.best()?.outlook.wins;
    Some((chance_of(t, wins, side), is_best))
}
