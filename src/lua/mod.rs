//! Runs a stranger's Lua 5.1, with no way out and within limits. It knows no game.
//!
//! The page's own build has only what edits need, and no interpreter.

#[cfg(feature = "full")]
mod calls;
#[cfg(feature = "full")]
mod costs;
#[cfg(feature = "full")]
mod meter;
#[cfg(feature = "full")]
mod sandbox;
mod statements;
mod tokens;
#[cfg(feature = "full")]
mod value;

pub use statements::{Statement, statements, strings};
#[cfg(feature = "full")]
pub use {
    calls::{Argument, CallSites},
    meter::Limit,
    sandbox::{Cause, Failure, Host, Refusal, Sandbox},
    value::Value,
};
