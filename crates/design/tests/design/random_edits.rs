//! Any run of edits, with indexes that may point at nothing.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use splatter_core::Side;
use splatter_design::{EditSession, List, NumberField, PickField, Switch, TextField};

use crate::support::{EN, FR, edit_file, legal_files, reloaded};

/// What to do, and three small numbers to do it with.
type Step = (u8, usize, usize, usize);

fn choose<T: Clone>(options: &[T], index: usize) -> T {
    options[index % options.len()].clone()
}

fn take(session: &mut EditSession, (action, kind, first, second): Step) {
    let lists = [
        List::Dice,
        List::Symbols,
        List::Pieces,
        List::Tags,
        List::Choices,
        List::Options(second),
        List::Tallies,
        List::Rules,
    ];
    let part = choose(&lists, kind).at(first);
    let texts = [
        TextField::GameName,
        TextField::Name(part),
        TextField::Success,
    ];
    let numbers = [
        NumberField::SideCount(first),
        NumberField::FaceNumber {
            die: first,
            side: second,
        },
        NumberField::MaxDice,
        NumberField::PieceMin(first),
        NumberField::PieceMax(first),
        NumberField::Add {
            rule: first,
            tally: second,
        },
        NumberField::OpeningPieces(choose(&Side::BOTH, second), first),
    ];
    let switches = [
        Switch::Loss(first),
        Switch::Rerolls,
        Switch::OneSided,
        Switch::Verdict,
        Switch::Morale,
    ];
    let picks = [
        PickField::PieceDie(first),
        PickField::PieceTags(first),
        PickField::RuleSymbols(first),
        PickField::RulePiece(first),
        PickField::RuleEnemy(first),
        PickField::RuleConditions(first),
        PickField::RerollConditions,
        PickField::Score,
    ];
    let pick = choose(&picks, kind);
    let id = session
        .file()
        .picks(pick, "en")
        .get(second)
        .map(|pick| pick.id.clone());
    let switch = choose(&switches, kind);
    match action {
        0 => session.add(part.list, EN).is_some(),
        1 | 2 => session.commit(|file| file.remove(part, EN)),
        3 => session.set_text(choose(&texts, kind), choose(&["", "é", "A b"], second), FR),
        4 => session.set_number(choose(&numbers, kind), kind as u32 / 7, EN),
        5 => session.commit(|file| file.set_switch(switch, !file.is_on(switch))),
        6 => session.commit(|file| file.select(pick, id)),
        7 => session.commit(|file| file.toggle(pick, &id.unwrap_or_default())),
        8 => session.commit(|file| file.add_new_symbol_to_side(first, kind % 8, EN)),
        9 => session.commit(|file| file.remove_symbol_from_side(first, kind % 8, second, EN)),
        10 => session.commit(|file| file.set_side_art(first, kind % 8, "star")),
        11 => session.commit(|file| file.move_rule_up(first)),
        12 => session.undo(),
        _ => session.redo(),
    };
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn edits_leave_no_dangling_reference_and_a_reload_loses_nothing(
        file in prop::sample::select(legal_files()),
        steps in prop::collection::vec((0..14u8, 0..56usize, 0..3usize, 0..3usize), 1..25),
    ) {
        let mut session = edit_file(&file);
        for step in steps {
            take(&mut session, step);
            // The forms allow an empty name and too many compulsory pieces, and nothing else that is illegal.
            if let Some(fault) = session.fault() {
                let path = fault.path();
                prop_assert!(path == "name" || path == "pieces" || path.ends_with(".min"), "{fault}");
            }
        }
        let again = reloaded(&session);
        prop_assert_eq!(again.file(), session.file());
        prop_assert_eq!(again.fault(), session.fault());
        while session.undo() {}
        prop_assert_eq!(session.game().file(), &file);
    }
}
