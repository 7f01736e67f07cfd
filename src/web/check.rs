//! Checks and fixes, for the command line.
