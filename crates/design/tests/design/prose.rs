//! A game's written rules, and a game in a link.

use splatter_design::{EditSession, TextField, Workspace};
use splatter_i18n::testing::english;
use splatter_logbook::Link;

use crate::support::{EN, built_in, edit_copy, reloaded};

fn written(session: &EditSession) -> Vec<String> {
    let sections = session.game().about().iter().map(|section| {
        let paragraphs = Vec::from_iter(section.text.iter().map(|text| text.get("en")));
        format!("{}: {}", section.title.get("en"), paragraphs.join("|"))
    });
    sections.collect()
}

#[test]
fn written_rules_are_edited_and_empty_paragraphs_stay_out_of_the_game() {
    let mut session = edit_copy("bt-diary");
    for _ in 0..2 {
        session.commit(|file| file.add_section(EN));
    }
    assert_eq!((written(&session).len(), session.fault()), (0, None));
    session.commit(|file| file.add_paragraph(1));
    session.set_text(TextField::Paragraph(1, 1), "Roll.", EN);
    session.set_text(TextField::Paragraph(0, 0), "Muster.", EN);
    session.set_text(TextField::SectionTitle(1), "First", EN);
    session.commit(|file| file.move_section_up(1));
    assert_eq!(written(&session), ["First: Roll.", "Section 1: Muster."]);
    assert_eq!(reloaded(&session).file().paragraph_count(0), 2);

    session.commit(|file| file.remove_section(0));
    assert_eq!(written(&session), ["Section 1: Muster."]);
    session.set_text(TextField::SectionTitle(0), "", EN);
    assert_eq!(session.fault().unwrap().path(), "about[0].title");
}

#[test]
fn a_link_to_a_game_is_imported_like_its_file() {
    let import = |text: &str| {
        let mut workspace = Workspace::default();
        let (outcome, _) = workspace.import(text, 1, EN);
        (
            english().format(&outcome[0]),
            workspace.own_games().first().map(|own| own.game.clone()),
        )
    };
    let game = edit_copy("bt-diary").game().clone();
    let link = format!(
        "https://example.com/dice/{}",
        Link::Muster(game.start()).fragment()
    );
    assert_eq!(import(&link).1, Some(game));
    for text in [
        &link[..link.len() - 20],
        &Link::Muster(built_in("risk").start()).fragment(),
    ] {
        assert!(matches!(import(text), (told, None) if told.starts_with("That link is cut short")));
    }
}
