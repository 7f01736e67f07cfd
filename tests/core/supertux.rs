//! SuperTux sprites.

mod corpus;
