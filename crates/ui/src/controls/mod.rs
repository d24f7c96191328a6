//! Controls that several screens share. They know nothing of the session, so the workshop uses them too.

mod buttons;
mod copy;
mod focus;
mod forms;
mod number;
mod reactive;
mod tap_guard;
mod text;

pub use buttons::{Chip, IconButton, LinkButton, Segments, Select, Switch};
pub use copy::{CopyBox, CopyButton};
pub use focus::keep_focus;
pub use forms::{FORM_STYLES, FilePicker, JSON_FILES, Status, TextBox};
pub use number::{NumberInput, Stepper};
pub use reactive::{Keyed, after_render, aria};
pub use tap_guard::TapGuard;
pub use text::{Notices, Paragraph};
