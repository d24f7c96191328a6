//! `#![no_std]` still compiles when a dependency brings in std. A second panic handler does not: this
//! crate fails with E0152 if std is anywhere beneath the core. Check it alone, for wasm32.
#![no_std]

pub use splatter_core::Battle;

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
