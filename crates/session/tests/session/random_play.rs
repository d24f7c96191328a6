//! Two tabs under random events, late answers, reloads and storage faults.

use std::collections::BTreeMap;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use splatter_core::{Muster, Record, Side, Value};
use splatter_i18n::testing::english;
use splatter_logbook::{Fault, Link, SavedBattle};
use splatter_session::display::{self, Verdict};
use splatter_session::{
    Action, AppPage, Button, Destination, Event, Page, Phase, SETTLED, Setting, WorksheetEdit,
    WorksheetTable,
};

use crate::harness::{Browser, Tab};
use crate::samples::{armada, axis, boxed, coins, diary, game, risk, x_wing};

const RUNS: u8 = 220;
const EVENTS_PER_RUN: u32 = 400;

/// How often each thing that the test is for has happened.
type Coverage = BTreeMap<&'static str, u32>;

struct Random(TestRng);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit.max(1)
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

/// Each face that was thrown, with its side.
fn faces(record: &Record) -> Vec<(Side, Value)> {
    let record = record.to_value();
    let mut faces = Vec::new();
    for side in Side::BOTH {
        if let Some(Value::Object(logs)) = record.get("throws").unwrap().get(side.id()) {
            for (_, log) in logs {
                let Value::List(log) = log else {
                    panic!("{log:?} is no list")
                };
                faces.extend(log.iter().map(|face| (side, face.clone())));
            }
        }
    }
    faces
}

/// Whether `later` has every face of `earlier`: in the same position, unless a correction has handed
/// dice from one piece to another.
fn keeps_faces(earlier: &Record, later: &Record) -> bool {
    fn is_start_of(earlier: &Value, later: Option<&Value>) -> bool {
        match (earlier, later) {
            (Value::Object(members), _) => members
                .iter()
                .all(|(key, member)| is_start_of(member, later.and_then(|later| later.get(key)))),
            (Value::List(faces), Some(Value::List(later))) => later.starts_with(faces),
            (Value::List(faces), _) => faces.is_empty(),
            _ => false,
        }
    }
    if later.is_corrected() {
        let [earlier, later] = [earlier, later].map(faces);
        let count =
            |faces: &[(Side, Value)], face| faces.iter().filter(|other| *other == face).count();
        return earlier
            .iter()
            .all(|face| count(&earlier, face) <= count(&later, face));
    }
    let [earlier, later] = [earlier, later].map(Record::to_value);
    is_start_of(earlier.get("throws").unwrap(), later.get("throws"))
}

/// Whether `later` is `earlier`, or was played on from it. No two battles begin at the same time.
fn continues(earlier: &SavedBattle, later: &SavedBattle) -> bool {
    earlier.time == later.time
        && earlier.steps <= later.steps
        && keeps_faces(&earlier.record, &later.record)
        && (earlier.record == later.record || earlier.steps < later.steps)
}

/// Works out all that the result screen shows, none of which may panic or be a message that is missing.
fn show_everything(tab: &Tab) {
    let t = english();
    let timeline = &tab.battle().unwrap().timeline;
    let report = &timeline.report;
    for (index, side) in report.sides.iter().enumerate() {
        for tally in 0..side.tallies.len() {
            assert_eq!(timeline.tally(index, tally, SETTLED), side.total(tally));
        }
        let forces = [0, SETTLED].map(|clock| display::forces(timeline, side.side, clock));
        assert!(
            forces
                .iter()
                .flatten()
                .all(|force| force.left + force.lost <= force.at_start)
        );
    }
    assert_eq!(display::round_lines(report).len(), report.rounds.len());
    let labels = Button::ALL
        .into_iter()
        .filter_map(|button| tab.label(button));
    assert!(
        labels
            .chain(display::headline(report))
            .all(|phrase| t.has(&phrase))
    );
    display::chance_line(t, tab, SETTLED);
    display::course(t, tab);
    let choices = display::choices(t, tab);
    assert!(choices.iter().filter(|choice| choice.is_chosen).count() <= 1);
    assert!(!Verdict::current(t, tab).unwrap().title.is_empty());
}

/// A tab, and what its user has seen.
struct Player {
    tab: Tab,
    last_seen: Option<SavedBattle>,
    /// The steps that were shown while the tab said that it was not saving.
    at_risk: Vec<SavedBattle>,
    /// Whether it has said so since it was loaded.
    has_failed: bool,
}

struct Run<'a> {
    browser: Browser,
    random: Random,
    musters: &'a [Muster],
    fault: Option<Fault>,
    /// The steps that were shown, and said to be saved.
    promised: Vec<SavedBattle>,
    coverage: &'a mut Coverage,
}

