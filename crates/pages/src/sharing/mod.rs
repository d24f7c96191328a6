//! Links out and in, and the embed builder.

mod embed;
mod link;
mod qr_code;
mod share;

pub(crate) use embed::EmbedPage;
pub(crate) use link::{LinkPage, PasteLinkPage};
pub(crate) use share::SharePage;
