//! Who won, why, and under what conditions, in the players' words.

use splatter_core::form::Control;
use splatter_core::{Amount, Arg, Phrase, Record, Report, ReportKind, Side, Term};
use splatter_i18n::{Translator, msg, t};
use splatter_logbook::Players;

use super::names::Armies;
use super::odds::{chance_of, percent_among};
use super::rounds::round_status;
use crate::session::{OddsState, Phase, Session};

/// A user's game can have twenty conditions, which would push the dice off a phone's screen.
const MAX_CONDITIONS: usize = 4;

/// The headline of a result, or of a battle that has stopped at a choice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    /// The winner, or the side whose choice it is.
    pub side: Option<Side>,
    /// The result in a few words.
    pub title: String,
    /// What else is worth saying.
    pub remarks: String,
}

impl Verdict {
    /// The verdict of a battle that is not being fought, with `more` after its own remarks.
    pub fn of(t: Translator, report: &Report, more: &[Phrase]) -> Verdict {
        let title = headline(report).unwrap_or_else(|| msg!("ui.unfinished-battle"));
        Verdict {
            side: report.winner,
            title: t.format(&title),
            remarks: sentences(t, &[&remarks(report), &conditions(report), more].concat()),
        }
    }

    /// The verdict of the battle that is being fought. It gives nothing away while the dice are in the air.
    pub fn current(t: Translator, session: &Session) -> Option<Verdict> {
        let record = session.record()?;
        if session.phase() == Phase::Rolling {
            return Some(Verdict {
                title: t!(t, "ui.rolling"),
                ..Verdict::default()
            });
        }
        let report = record.report();
        let players = session.battle()?.saved.players_in(session.campaign());
        if let Some((cost, forces)) = round_status(report) {
            return Some(Verdict {
                side: None,
                title: t.format(&cost),
                remarks: sentences(t, &[vec![forces], provenance(record)].concat()),
            });
        }
        if let Some(question) = &report.question {
            return Some(Verdict {
                side: Some(question.side),
                title: t.format(&whose_choice(report, question.side)),
                remarks: sentences(
                    t,
                    &[
                        Vec::from_iter(over_to(question.side, &players)),
                        provenance(record),
                    ]
                    .concat(),
                ),
            });
        }
        let mut more = Vec::new();
        more.extend(players_line(report, &players));
        more.extend(chance(t, session, report));
        more.extend(provenance(record));
        Some(Verdict::of(t, report, &more))
    }
}

pub(super) fn sentences(t: Translator, phrases: &[Phrase]) -> String {
    let sentences: Vec<String> = phrases.iter().map(|phrase| t.format(phrase)).collect();
    sentences.join(" ")
}

pub(super) fn whose_choice(report: &Report, side: Side) -> Phrase {
    if report.sides.len() == 1 {
        return msg!("ui.your-choice");
    }
    Armies::of_report(report).name_in(msg!("ui.turn-of", side = side))
}

/// A finished battle's result in a few words.
pub fn headline(report: &Report) -> Option<Phrase> {
    let verdict = report.verdict.as_ref()?;
    let headline = match verdict.code() {
        "rolled" => hits_in(verdict)
            .or_else(|| hits_taken(report))
            .unwrap_or_else(|| verdict.clone()),
        _ => with_readable_score(verdict),
    };
    Some(Armies::of_report(report).name_in(headline))
}

/// "Wins 4 – 4" looks like a mistake, and "1 – −1" like a sum.
pub(super) fn with_readable_score(verdict: &Phrase) -> Phrase {
    let args = ["side", "score", "against"].map(|name| verdict.arg(name));
    let [
        Some(&Arg::Side(side)),
        Some(&Arg::Number(score)),
        Some(&Arg::Number(against)),
    ] = args
    else {
        return verdict.clone();
    };
    if score == against {
        msg!("ui.holds-on-tie", side = side, score = score)
    } else if against < Amount::ZERO {
        msg!("ui.wins-to", side = side, score = score, against = against)
    } else {
        verdict.clone()
    }
}

