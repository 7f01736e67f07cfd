//! A character's play-test, for the page.
