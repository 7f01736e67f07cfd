//! The most that Spritescope accepts. Each is well above what games use.

/// Bytes in one definition file.
pub const DEFINITION_BYTES: usize = 64 << 20;
/// Depth of nested lists, elements or symbols.
pub const NESTING: usize = 100;
/// Brackets, values and comments in one file of S-expressions.
pub const TOKENS: usize = 4_000_000;
/// Keys and values in one JSON file.
pub const JSON_VALUES: usize = 16_000_000;
/// Frames in one sprite, all animations together.
pub const FRAMES: usize = 200_000;
/// Animations in one character file.
pub const ANIMATIONS: usize = 1_000;
/// Props on one stage, and different images that one reading of it looks for.
pub const PROPS: usize = 2_000;
/// Cells that one image of a stage is cut into. The rest are left out.
pub const PROP_CELLS: usize = 4_096;
/// Atlases of one character, and spritemaps of one Animate atlas.
pub const SHEETS: usize = 100;
/// Pieces, layers and nested symbols in one frame of an Animate atlas.
pub const FRAME_PIECES: u64 = 100_000;
/// The same for all its frames together.
pub const PIECES: u64 = 30_000_000;
/// Masked layers, filters and tinted pieces in one frame of an Animate atlas.
pub const FRAME_EFFECTS: u64 = 10_000;
/// A blur's size and a shadow's distance, in pixels, as in Animate. More is taken as this.
pub const FILTER_SIZE: f64 = 255.0;
/// Passes of a blur, as in Animate. More is taken as this.
pub const BLUR_PASSES: f64 = 3.0;
/// Pixels in the baked picture of a masked or filtered group. A larger one loses detail.
pub const GROUP_PIXELS: f64 = 2048.0 * 2048.0;
/// The same for a tinted piece of an image.
pub const TINTED_PIXELS: f64 = 4096.0 * 4096.0;
/// The same along one side of either.
pub const BAKED_SIDE: f64 = 8192.0;
/// Pixels baked for one frame, counted again for each pass of a filter. Past it, all lose detail.
pub const FRAME_BAKING: f64 = 32e6;
/// Bytes of baked pictures kept. In a browser they count towards [`BITMAP_BYTES`].
pub const BAKED_BYTES: f64 = (128 << 20) as f64;
/// Character cells in one text sprite, all frames together.
pub const CELLS: usize = 4_000_000;
/// Pixels along one side of an image.
pub const IMAGE_SIDE: u32 = 16_384;
/// Bytes in one image file.
pub const IMAGE_BYTES: usize = 512 << 20;
/// Bytes in a zip once unpacked.
pub const UNPACKED_BYTES: u64 = 8 << 30;
/// Bytes of decoded images kept. Past it, those not on screen are closed.
pub const BITMAP_BYTES: f64 = (384 << 20) as f64;
/// Diagnostics kept for one sprite, after repeats are folded.
pub const DIAGNOSTICS: usize = 500;
/// Bytes read in proving the fixes of one sprite. Any fixes left then are only suggested.
pub const FIX_BYTES: usize = 8 * DEFINITION_BYTES;
/// Bytes in a Lua script.
pub const SCRIPT_BYTES: usize = 1 << 20;
/// `and`, `or`, `elseif` and `break` in a script. Compiling a chain of them takes quadratic time.
#[cfg(feature = "full")]
pub const SCRIPT_BRANCHES: usize = 10_000;
/// A script's tokens times its different names and values, each of which the compiler searches.
#[cfg(feature = "full")]
pub const SCRIPT_LOOKUPS: u64 = 200_000_000;
/// Instructions that a script runs. A call into a library counts for as many as its work is worth.
#[cfg(feature = "full")]
pub const SCRIPT_STEPS: u64 = 1_000_000;
/// Milliseconds that a script runs, for steps that take far longer than most. An unoptimised
/// build gets longer, so that on a busy machine its tests still reach the other limits first.
#[cfg(feature = "full")]
pub const SCRIPT_TIME: f64 = if cfg!(debug_assertions) { 3_000.0 } else { 400.0 };
/// Bytes of a script's values.
#[cfg(feature = "full")]
pub const SCRIPT_MEMORY: usize = 32 << 20;
/// Bytes in one of a script's strings.
#[cfg(feature = "full")]
pub const SCRIPT_STRING: usize = 1 << 20;
/// Calls within calls in a script.
#[cfg(feature = "full")]
pub const SCRIPT_DEPTH: u32 = 1_000;
/// Those of them that pass through a library, such as `pcall`, and so use the machine's stack.
#[cfg(feature = "full")]
pub const SCRIPT_LIBRARY_DEPTH: u32 = 40;
/// Sprites and other objects that a script makes, with their animations.
#[cfg(feature = "full")]
pub const SCRIPT_OBJECTS: usize = 2_000;
