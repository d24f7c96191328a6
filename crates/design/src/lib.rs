//! The workshop's logic, with no browser. Components draw what it gives and call what it offers.
//!
//! Begin by implementing [`Wording`] over the translator. Nothing here is in any language: what the user should
//! be told is a [`Phrase`](splatter_core::Phrase), or has a method that gives one.
//!
//! | Screen | Start from |
//! |---|---|
//! | All | One [`Workspace`] in a signal. It has the [`Route`], follows what is [`Stored`], and gives each [`Save`] to run. |
//! | Library | [`Workspace::create`], [`Workspace::import`], [`Workspace::trash`] and [`title`]. |
//! | Editor | [`Workspace::session`] and [`Workspace::edit`]. |
//! | Beside the editor | [`Overview::of`], the [`Comparison::facts`] of [`Comparison::within`], and [`GameFile::warnings`]. |
//! | Compare | A [`Comparison`] in a signal, and its [`Findings`], which have a [`Chart`] for each [`Measure`]. |
//! | History test | [`Workspace::sets`], and the [`history`] module. |
//! | Publish | [`Workspace::publication`], and the [`publish`] module. |
//! | Stickers | [`StickerSheet`]. |
//!
//! Whatever needs odds is [`Sliced`], so that it never keeps a key or a tap waiting.
//!
//! # The editor's controls
//!
//! Each kind of control has an enum that names its fields, so one component serves them all. Read from
//! [`EditSession::file`]. Write through the session: its own setters make continued typing one step of the
//! undo, and any other method of [`GameFile`] goes inside [`EditSession::commit`].
//!
//! | Control | Names | Read | Write |
//! |---|---|---|---|
//! | Cards | [`List`], [`Part`] | [`count`](GameFile::count), [`label`](GameFile::label), [`can_add`](GameFile::can_add), [`can_remove`](GameFile::can_remove) | [`EditSession::add`], [`remove`](GameFile::remove), [`move_up`](GameFile::move_up) |
//! | Text box | [`TextField`] | [`text`](GameFile::text) | [`EditSession::set_text`] |
//! | Stepper | [`NumberField`] | [`number`](GameFile::number) | [`EditSession::set_number`] |
//! | Switch | [`Switch`] | [`is_on`](GameFile::is_on) | [`set_switch`](GameFile::set_switch) |
//! | Select, toggles | [`PickField`] | [`picks`](GameFile::picks) | [`select`](GameFile::select), [`toggle`](GameFile::toggle) |
//! | Select among settings | [`SettingField`] | [`settings`](GameFile::settings) | [`EditSession::choose`] |
//! | Quantity | [`QuantityField`], inside a setting, a switch and steppers | | |
//! | Add a part | [`Feature`] | [`has_feature`](GameFile::has_feature), [`obstacle`](GameFile::obstacle) | [`EditSession::add_feature`], [`remove_feature`](GameFile::remove_feature) |
//! | The chart's grid | [`Axis`] and indexes | [`headings`](GameFile::headings), [`cell`](GameFile::cell) | [`set_heading`](GameFile::set_heading), [`set_cell`](GameFile::set_cell), [`copy_line`](GameFile::copy_line), [`remove_line`](GameFile::remove_line), [`EditSession::paste_chart`] |
//! | Looks | [`Part`] | [`term`](GameFile::term) | [`set_art`](GameFile::set_art), [`set_image`](GameFile::set_image), [`EditSession::set_color`], [`EditSession::set_letters`] |
//! | A die's side | two indexes | [`side`](GameFile::side), [`EditSession::face`] | [`add_symbol_to_side`](GameFile::add_symbol_to_side), [`add_new_symbol_to_side`](GameFile::add_new_symbol_to_side), [`remove_symbol_from_side`](GameFile::remove_symbol_from_side), [`set_side_art`](GameFile::set_side_art) |
//!
//! After a change, show [`EditSession::fault`] and [`EditSession::side_effects`].
//!
//! ```
//! use splatter_design::{EditSession, GameFile, List, NumberField, Switch, TextField, new_game_id};
//! # use splatter_design::{DefaultName, Wording};
//! # struct Words;
//! # impl Wording for Words {
//! #     fn language(&self) -> &str { "en" }
//! #     fn default_name(&self, name: DefaultName) -> String { format!("{name:?}") }
//! #     fn translate(&self, english: &str) -> String { english.into() }
//! #     fn pictures(&self) -> Vec<(String, String)> { vec![("flag".into(), "Flag".into())] }
//! # }
//! # let wording = Words;
//!
//! let game = GameFile::new_pool(new_game_id(7, |_| false), &wording).to_game().unwrap();
//! let mut session = EditSession::open(game, None).unwrap();
//! session.commit(|file| file.add_new_symbol_to_side(0, 0, &wording));
//! session.commit(|file| file.set_switch(Switch::OneSided, true));
//! session.set_number(NumberField::SideCount(0), 8, &wording);
//! assert_eq!(session.file().label(List::Symbols.at(0), "en"), "Flag");
//!
//! session.set_text(TextField::GameName, "", &wording);
//! assert_eq!(session.fault().unwrap().path(), "name");
//! assert_eq!(session.game().sheet().dice[0].sides(), 8);
//! ```
//!
//! The [`file`](mod@file) module says how to add a key to the format.

mod analysis;
mod edit;
mod export;
pub mod file;
pub mod history;
mod image;
mod import;
mod library;
pub mod limits;
mod messages;
pub mod publish;
mod route;
mod session;
mod sets;
mod sheet;
mod stickers;
mod stored;
mod warnings;
mod wording;
mod workspace;

pub use analysis::{
    Candidate, CandidateSetting, Cell, Chart, Comparison, Figures, Findings, Gap, Line, Measure,
    Outcome, Overview, Percent, RATIOS, Ratio, Sliced, Spread, Upset, csv,
};
pub use edit::{
    Axis, Feature, List, Number, NumberField, Obstacle, Part, Pick, PickField, QuantityField,
    Setting, SettingField, SideEffect, Switch, TextField,
};
pub use export::Export;
pub use file::{GameFile, Id};
pub use image::{FACE_PIXELS, MAX_IMAGE_BYTES, scaled_image_size};
pub use import::{Import, ImportError, MAX_IMPORT_BYTES, import, read_game};
pub use library::{is_data, new_game_id, numbered, title, with_id};
pub use route::{Route, Section};
pub use session::{EditSession, OpenError};
pub use sets::{DeletedSet, OwnSet, SetSave, Sets};
pub use sheet::{SheetError, SheetFault};
pub use stickers::{Sticker, StickerShape, StickerSheet};
pub use stored::{DeletedGame, Save, Stored};
pub use warnings::Warning;
pub use wording::{DefaultName, Wording};
pub use workspace::{NewGame, ReadTicket, Workspace};
