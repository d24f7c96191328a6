//! Any run of edits, with indexes that may point at nothing.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use splatter_core::{Error, Side};
use splatter_design::{
    Axis, EditSession, Feature, List, NumberField, Part, PickField, QuantityField, SettingField,
    Switch, TextField,
};

use crate::support::{EN, FR, PARTS, all_lists, edit_file, legal_files, parse, reloaded};

/// What to do, a large number that says to which kinds of thing, and two small ones.
type Step = (u8, usize, usize, usize);

const SHEETS: [&str; 4] = [
    "\t1:2\t1:1\n1\tAE\tDR\n2\t\tDE",
    "\t-1\t0\t+1\n2-7\tA\tB\tC\n8-12\tC\tB\tA",
    "1,2,3\nx,y,z",
    "\t1:2\t1:1\n1\tAE",
];

fn choose<T: Clone>(options: &[T], index: usize) -> T {
    options[index % options.len()].clone()
}

fn numbers(part: Part, quantity: QuantityField, second: usize) -> Vec<NumberField> {
    use NumberField::*;
    let first = part.index;
    let side = choose(&Side::BOTH, second);
    vec![
        SideCount(first),
        FaceNumber {
            die: first,
            side: second,
        },
        MaxDice,
        PieceMin(first),
        PieceMax(first),
        PieceDice(first),
        Add {
            part,
            tally: second,
        },
        Add {
            part: List::Rules.at(first),
            tally: second,
        },
        Min(first),
        Max(first),
        Default(first),
        Fixed(quantity),
        LookupLength(quantity),
        LookupValue(quantity, second),
        MostPairs,
        FirstRow,
        RoundLimit,
        OpeningPieces(side, first),
        OpeningNumber(Some(side), first),
        OpeningNumber(None, first),
    ]
}

fn switches(part: Part, quantity: QuantityField) -> Vec<Switch> {
    use Switch::*;
    let first = part.index;
    vec![
        Loss(first),
        Rerolls,
        OneSided,
        Verdict,
        Morale,
        MayBeEmpty(choose(&Side::BOTH, first)),
        ExemptFromMax(first),
        Lasting(part),
        Pips(first),
        Decimals(first),
        Lookup(quantity),
        Ask(first),
        OfEnemy(first),
        EachSide,
        ForbidBelow,
        RunsOn,
        ChooseLosses,
        Retreat,
        RoundLimit,
    ]
}

fn picks(part: Part) -> Vec<PickField> {
    use PickField::*;
    let first = part.index;
    vec![
        Die(part),
        PieceTags(first),
        RuleSymbols(first),
        RuleSum(first),
        Piece(part),
        Enemy(part),
        When(part),
        Unless(part),
        EnemyWhen(part),
        Tally(part),
        Faces(part),
        ChangeTo(first),
        Cancelled(first),
        PairsTally,
        ChartOf,
        ChartRow,
        LossOrder,
        RerollConditions,
        Score,
    ]
}

fn settings(part: Part, quantity: QuantityField) -> Vec<SettingField> {
    use SettingField::*;
    let first = part.index;
    vec![
        Side(part),
        Scope(part),
        Reads(first),
        Effect(first),
        Source(quantity),
        Ties,
        PairTies,
        Undecided,
        ColumnBy,
        Winner(first),
    ]
}

fn take(session: &mut EditSession, (action, kind, first, second): Step) {
    let part = choose(&all_lists(second), kind / 1000).at(first);
    let quantities = [
        QuantityField::Amount(first),
        QuantityField::AtLeast(first),
        QuantityField::AtMost(first),
        QuantityField::FirstDice(first),
        QuantityField::UpTo(part),
        QuantityField::Worth(first),
    ];
    let quantity = choose(&quantities, kind / 100);
    let texts = [
        TextField::GameName,
        TextField::Name(part),
        TextField::Success,
        TextField::ChartName,
        TextField::Short(first),
    ];
    let pick = choose(&picks(part), kind);
    let id = session
        .file()
        .picks(pick, "en")
        .get(second)
        .map(|pick| pick.id.clone());
    let switch = choose(&switches(part, quantity), kind);
    let field = choose(&settings(part, quantity), kind);
    let setting = session
        .file()
        .settings(field, "en")
        .into_iter()
        .nth(kind / 10 % 7);
    let axis = choose(&[Axis::Row, Axis::Column], kind);
    match action {
        0 => session.add(part.list, EN).is_some(),
        1 | 2 => session.commit(|file| file.remove(part, EN)),
        3 => session.set_text(choose(&texts, kind), choose(&["", "é", "A b"], second), FR),
        4 => session.set_number(
            choose(&numbers(part, quantity, second), kind),
            (kind / 20 % 9) as i32 - 2,
            EN,
        ),
        5 => session.commit(|file| file.set_switch(switch, !file.is_on(switch))),
        6 => session.commit(|file| file.select(pick, id)),
        7 => session.commit(|file| file.toggle(pick, &id.unwrap_or_default())),
        8 => session.commit(|file| file.add_new_symbol_to_side(first, kind % 8, EN)),
        9 => session.commit(|file| file.remove_symbol_from_side(first, kind % 8, second, EN)),
        10 => session.commit(|file| file.set_side_art(first, kind % 8, "star")),
        11 => session.commit(|file| file.move_up(part)),
        12 | 13 => session.add_feature(choose(&Feature::ALL, kind), EN),
        14 => session.commit(|file| file.remove_feature(choose(&Feature::ALL, kind))),
        15 | 16 => setting.is_some_and(|(setting, _)| session.choose(field, &setting)),
        17 => session.paste_chart(choose(&SHEETS, kind), EN).is_ok(),
        18 => session.commit(|file| file.copy_line(axis, first, second > 0)),
        19 => session.commit(|file| file.remove_line(axis, first)),
        20 => session
            .commit(|file| _ = file.set_cell(first, second, choose(&["", "de", "New"], kind), EN)),
        21 => session.commit(|file| _ = file.set_heading(first, choose(&["1:9", "-3", "?"], kind))),
        22 => session.undo(),
        _ => session.redo(),
    };
}

/// The mistakes that the forms let a user make, and explain. None is a reference to something that is gone.
fn is_the_users(fault: &Error, session: &EditSession) -> bool {
    let path = fault.path();
    let names_a_sides_option = || {
        let pool = session.file().pool().unwrap();
        let mut options = pool
            .choices
            .iter()
            .filter(|choice| choice.side.is_some())
            .flat_map(|choice| &choice.options);
        options.any(|option| fault.to_string().contains(&format!("\"{}\"", &*option.id)))
    };
    ["name", "pieces", "chart.by"].contains(&path)
        || path.ends_with(".min")
        || path.ends_with(".worth")
        || path.starts_with("chart.columns")
        || ((path.starts_with("choices") || path.starts_with("numbers")) && names_a_sides_option())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn edits_leave_no_dangling_reference_and_a_reload_loses_nothing(
        file in prop_oneof![3 => prop::sample::select(legal_files()), 1 => Just(parse(PARTS))],
        steps in prop::collection::vec((0..24u8, 0..100_000usize, 0..3usize, 0..3usize), 1..40),
    ) {
        let mut session = edit_file(&file);
        for step in steps {
            take(&mut session, step);
            if let Some(fault) = session.fault() {
                prop_assert!(is_the_users(fault, &session), "{fault}");
            }
        }
        let again = reloaded(&session);
        prop_assert_eq!(again.file(), session.file());
        prop_assert_eq!(again.fault(), session.fault());
        while session.undo() {}
        prop_assert_eq!(session.game().file(), &file);
    }
}
