//! Why a link or a file was not read, in words.

use splatter_core::Phrase;
use splatter_i18n::msg;
use splatter_logbook::Refusal;

/// What the user gave.
#[derive(Clone, Copy)]
pub(crate) enum Input {
    Link,
    File,
}

pub(crate) fn explain(refusal: &Refusal, input: Input) -> Phrase {
    let damaged = match input {
        Input::Link => msg!("ui.link-damaged"),
        Input::File => msg!("ui.file-damaged"),
    };
    match (refusal, input) {
        (Refusal::Foreign, Input::Link) => msg!("ui.link-foreign"),
        (Refusal::Foreign, Input::File) => msg!("ui.file-foreign"),
        (Refusal::Damaged, _) => damaged,
        (Refusal::NotJson { line, column }, _) => {
            let cause = msg!("ui.at-line", line = *line, column = *column);
            msg!("ui.because", what = damaged, cause = cause)
        }
        (Refusal::Invalid(error), _) => msg!("ui.because", what = damaged, cause = error.phrase()),
        (Refusal::Garbled, _) => msg!("ui.file-garbled"),
        (Refusal::Newer, _) => msg!("ui.from-newer"),
        (Refusal::TooLarge, Input::Link) => msg!("ui.link-too-large"),
        (Refusal::TooLarge, Input::File) => msg!("ui.file-too-large"),
        (Refusal::NotLoaded, _) => msg!("ui.not-loaded"),
    }
}
