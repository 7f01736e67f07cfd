//! WeiNGINE sprites.
