//! Trimming, merging, scaling and splitting.

use super::*;
use proptest::prelude::*;

#[test]
fn art_is_trimmed_and_merged_and_keeps_its_place() {
    let mut desk =
        desk(&[("a1.png", "Rr../...."), ("a2.png", "..../..Rr"), ("a3.png", "..../....")]);
    let frames = desk.packed(PackOptions { padding: Some(0.0), ..usual() });
    assert_eq!(frames, ["a0000 Rr../....", "a0001 ..../..Rr", "a0002 ..../...."]);
    // One picture of two pixels, and one clear pixel.
    let [w, h] = desk.written[0].0.size.unwrap();
    assert!(w * h <= 4, "{w}×{h}");
}

#[test]
fn scaling_keeps_each_frame_in_its_place() {
    let scale = |scale| PackOptions { scale: Some(scale), ..usual() };
    assert_eq!(desk(&[("a.png", ".R/G.")]).packed(scale(2.0)), ["a0000 ..RR/..RR/GG../GG.."]);
    // The last pixel of the top row is half covered.
    let large = "RR..R/RR..R/..GG./..GG.";
    assert_eq!(desk(&[("a.png", large)]).packed(scale(0.5)), ["a0000 R.r/.G."]);
}

fn three_poses() -> Desk {
    let [red, green, blue] = ["RRR/RRR", "GGG/GGG", "BBB/BBB"];
    desk(&[("a1.png", red), ("a2.png", green), ("b1.png", blue), ("c1.png", red)])
}

fn within(side: f64) -> PackOptions {
    PackOptions { max_size: Some(side), padding: Some(0.0), name: Some("x".into()), ..usual() }
}

#[test]
fn past_the_largest_size_whole_animations_go_to_more_sheets() {
    let mut desk = three_poses();
    let animations = desk.pack(within(4.0)).unwrap().animations;
    assert_eq!(
        Vec::from_iter(animations.iter().map(|it| &*it.atlas)),
        ["x.xml", "x-2.xml", "x.xml"]
    );
    assert_eq!(desk.sheet(0), ["a0000 RRR/RRR", "a0001 GGG/GGG", "c0000 RRR/RRR"]);
    assert_eq!(desk.sheet(1), ["b0000 BBB/BBB"]);
    let files = Vec::from_iter(desk.written.iter().map(|(file, _)| (file.size, file.last)));
    assert_eq!(files, [(Some([3, 4]), false), (None, false), (Some([3, 2]), false), (None, true)]);
}

#[test]
fn an_animation_that_fits_no_sheet_is_refused_with_advice_that_works() {
    let block = |letter: &str| vec![letter.repeat(20); 20].join("/");
    let (red, green) = (block("R"), block("G"));
    let poses = || desk(&[("a1.png", &red), ("a2.png", &green)]);
    let reason = poses().refusal(within(30.0));
    let (start, scale) = reason.rsplit_once(' ').unwrap();
    assert_eq!(
        start,
        "the 2 different frames of \"a\" do not fit on one sheet of 30×30; choose a largest size of 64, or a scale of"
    );
    assert!(poses().pack(PackOptions { scale: scale.parse().ok(), ..within(30.0) }).is_ok());
}

#[test]
fn an_animation_may_be_allowed_to_span_sheets() {
    let mut desk = three_poses();
    let paths = ["a1.png", "a2.png"].map(String::from);
    let options = pack::SheetOptions { max_size: Some(3), may_span: true, ..Default::default() };
    let packed = at_once(async {
        let found = pack::survey(&paths, &Default::default(), "", &mut desk).await?;
        let art = pack::load(&found.sequences, &mut desk).await?;
        pack::sheets(art, &options, |index, _| format!("{index}.png"), &mut desk).await
    });
    let pack::Packed { sheets, animations, .. } = packed.unwrap();
    assert_eq!(animations[0].sheets, [0, 1]);
    let second = dropped(&[("1.xml", sheets[1].xml.as_bytes()), ("1.png", &sheets[1].png)]);
    assert_eq!(shown(&second, &sheets[1].png), ["a0001 GGG/GGG"]);
}

#[test]
fn progress_only_rises_and_can_stop_it() {
    let mut desk = three_poses();
    desk.pack(within(4.0)).unwrap();
    assert!(desk.shares.is_sorted() && desk.shares.len() > 4, "{:?}", desk.shares);
    let mut stopped = Desk { patience: Some(desk.shares.len()), ..three_poses() };
    assert_eq!(stopped.pack(within(4.0)).unwrap_err(), Error::Stopped);
    assert!(stopped.written.is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn every_pixel_comes_back(frames in prop::collection::vec("([.RGr]{4}/){2}[..B]{4}", 1..12)) {
        let names = Vec::from_iter((0..frames.len()).map(|index| format!("a{index:04}")));
        let paths = Vec::from_iter(names.iter().map(|name| format!("{name}.png")));
        let files = Vec::from_iter(paths.iter().zip(&frames).map(|(path, art)| (&**path, &**art)));
        let expected = names.iter().zip(&frames).map(|(name, art)| format!("{name} {art}"));
        prop_assert_eq!(desk(&files).packed(usual()), Vec::from_iter(expected));
    }
}

#[test]
fn pieces_that_can_fill_a_sheet_do() {
    // Widths 1 to 6, each twice, pair up into rows of 7 that waste nothing.
    let art = Vec::from_iter((0..12).map(|at| ["R", "G"][at / 6].repeat(at % 6 + 1)));
    let paths = Vec::from_iter(('a'..).take(12).map(|letter| format!("{letter}.png")));
    let mut desk =
        desk(&Vec::from_iter(paths.iter().zip(&art).map(|(path, art)| (&**path, &**art))));
    let frames = desk.packed(PackOptions { padding: Some(0.0), ..usual() });
    assert!(frames.iter().zip(&art).all(|(frame, art)| frame[6..] == *art), "{frames:?}");
    let [w, h] = desk.written[0].0.size.unwrap();
    assert_eq!(w * h, 42);
}
