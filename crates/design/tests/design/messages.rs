//! What the user reads.

use splatter_design::{List, Switch, Workspace};
use splatter_i18n::testing::{english, french};

use crate::support::{EN, FR, edit_copy};

const TYPED: &str = r#"{
    // Typed by hand.
    format: 1, id: "typed", name: "Typed",
    dice: [{ id: "d", faces: [{ id: "a", symbols: ["hit"] }, { id: "b", symbols: ["hti"] }] }],
    pieces: [{ id: "man", die: "d" }], tallies: ["t"], rules: [{ symbol: "hit", add: { t: 1 } }],
}"#;

fn import(text: &str) -> Vec<String> {
    let (outcome, _) = Workspace::default().import(text, 1, EN);
    outcome.iter().map(|one| english().format(one)).collect()
}

#[test]
fn an_import_names_a_misspelt_symbol_curly_quotes_and_a_mistake_after_a_comment() {
    let warning = "No rule uses the symbol Hti, so it counts for nothing.";
    assert_eq!(import(TYPED), ["Imported Typed.", warning]);
    let curly = import(&TYPED.replace("\"Typed\"", "“Typed”"));
    assert!(curly[0].starts_with("Line 3 has curly quotes"), "{curly:?}");
    let mistake = import(&TYPED.replace("format: 1,", "format: 1"));
    assert!(mistake[0].contains("line 3, column 15"), "{mistake:?}");
    let one_line = import("{a: 1 b}");
    assert!(one_line[0].contains("line 1, column 7"), "{one_line:?}");
}

#[test]
fn the_engines_refusal_is_in_the_users_language() {
    let wrong = TYPED.replace("die: \"d\"", "die: \"x\"");
    assert!(import(&wrong)[0].contains("pieces[0].die: unknown die"));
    let (outcome, save) = Workspace::default().import(&wrong, 1, FR);
    let text = french().format(&outcome[0]);
    assert!(text.contains("pieces[0].die") && !text.contains("unknown"));
    assert!(save.is_none());
}

#[test]
fn an_edit_says_what_else_it_changed() {
    let mut session = edit_copy("bt-diary");
    session.commit(|file| file.set_switch(Switch::OneSided, true));
    assert_eq!(
        english().format(&session.file().warnings()[0].phrase(EN)),
        "4 rules need a certain enemy. While one side rolls, they apply always."
    );
    session.commit(|file| file.remove(List::Symbols.at(0), EN));
    assert_eq!(
        english().format(&session.side_effects()[0].phrase(EN)),
        "1 rule needed that, and was removed too."
    );
}
