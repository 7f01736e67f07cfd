//! The WebP bitstream, read back by another implementation.

use super::*;
use proptest::prelude::*;

fn round_trip(width: usize, pixels: &[Rgba]) -> Vec<Rgba> {
    let options = Options { format: Format::Webp, ..Options::default() };
    let file = Desk::of(&[("a.png", &png(width, pixels))]).file(options);
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).unwrap();
    let mut bytes = vec![0; decoder.output_buffer_size().unwrap()];
    decoder.read_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

#[test]
fn gradients_long_runs_and_far_copies_come_back_exactly() {
    let gradient =
        |at: usize| [at % 200, at / 200, at % 200 + at / 200, 255 - at / 400].map(|it| it as u8);
    let noise =
        |at: usize| ((at as u32 % 7001).wrapping_mul(2_654_435_761) | 1 << 24).to_le_bytes();
    let pictures: [&dyn Fn(usize) -> Rgba; 4] = [&gradient, &noise, &|_| CLEAR, &|_| RED];
    for picture in pictures {
        let pixels = Vec::from_iter((0..200 * 120).map(picture));
        assert!(round_trip(200, &pixels) == pixels);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_small_picture_comes_back_exactly(
        width in 1..12_usize,
        colours in prop::collection::vec(any::<Rgba>(), 1..40),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 12..200),
    ) {
        let visible = |pixel: &Rgba| if pixel[3] == 0 { CLEAR } else { *pixel };
        let picks = &picks[..picks.len() / width * width];
        let pixels = Vec::from_iter(picks.iter().map(|pick| visible(pick.get(&colours))));
        prop_assert_eq!(round_trip(width, &pixels), pixels);
    }
}
