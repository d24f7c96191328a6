//! The [`Loader`] of the app and of the widget. With the `split` feature, the build moves whatever only
//! a [`part!`] reaches into a wasm file of its own.

use std::future::ready;

use splatter_core::GamePack;
use splatter_i18n::{Locale, Part};
pub use splatter_logbook::LoadError;
use splatter_ui::{AdvancedViews, ChoiceViews, Download, LinkReader, Loader, Pages};

/// Smaller and faster than the standard library's allocator for wasm.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Defines `$name()`, which downloads the file `$download` and gives `$value`.
///
/// The crate that uses it needs a `split` feature that turns on `wasm_split_helpers`.
#[macro_export]
macro_rules! part {
    ($name:ident in $download:ident: $type:ty = $value:expr) => {
        fn $name() -> splatter_ui::Download<$type> {
            #[cfg(feature = "split")]
            #[wasm_split_helpers::wasm_split($download, fallible)]
            fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
                Ok($value)
            }
            #[cfg(not(feature = "split"))]
            async fn $name() -> Result<$type, ()> {
                Ok($value)
            }
            Box::pin(async { $name().await.map_err(|_| $crate::LoadError) })
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

part!(pool_games in pool: fn() = GamePack::load_pool);
part!(contest_games in contest: fn() = GamePack::load_contest);
part!(track_games in track: fn() = GamePack::load_track);
part!(advanced_games in advanced: fn() = GamePack::load_advanced);
part!(advanced_views in advanced: AdvancedViews = splatter_ui::advanced::views());
part!(extra_art in art: &'static str = splatter_ui::art::EXTRA_ART);
part!(choice_views in choices: ChoiceViews = splatter_ui::choices::views());

/// The loader. An entry point adds the parts that are its own.
pub struct Parts {
    /// Downloads its pages.
    pub pages: fn() -> Download<Pages>,
    /// Downloads the reader of links. A widget opens none.
    pub link_reader: Option<fn() -> Download<LinkReader>>,
}

fn missing<T: 'static>() -> Download<T> {
    Box::pin(ready(Err(LoadError)))
}

impl Loader for Parts {
    fn locales(&self) -> &'static [Locale] {
        LOCALES
    }

    fn messages(&self, locale: Locale, part: Part) -> Download<&'static str> {
        messages(locale.tag, part).unwrap_or_else(missing)
    }

    fn games(&self, pack: GamePack) -> Download<()> {
        let download = match pack {
            GamePack::Pool => pool_games(),
            GamePack::Contest => contest_games(),
            GamePack::Track => track_games(),
            GamePack::Advanced => advanced_games(),
            _ => missing(),
        };
        Box::pin(async { download.await.map(|load| load()) })
    }

    fn art(&self) -> Download<&'static str> {
        extra_art()
    }

    fn choices(&self) -> Download<ChoiceViews> {
        choice_views()
    }

    fn advanced(&self) -> Download<AdvancedViews> {
        advanced_views()
    }

    fn pages(&self) -> Download<Pages> {
        (self.pages)()
    }

    fn link_reader(&self) -> Download<LinkReader> {
        self.link_reader.map_or_else(missing, |download| download())
    }
}
