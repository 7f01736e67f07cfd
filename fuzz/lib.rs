//! Holds each parser to the promises that the property tests check.

#[allow(dead_code)]
#[path = "../tests/core/host.rs"]
mod host;
#[allow(dead_code)]
#[path = "../tests/core/checking/promises.rs"]
mod promises;

use libfuzzer_sys::Corpus;

/// Input that another parser takes is left to that parser's target.
pub fn run(parser: &str, bytes: &[u8]) -> Corpus {
    if promises::Parser::named(parser).for_text(bytes).check(bytes) { Corpus::Keep } else { Corpus::Reject }
}