/// What each side takes in a game of format 1 with no winner, whose verdict does not say. None if nothing in the
/// game is a hit.
fn hits_taken(report: &Report) -> Option<Phrase> {
    let taken = |side: Side| {
        // The core describes a side's losses only in a game that has hits.
        report.side(side)?.notes.first()?;
        report.side(side.enemy())?.hits
    };
    Some(exchange_of_hits(
        taken(Side::Attacker)?,
        taken(Side::Defender)?,
    ))
}

/// The hits that the attacker and the defender take.
fn exchange_of_hits(attacker: u32, defender: u32) -> Phrase {
    match (attacker, defender) {
        (0, 0) => msg!("ui.no-hits"),
        (count, 0) => msg!("ui.side-takes", side = Side::Attacker, count = count),
        (0, count) => msg!("ui.side-takes", side = Side::Defender, count = count),
        _ => msg!("ui.both-take", attacker = attacker, defender = defender),
    }
}

/// The same from a verdict of format 2, which has the hits that each side takes, if it can take any.
pub(super) fn hits_in(verdict: &Phrase) -> Option<Phrase> {
    let taken = |side: Side| match verdict.arg(side.id())? {
        Arg::Number(count) => Some((count.thousandths() / 1000) as u32),
        _ => None,
    };
    let (side, count) = match (taken(Side::Attacker), taken(Side::Defender)) {
        _ if verdict.code() != "rolled" => return None,
        (Some(attacker), Some(defender)) => return Some(exchange_of_hits(attacker, defender)),
        (Some(count), None) => (Side::Attacker, count),
        (None, count) => (Side::Defender, count?),
    };
    Some(match verdict.arg("hits") {
        _ if count == 0 => msg!("ui.unharmed", side = side),
        Some(hits) => msg!("ui.side-suffers", side = side, hits = hits.clone()),
        None => msg!("ui.side-damaged", side = side, count = count),
    })
}

/// What a headline's damage is made of, such as "2 hits and 1 critical".
fn damage(report: &Report) -> Option<Phrase> {
    hits_in(report.verdict.as_ref()?).filter(|hits| hits.code() == "ui.side-damaged")?;
    let mut notes = report.sides.iter().flat_map(|side| &side.notes);
    let hits = notes.find_map(|note| note.arg("hits"))?;
    Some(msg!("ui.damage-from", hits = hits.clone()))
}

/// The sentences that follow the [`headline`].
pub fn remarks(report: &Report) -> Vec<Phrase> {
    let armies = Armies::of_report(report);
    let reworded = |remark: &Phrase| match (remark.code(), report.winner) {
        // The headline has said so.
        ("wins-ties", _) => None,
        ("bloody-nose", Some(side)) => Some(msg!(
            "ui.bloody-nose",
            side = side,
            exchange = remark.clone()
        )),
        _ => Some(remark.clone()),
    };
    let remarks = report.remarks.iter().filter_map(reworded);
    let remarks = remarks.map(|remark| armies.name_in(remark));
    damage(report).into_iter().chain(remarks).collect()
}

/// The conditions of the whole battle, such as its terrain or its target, in a sentence each.
///
/// Between two sides a choice's default is the ordinary case, and goes unsaid. For a lone side the first choice is
/// what was attacked.
pub(super) fn conditions(report: &Report) -> Vec<Phrase> {
    let kind = report.kind();
    if !matches!(kind, ReportKind::Pool | ReportKind::Track) {
        return Vec::new();
    }
    let form = report.battle.muster().form();
    let mut conditions = Vec::new();
    let mut names_target = report.sides.len() == 1;
    for row in form.all_rows() {
        for field in row.fields.iter().filter(|field| field.key.side.is_none()) {
            let is_set = field.value != 0;
            let words = match &field.control {
                // The boxed game's label for a settled space would give the defender a second name.
                Control::Switch if is_set => match row.term.as_ref().and_then(Term::one) {
                    Some(one) if kind == ReportKind::Track => one.into(),
                    _ => row.label.clone(),
                },
                Control::Choice(options)
                    if kind == ReportKind::Pool
                        && (std::mem::take(&mut names_target) || is_set) =>
                {
                    let option = options[field.value as usize].clone();
                    msg!("ui.set-to", label = row.label.clone(), value = option)
                }
                _ => continue,
            };
            conditions.push(msg!("ui.sentence", words = words));
        }
    }
    if conditions.len() > MAX_CONDITIONS {
        let rest = conditions.split_off(MAX_CONDITIONS - 1);
        conditions.push(msg!("ui.and-more", count = rest.len()));
    }
    conditions
}

