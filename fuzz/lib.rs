//! Holds each parser to the promises that the property tests check.

#[allow(dead_code, unused_imports)]
#[path = "../tests/core"]
mod tests {
    pub mod host;
    #[path = "checking/promises.rs"]
    pub mod promises;
}

use libfuzzer_sys::Corpus;
use tests::{host, promises};

/// Input that another parser takes is left to that parser's target.
pub fn run(parser: &str, bytes: &[u8]) -> Corpus {
    if promises::Parser::named(parser).for_text(bytes).check(bytes) {
        Corpus::Keep
    } else {
        Corpus::Reject
    }
}
