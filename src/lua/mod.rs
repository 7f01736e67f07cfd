//! Runs a stranger's Lua 5.1, with no way out and within limits. It knows no game.

mod calls;
mod costs;
mod meter;
mod sandbox;
mod tokens;
mod value;

pub use calls::{Argument, CallSites};
pub use meter::Limit;
pub use sandbox::{Cause, Failure, Host, Refusal, Sandbox};
pub use value::Value;