/// The side that the verdict calls the winner. "Defender runs" and "Raided" call none so.
fn named_winner(report: &Report) -> Option<Side> {
    let code = report.verdict.as_ref()?.code();
    report
        .winner
        .filter(|_| matches!(code, "wins" | "wins-outright" | "wins-with"))
}

fn over_to(side: Side, players: &Players) -> Option<Phrase> {
    Some(msg!("ui.over-to", name = players.of(side)?.to_owned()))
}

/// Whose choice an unfinished battle waits for, by their side and their name.
pub fn whose_turn(t: Translator, report: &Report, players: &Players) -> Option<Verdict> {
    let question = report.question.as_ref()?;
    let mut remarks = Vec::from_iter(players_line(report, players));
    remarks.extend(round_status(report).map(|(_, forces)| forces));
    remarks.extend(over_to(question.side, players));
    Some(Verdict {
        side: Some(question.side),
        title: t.format(&whose_choice(report, question.side)),
        remarks: sentences(t, &remarks),
    })
}

/// Who fought, if either player has a name.
pub fn players_line(report: &Report, players: &Players) -> Option<Phrase> {
    Side::BOTH.into_iter().find_map(|side| players.of(side))?;
    let name = |side| match players.of(side) {
        Some(name) => msg!("name", name = name.to_owned()),
        None => msg!("side", side = side),
    };
    let is_alone = report.battle.muster().game().sheet().sides.len() == 1;
    Some(match named_winner(report) {
        Some(winner) => msg!(
            "ui.beats",
            winner = name(winner),
            loser = name(winner.enemy())
        ),
        None if is_alone => msg!("ui.rolled-by", name = name(Side::Attacker)),
        None => msg!(
            "ui.attacked-player",
            attacker = name(Side::Attacker),
            defender = name(Side::Defender)
        ),
    })
}

/// How likely the result was.
fn chance(t: Translator, session: &Session, report: &Report) -> Option<Phrase> {
    let OddsState::Known(odds) = session.odds() else {
        return None;
    };
    // The odds are the muster's, which a wide screen lets the player change beside this result.
    if session.muster().battle.as_ref() != Some(&report.battle) {
        return None;
    }
    let results = &odds.results.attacker;
    let name = report.verdict.as_ref()?.arg("name");
    let is_result =
        |(result, _): &&(Term, f64)| matches!(name, Some(Arg::Term(named)) if named == result);
    if let Some((_, chance)) = results.iter().find(is_result) {
        let chance = percent_among(t, *chance, results);
        return Some(msg!("ui.result-had-chance", chance = chance));
    }
    // The odds are for a fight to the end.
    if odds.verdicts.is_empty() || report.verdict.as_ref()?.code() == "retreats" {
        return None;
    }
    let sentence = match named_winner(report) {
        Some(side) => Armies::of_report(report).name_in(msg!("ui.had-chance", side = side)),
        None => msg!("ui.result-had-chance"),
    };
    Some(sentence.with("chance", chance_of(t, &odds.wins, report.winner)))
}

/// What a reader should know about how a battle came to be as it is.
pub fn provenance(record: &Record) -> Vec<Phrase> {
    let mut notes = Vec::new();
    if record.has_real_dice() {
        notes.push(msg!("ui.with-real-dice"));
    }
    if record.is_corrected() {
        notes.push(msg!("ui.corrected"));
    }
    notes
}
