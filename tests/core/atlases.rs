//! Atlases other than Sparrow and Packer.
