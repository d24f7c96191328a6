//! What the first roll can do without. With the `split` feature each is a wasm file of its own.

use splatter_ui::{Annex, Extras, FRENCH, OpenWorkshop, Pending};

/// Defines `$name()`, which fetches a part and gives `$body`, or none if the network fails.
macro_rules! part {
    ($name:ident: $made:ty = $body:expr) => {
        pub(crate) fn $name() -> Pending<Option<$made>> {
            #[cfg(feature = "split")]
            #[wasm_split_helpers::wasm_split($name, fallible)]
            fn $name() -> Result<$made, wasm_split_helpers::SplitLoaderError> {
                Ok($body)
            }
            #[cfg(not(feature = "split"))]
            async fn $name() -> Result<$made, ()> {
                Ok($body)
            }
            Box::pin(async { $name().await.ok() })
        }
    };
}

part!(extras: Extras = Extras::load());
part!(annex: Annex = Annex::for_app());
part!(workshop: OpenWorkshop = splatter_ui::open_workshop);
part!(french: &'static str = FRENCH);
