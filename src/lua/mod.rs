//! Runs a stranger's Lua 5.1, with no way out and within limits. It knows no game.
//!
//! The page's own build has only what edits need, and no interpreter.

#[cfg(feature = "export")]
mod calls;
#[cfg(feature = "export")]
mod costs;
#[cfg(feature = "export")]
mod meter;
#[cfg(feature = "export")]
mod sandbox;
mod statements;
mod tokens;
#[cfg(feature = "export")]
mod value;

pub use statements::{Statement, statements, strings};
#[cfg(feature = "export")]
pub use {
    calls::{Argument, CallSites},
    meter::Limit,
    sandbox::{Cause, Failure, Host, Refusal, Sandbox},
    value::Value,
};
