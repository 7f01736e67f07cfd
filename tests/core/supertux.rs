//! SuperTux sprites.
