//! What the first roll can do without. With the `split` feature each is a wasm file of its own.

use splatter_ui::{Annex, FRENCH, Pending};

#[cfg(feature = "split")]
mod load {
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    use super::{Annex, FRENCH};

    #[wasm_split(annex, fallible)]
    pub(super) fn annex() -> Result<Annex, SplitLoaderError> {
        Ok(Annex::for_app())
    }

    #[wasm_split(french, fallible)]
    pub(super) fn french() -> Result<&'static str, SplitLoaderError> {
        Ok(FRENCH)
    }
}

#[cfg(not(feature = "split"))]
mod load {
    use super::{Annex, FRENCH};

    pub(super) async fn annex() -> Result<Annex, ()> {
        Ok(Annex::for_app())
    }

    pub(super) async fn french() -> Result<&'static str, ()> {
        Ok(FRENCH)
    }
}

pub(crate) fn annex() -> Pending<Option<Annex>> {
    Box::pin(async { load::annex().await.ok() })
}

pub(crate) fn french() -> Pending<Option<&'static str>> {
    Box::pin(async { load::french().await.ok() })
}