impl Run<'_> {
    fn count(&mut self, what: &'static str, has_happened: bool) {
        *self.coverage.entry(what).or_default() += u32::from(has_happened);
    }

    fn act(&mut self, player: &mut Player) {
        let tab = &mut player.tab;
        match self.random.below(100) {
            0..40 => self.play(tab),
            40..58 => tab.settle(),
            58..76 => {
                if let Some(event) = self.event(tab) {
                    tab.send(event);
                }
            }
            76..79 => tab.go_back(),
            79..81 => tab.go_forward(),
            81..83 => tab.holds_answers = true,
            83..87 => tab.release(),
            87..93 => {
                let index = self.random.below(tab.answers.len());
                self.count("answers out of order", index > 0);
                tab.deliver(index);
            }
            93..95 => self.reload(player),
            95..98 => self.set_fault(None),
            _ => {
                let faults = [Fault::Blocked, Fault::Full, Fault::Stalled, Fault::TimedOut];
                let fault = self.random.pick(&faults);
                self.set_fault(Some(fault));
            }
        }
    }

    fn set_fault(&mut self, fault: Option<Fault>) {
        self.fault = fault;
        self.browser.storage.set_fault(fault);
    }

    fn reload(&mut self, player: &mut Player) {
        let can_read = !matches!(self.fault, Some(Fault::Blocked | Fault::TimedOut));
        let is_safe = can_read && player.at_risk.is_empty();
        let is_saving = matches!(player.tab.phase(), Phase::Saving { .. });
        self.count("reloads in a battle", player.tab.is_in_progress());
        player.tab.reload();
        player.at_risk.clear();
        let seen = player.last_seen.take().filter(|_| is_safe && !is_saving);
        if let Some(seen) = seen.filter(|seen| !self.is_abandoned(seen)) {
            let is_kept = continues(&seen, &player.tab.saved());
            assert!(
                is_kept || self.has_diverged(player, &seen),
                "a reload went from {} to {}",
                seen.version(),
                player.tab.saved().version()
            );
        }
        player.has_failed = false;
    }

    /// Either tab may abandon a battle, which then stays only in the history.
    fn is_abandoned(&self, seen: &SavedBattle) -> bool {
        let mut stored = self.browser.battles().into_iter();
        stored.any(|battle| battle.abandoned && continues(seen, &battle))
    }

    /// A tab is not told that a step which it could not save was later put beside another copy of the
    /// battle, so it may come back to the other. [`Run::check_storage`] holds that both are kept.
    fn has_diverged(&self, player: &Player, battle: &SavedBattle) -> bool {
        let copies = self.browser.battles().into_iter();
        player.has_failed && copies.filter(|copy| copy.time == battle.time).count() > 1
    }

    /// Does something that moves the battle on.
    fn play(&mut self, tab: &mut Tab) {
        let pad = tab.real_dice_pad();
        if let Some(pad) = pad.filter(|_| tab.page() == Some(&AppPage::RealDice.into())) {
            for _ in pad.faces.len()..pad.calls.len() {
                tab.send(Event::ConfirmRisk);
                tab.send(Event::EnterFace(self.random.below(4)));
            }
            if pad.next().is_none() {
                tab.send(Event::ResolveRealDice);
            }
        } else if tab.action(Button::Second) == Some(Action::Undo) && tab.lacks_forces(Button::Main)
        {
            tab.press(Action::Undo);
        } else if !tab.is_showing_result() && self.random.below(3) == 0 {
            let fields: Vec<_> = tab.muster().form.fields().cloned().collect();
            let field = self.random.pick(&fields);
            let change = self.random.pick(&[1, 1, -1]);
            tab.send(Event::SetField(field.key, field.value + change));
        } else {
            if tab.losses_due().is_some() {
                let piece = self.random.pick(&tab.game().sheet().pieces);
                tab.send(Event::PickLoss(piece.term));
                // Saving the pick may reveal that the battle was abandoned, which the player must see first.
                if tab.battle().is_none() {
                    return;
                }
            }
            let buttons = [Button::First, Button::Second, Button::Main, Button::Main];
            tab.send(Event::Press(self.random.pick(&buttons)));
        }
    }

    fn event(&mut self, tab: &Tab) -> Option<Event> {
        let random = &mut self.random;
        let muster = random.pick(self.musters);
        Some(match random.below(28) {
            0 | 1 => Event::GoTo(Destination::Muster(muster, None)),
            2 => Event::GoTo(Destination::Game(muster.game().clone())),
            3 => Event::GoTo(Destination::BuiltInGame(muster.game().id().into())),
            4 => {
                let battle = self.promised.get(random.below(self.promised.len()))?;
                Event::GoTo(Destination::Battle(battle.clone()))
            }
            5 => Event::OpenLink(Link::Muster(muster).fragment()),
            6 => Event::Set(Setting::RealDice(random.below(2) == 0)),
            7 => Event::StoreChanged,
            8 => Event::Imported,
            9 => Event::Open(random.pick(&[Page::Menu, Page::Odds, AppPage::RealDice.into()])),
            10 => Event::ShowResult,
            11 => Event::ShowMuster,
            12 => Event::Back,
            13 => Event::SwapSides,
            14 => Event::SwapPlayers,
            15 => Event::UseSurvivors,
            16 => Event::ChooseOffer(random.below(3)),
            17 => Event::ToggleDie(random.below(3)),
            18 => Event::UndoFace,
            19 => Event::ResolveRealDice,
            20 => Event::Shake,
            21 => Event::EditWorksheet(Side::Attacker, WorksheetEdit::Add(WorksheetTable::Troops)),
            22 => Event::UseStrength(Side::Attacker),
            23 => Event::SetTick(random.below(3), true),
            24 => Event::SetEnteredFace(random.below(3), random.below(4)),
            25 => Event::DiscardRealDice,
            26 => Event::ContinueRealDice,
            _ => {
                let checklist = &tab.record()?.report().checklist;
                let choice = checklist.iter().find_map(|task| task.choice.as_ref())?;
                Event::Revise(choice.answer(&random.pick(&choice.offers), &[]))
            }
        })
    }

    /// Checks what a tab shows against what it showed before.
    fn look(&mut self, player: &mut Player) {
        let shown = player.tab.battle().map(|battle| battle.saved.clone());
        let before = std::mem::replace(&mut player.last_seen, shown.clone());
        if let Some(shown) = shown {
            let is_new = before.as_ref().is_none_or(|before| {
                before.record != shown.record || before.version() != shown.version()
            });
            if is_new {
                self.check_step(player, before.as_ref(), &shown);
                show_everything(&player.tab);
                self.count("questions", shown.is_unfinished());
                self.count("corrections", shown.record.is_corrected());
                self.count("real dice", shown.record.has_real_dice());
                self.count("battles in two copies", shown.id.as_str().contains('~'));
                self.count("throws while storage failed", player.tab.has_unsaved());
                player.at_risk.push(shown);
            }
        }
        if player.tab.has_unsaved() {
            player.has_failed = true;
        } else {
            self.promised.append(&mut player.at_risk);
        }
    }

    fn check_step(&self, player: &Player, before: Option<&SavedBattle>, shown: &SavedBattle) {
        let Some(before) = before.filter(|before| before.game() == shown.game()) else {
            return;
        };
        let is_resumed = self.promised.iter().any(|old| old.record == shown.record);
        if before.id == shown.id {
            let is_kept = continues(before, shown) || self.has_diverged(player, before);
            assert!(is_kept, "a face was thrown again");
        } else if before.time != shown.time && !is_resumed && shown.steps == 0 {
            assert!(
                !before.is_unfinished(),
                "a new battle displaced an unfinished one"
            );
        }
    }

    fn check_storage(&mut self) {
        let stored = self.browser.battles();
        for shown in &self.promised {
            let is_kept = stored.iter().any(|battle| continues(shown, battle));
            assert!(is_kept, "{} was lost", shown.version());
        }
        let finished = self.promised.iter().filter(|shown| !shown.is_unfinished());
        *self.coverage.entry("finished battles").or_default() += finished.count() as u32;
    }
}

