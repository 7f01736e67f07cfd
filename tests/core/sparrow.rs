//! Sparrow atlases, and the XML and atlas layers beneath them.

mod corpus;
