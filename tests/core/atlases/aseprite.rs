use super::*;

/// Four frames named 0 to 3, of 100, 200, 300 and 400 ms.
fn with_tags(tags: &str) -> Opened {
    let frame = |index: u32| {
        format!(
            r#""{index}": {{"frame": {{"x": 0, "y": 0, "w": 2, "h": 2}}, "duration": {},
            "spriteSourceSize": {{"x": 0, "y": 0}}, "sourceSize": {{"w": 2, "h": 2}}}}"#,
            100 * (index + 1)
        )
    };
    let frames = [0, 1, 2, 3].map(frame).join(",");
    open("a.json", &format!(r#"{{"frames": {{{frames}}}, "meta": {{"frameTags": [{tags}]}}}}"#))
}

#[test]
fn a_tag_plays_in_its_direction_for_its_repeats() {
    for (fields, order, looping, passes) in [
        (r#""direction": "forward""#, "1 2 3", true, None),
        (r#""direction": "reverse", "repeat": "2""#, "3 2 1", false, Some(2)),
        (r#""direction": "pingpong""#, "1 2 3 2", true, None),
        (r#""direction": "pingpong_reverse""#, "3 2 1 2", true, None),
        (r#""direction": "pingpong", "repeat": "3""#, "1 2 3 2 1 2 3", false, None),
    ] {
        let opened = with_tags(&format!(r#"{{"name": "t", "from": 1, "to": 3, {fields}}}"#));
        assert_eq!((opened.sprite.format, opened.problems()), ("aseprite", vec![]));
        let timing = &opened.sprite.animations[0].timing;
        assert_eq!(
            (&*frame_names(&opened, "t"), timing.looping, timing.passes),
            (order, looping, passes)
        );
        let durations = order.split(' ').map(|name| 100.0 * (name.parse::<f64>().unwrap() + 1.0));
        assert_eq!(timing.durations, Vec::from_iter(durations));
    }
}

#[test]
fn frames_outside_every_tag_still_play() {
    assert_eq!(frame_names(&with_tags(""), "a"), "0 1 2 3");
    assert_eq!(with_tags(r#"{"name": "t", "from": 0, "to": 3}"#).sprite.animations.len(), 1);
}

#[test]
fn a_tag_past_the_end_or_repeated_past_the_limit_is_an_error() {
    let opened = with_tags(r#"{"name": "t", "from": 2, "to": 2000000000}"#);
    assert_eq!((opened.problems()[0].0, &*frame_names(&opened, "t")), ("aseprite/bad-tag", "2 3"));
    let endless = r#"{"from": 0, "to": 3, "direction": "pingpong", "repeat": "2000000000"}"#;
    assert_eq!(with_tags(endless).problems()[0].0, "limit/frames");
}
