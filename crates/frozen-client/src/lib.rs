//! A client of `splatter-core` 0.1.0, as released at commit ff9371b. **Never edit this crate.**
//!
//! It names every public item of that release with its exact type. If it fails to compile, or a
//! test fails, a change has broken the core's users: mend the core. A later release's additions
//! belong in a client of their own.
//!
//! Cargo unifies features across a workspace, so the core without its features needs a command
//! of its own:
//!
//! ```sh
//! cargo test -p frozen-client
//! cargo test -p frozen-client --no-default-features
//! ```

mod enums;
mod fields;
mod functions;
mod generics;
mod traits;
