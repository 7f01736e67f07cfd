//! Two stages that Psych's own code has run and drawn.

use super::stage;
use crate::host::{self, Opened, numbers};
use serde_json::Value;
use spritescope::stage::{CameraLayer, PropArt};

fn compare(case: &str) -> Opened {
    let folder = format!("tests/fixtures/stages/{case}");
    let expected = std::fs::read(format!("{folder}/expected.json")).unwrap();
    let expected: Value = serde_json::from_slice(&expected).unwrap();
    let opened = host::on_disk(&format!("{folder}/{}", expected["file"].as_str().unwrap()));
    let (stage, target) = (stage(&opened), numbers(&expected["target"]));
    assert_eq!(expected["zoom"], stage.zoom);

    let props = stage.items.iter().zip(&opened.sprite.stage.as_ref().unwrap().props);
    let mut drawn =
        Vec::from_iter(props.filter(|it| it.0.prop().is_some() && it.0.placement.visible));
    drawn.sort_by_key(|it| it.0.placement.layer);
    let sprites = expected["sprites"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(drawn.iter().map(|it| it.0.name.as_str())),
        Vec::from_iter(sprites.iter().map(|it| it["tag"].as_str().unwrap()))
    );
    for ((item, sprite), wanted) in drawn.into_iter().zip(sprites) {
        let (own, tag, sprite) = (&item.placement, &item.name, sprite.as_ref().unwrap());
        let frame = sprite.animations[sprite.start].frame(0, spritescope::Facing::SOUTH).unwrap();
        let zoom = if own.layer == CameraLayer::Game { stage.zoom } else { 1.0 };
        let rect = numbers(&wanted["boxRect"]);
        for (axis, middle) in [640.0, 360.0].into_iter().enumerate() {
            let moves = f64::from(own.layer == CameraLayer::Game);
            let scrolled = moves * own.scroll[axis] * (target[axis] - middle);
            let start = middle + zoom * (-frame.origin[axis] - scrolled - middle);
            assert!((start - rect[axis]).abs() < 0.01, "{tag} starts at {start}, not {rect:?}");
            assert!((zoom * frame.size[axis] - rect[axis + 2]).abs() < 0.01, "the size of {tag}");
        }
        let hex = |bytes: &[u8]| String::from_iter(bytes.iter().map(|it| format!("{it:02X}")));
        if let PropArt::Solid(_, [red, green, blue, alpha]) = item.prop().unwrap().art {
            assert_eq!(wanted["fill"], hex(&[alpha, red, green, blue]), "{tag}");
        }
        if let Some(name) = wanted["frame"].as_str() {
            assert_eq!(&*frame.name, name, "{tag}");
        }
        // The engine takes `overlay`, and draws it as normal.
        let blend = wanted["blend"].as_str().unwrap().replace("overlay", "normal");
        assert_eq!(format!("{:?}", own.blend).to_lowercase(), blend, "{tag}");
        assert_eq!(wanted["camera"], format!("{:?}", own.layer).to_lowercase(), "{tag}");
        assert_eq!(wanted["color"], hex(&own.colour), "{tag}");
        assert_eq!(wanted["alpha"].as_f64(), Some(own.alpha), "{tag}");
        assert_eq!(wanted["antialiasing"], own.smooth, "{tag}");
        assert_eq!([&wanted["flipX"], &wanted["flipY"]].map(|it| it == true), own.flip, "{tag}");
    }
    if let Some(layers) = expected["layers"].as_array() {
        let shown = super::order(&opened);
        let theirs = layers.iter().flat_map(Value::as_str).filter(|it| shown.contains(it));
        assert_eq!(Vec::from_iter(theirs), shown, "the order among the characters");
    }
    opened
}

#[test]
fn sizes_origins_offsets_and_frames_are_the_engines() {
    assert_eq!(compare("lua-geometry").problems(), []);
}

#[test]
fn order_paint_cameras_and_errors_are_the_engines() {
    let problems = compare("lua-layers").problems();
    let errors = Vec::from_iter(problems.into_iter().filter(|it| it.0 == "lua/error"));
    assert_eq!(errors, [("lua/error", 57), ("lua/error", 65)]);
}
