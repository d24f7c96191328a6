//! What the workshop works out, with no browser in sight: edits to a game file, comparisons, and the test
//! against history. Every chance here is one that the core gave.

mod compare;
mod csv;
mod draft;
mod engagements;
mod faces;
mod file;
mod mend;
mod tree;

pub use compare::{Figures, RATIOS, Subject, Upset};
pub use csv::{Cell, csv};
pub use draft::Draft;
pub use engagements::{Engagement, Force, Trial, UNLIKELY};
pub use file::{FileFault, read_file, write_file};
pub use tree::{id_of, items};
