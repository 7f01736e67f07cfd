use super::*;
use spritescope::{Access, Options};

fn cut(grid: &str, width: u32, height: u32) -> Opened {
    let options = Options { grid: Some(grid.into()), ..Options::default() };
    let png = host::png(width, height);
    host::in_memory(Access::Given, &[("run1.png", &png), ("run2.png", &png)], &options)
}

#[test]
fn cells_play_in_reading_order_and_by_row() {
    let opened = cut("8x16", 24, 32);
    assert_eq!((opened.sprite.format, opened.problems()), ("grid", vec![]));
    assert_eq!(frame_names(&opened, "run1"), "0 1 2 3 4 5");
    assert_eq!(frame_names(&opened, "row 2"), "3 4 5");
    assert_eq!(geometry(&frames(&opened, "row 2")[2]).1, [16.0, 16.0, 8.0, 16.0]);
    assert_eq!(cut("8", 24, 8).sprite.animations.len(), 1);
}

#[test]
fn margin_and_spacing_can_be_written_several_ways() {
    for grid in ["8x8,1,2", "8 × 8 spacing 2 margin 1", "8X8,margin=1,spacing=2", "8px margin 1, 2"]
    {
        let opened = cut(grid, 30, 20);
        assert_eq!(opened.problems(), [], "{grid}");
        assert_eq!(geometry(&frames(&opened, "run1")[5]).1, [21.0, 11.0, 8.0, 8.0], "{grid}");
    }
}

#[test]
fn a_grid_that_is_wrong_says_why_and_shows_the_image() {
    for grid in ["x", "0x8", "-8x8", "8x", "8.5x8", "8,8", "8x8,1,2,3", "big", "99999999999x1"] {
        let opened = cut(grid, 24, 32);
        assert_eq!(
            (opened.problems(), opened.sprite.animations[0].count()),
            (vec![("grid/syntax", 1)], 1)
        );
    }
    assert_eq!(cut("32x32", 24, 32).problems(), [("grid/too-large", 1)]);
    assert_eq!(cut("10x16", 24, 32).problems(), [("grid/leftover", 1)]);
    assert_eq!(cut("1x1", 16_000, 16_000).problems(), [("limit/frames", 1)]);
}