fn run(seed: u8, musters: &[Muster], coverage: &mut Coverage) {
    let mut run = Run {
        browser: Browser::default(),
        random: Random(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32])),
        musters,
        fault: None,
        promised: Vec::new(),
        coverage,
    };
    let first = run.random.pick(musters);
    run.browser.open().set_up(first);
    let mut players = [(); 2].map(|()| Player {
        tab: run.browser.open(),
        last_seen: None,
        at_risk: Vec::new(),
        has_failed: false,
    });
    let mut active = 0;
    for _ in 0..EVENTS_PER_RUN {
        if run.random.below(15) == 0 {
            active = 1 - active;
        }
        run.act(&mut players[active]);
        for player in &mut players {
            run.look(player);
            player.tab.catch_up();
            run.look(player);
        }
    }
    run.check_storage();

    run.set_fault(None);
    for player in &mut players {
        player.tab.release();
        run.look(player);
        let odds = !player.tab.settings().odds;
        player.tab.send(Event::Set(Setting::Odds(odds)));
        run.look(player);
        player.tab.settle();
        assert!(!player.tab.has_unsaved() && !player.tab.is_busy());
    }
    run.check_storage();
}

fn run_all(musters: &[Muster]) {
    let mut coverage = Coverage::new();
    for seed in 0..RUNS {
        // A failing test shows what it has printed.
        println!("seed {seed}");
        run(seed, musters, &mut coverage);
    }
    println!("{coverage:?}");
    assert_eq!(coverage.len(), 8);
    assert!(coverage.values().all(|count| *count >= 30), "{coverage:?}");
}

#[test]
fn no_face_is_thrown_twice_or_taken_back_and_no_battle_is_lost() {
    let melee = game("coleman-melee").start();
    run_all(&[diary(2), armada(), boxed(), coins(), melee]);
}

#[test]
fn nor_with_rounds_charts_follow_ups_and_chosen_rerolls() {
    let others = ["odds-table", "hit-wound-save", "plain-dice", "cc-memoir"];
    let mut musters = vec![risk(), axis(), x_wing()];
    musters.extend(others.map(|id| game(id).start()));
    run_all(&musters);
}
