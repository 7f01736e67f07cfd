//! Edits to a stage that change its script.

use super::{SHEET, item, order, run, stage};
use crate::host;
use serde_json::{Value, json};
use spritescope::edit::{self, Subject};

const SCRIPT: &str = "function onCreate()\r
\tmakeLuaSprite('sky', 'card', -600, 2 * 3); -- far\r
\tsetProperty('sky.alpha', 0.5)\r
\tmakeLuaSprite('floor', 'card')\r
\taddLuaSprite('sky')\r
\taddLuaSprite('floor')\r
end\r
";

/// The script after an edit, which is given the index of `tag`.
fn edited(script: &str, tag: &str, edit: impl Fn(usize) -> Value) -> Result<String, String> {
    let mut opened = run(script);
    let index = stage(&opened).items.iter().position(|it| it.name == tag).unwrap();
    host::set_text(&mut opened.files, "m/images/sheet.xml", SHEET.into());
    let subject = Subject { path: "m/stages/s.lua".into(), facing: 2, ..Subject::default() };
    let request = serde_json::from_value(json!({"format": {"stage": edit(index)}})).unwrap();
    let edited = edit::edit(&mut opened.files, &subject, &request).map_err(|it| it.0)?;
    Ok(String::from_utf8(edited.bytes).unwrap())
}

#[test]
fn a_drag_changes_only_the_numbers() {
    let by = |by: [i32; 2]| move |item| json!({"move": {"item": item, "by": by}});
    assert_eq!(edited(SCRIPT, "sky", by([650, 0])).unwrap(), SCRIPT.replace("-600", "50"));
    assert!(edited(SCRIPT, "sky", by([0, 1])).unwrap_err().contains("line 2"));
    let placed = SCRIPT.replace("'floor', 'card'", "'floor', 'card', 3, -4");
    assert_eq!(edited(SCRIPT, "floor", by([3, -4])).unwrap(), placed);
}

#[test]
fn a_value_that_is_not_written_gets_a_line() {
    let to = |x: f64| move |item| json!({"scroll": {"item": item, "to": [x, 1]}});
    let once = edited(SCRIPT, "sky", to(0.5)).unwrap();
    let line = "addLuaSprite('sky')\r\n\tsetScrollFactor('sky', 0.5, 1)";
    assert_eq!(once, SCRIPT.replace("addLuaSprite('sky')", line));
    assert_eq!(edited(&once, "sky", to(0.25)).unwrap(), once.replace("0.5, 1", "0.25, 1"));
}

#[test]
fn props_are_ordered_added_and_removed() {
    let to = |to: usize| move |item| json!({"order": {"item": item, "to": to}});
    let once = edited(SCRIPT, "sky", to(2)).unwrap();
    assert_eq!(order(&run(&once))[..3], ["floor", "gfGroup", "sky"]);
    let twice = edited(&once, "sky", to(0)).unwrap();
    assert_eq!(order(&run(&twice))[..3], ["sky", "floor", "gfGroup"]);

    let add = |_| json!({"add": {"file": "m/images/sheet.png", "position": [7, 8]}});
    let added = run(&edited(SCRIPT, "sky", add).unwrap());
    assert_eq!((order(&added)[2], added.problems()), ("sheet", vec![]));
    assert_eq!(item(&added, "sheet").placement.position, [7.0, 8.0]);

    let remove = |item| json!({"remove": {"item": item}});
    let left = "function onCreate()\r\n\tmakeLuaSprite('floor', 'card')\r\n\taddLuaSprite('floor')\r\nend\r\n";
    assert_eq!(edited(SCRIPT, "sky", remove).unwrap(), left);
    assert!(edited(&format!("{SCRIPT}x = getProperty('sky.x')"), "sky", remove).is_err());
}
