//! The frames of an animated GIF, PNG or WebP, as far as can be told without decoding them.

/// How long each frame shows, in milliseconds as written. A still image has none.
pub fn delays(file: &[u8]) -> Vec<f64> {
    let delays: Vec<f64> = match file {
        [b'G', b'I', b'F', ..] => gif(file),
        [0x89, b'P', b'N', b'G', ..] => png(file),
        _ => webp_frames(file).map(|(header, _)| three_bytes(header, 12).into()).collect(),
    };
    if delays.len() > 1 { delays } else { Vec::new() }
}

/// Each frame of an animated WebP: its header, and the chunks of its picture.
pub fn webp_frames(file: &[u8]) -> impl Iterator<Item = (&[u8; 16], &[u8])> {
    let mut rest = file.strip_prefix(b"RIFF").and_then(|it| it.get(4..)?.strip_prefix(b"WEBP"));
    let chunks = std::iter::from_fn(move || {
        let (kind, after) = rest?.split_first_chunk::<4>()?;
        let (length, after) = after.split_first_chunk()?;
        let length = u32::from_le_bytes(*length) as usize;
        // A frame that is cut short is still given, for its decoder to refuse.
        rest = after.get(length.saturating_add(length % 2)..);
        Some((kind, &after[..length.min(after.len())]))
    });
    chunks.filter(|(kind, _)| *kind == b"ANMF").filter_map(|(_, data)| data.split_first_chunk())
}

/// One of the numbers in the header of a WebP's frame.
pub fn three_bytes(header: &[u8; 16], at: usize) -> u32 {
    u32::from_le_bytes([header[at], header[at + 1], header[at + 2], 0])
}

fn png(file: &[u8]) -> Vec<f64> {
    let (mut rest, mut delays) = (file.get(8..), Vec::new());
    while let Some((&[a, b, c, d, ref kind @ ..], data)) =
        rest.and_then(<[_]>::split_first_chunk::<8>)
    {
        if let (b"fcTL", Some(&[a, b, c, d])) = (kind, data.get(20..24)) {
            let [count, per_second] = [[a, b], [c, d]].map(|it| f64::from(u16::from_be_bytes(it)));
            delays.push(1000.0 * count / if per_second == 0.0 { 100.0 } else { per_second });
        }
        rest = data.get((u32::from_be_bytes([a, b, c, d]) as usize).saturating_add(4)..);
    }
    delays
}

fn gif(file: &[u8]) -> Vec<f64> {
    let palette = |flags: u8| if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) };
    let (mut delays, mut delay) = (Vec::new(), 0);
    let mut rest = file.get(10).and_then(|&flags| file.get(13 + palette(flags)..));
    loop {
        rest = match rest {
            Some(all @ &[0x21, 0xF9, 4, _, low, high, ..]) => {
                delay = u16::from_le_bytes([low, high]);
                all.get(2..)
            }
            Some([0x21, _, blocks @ ..]) => Some(blocks),
            Some([0x2C, _, _, _, _, _, _, _, _, flags, after @ ..]) => {
                delays.push(f64::from(std::mem::take(&mut delay)) * 10.0);
                after.get(palette(*flags) + 1..)
            }
            _ => return delays,
        };
        // Either ends in blocks that each start with their length, the last of which is 0.
        while let Some([length @ 1..=255, after @ ..]) = rest {
            rest = after.get(usize::from(*length)..);
        }
        rest = rest.and_then(|it| it.get(1..));
    }
}
