//! Tells the engine of a character file whose damage hides the keys that show it.

use super::definition::Engine;
use crate::files::{Source, path};
use crate::syntax::{json, xml};

/// Keys that only one engine's characters have. The last is in each of Psych's animations.
const OWN_KEYS: [(Engine, &[&str]); 4] = [
    (Engine::Leather, &["animation_name", "defaultFlipX"]),
    (Engine::VSlice, &["renderType", "startingAnimation", "healthIcon", "singTime", "danceEvery"]),
    (Engine::Kade, &["startingAnim", "barColor", "holdLength"]),
    (
        Engine::Psych,
        &["healthicon", "sing_duration", "healthbar_colors", "no_antialiasing", "anim"],
    ),
];

/// Whether a file stands where an engine loads its characters from.
pub fn is_in_place(file: &str) -> bool {
    let (folder, above) = (path::folder(file), path::folder(path::folder(file)));
    let is = |folder, name: &str| path::name(folder).eq_ignore_ascii_case(name);
    is(folder, "characters")
        && !super::is_prop(file)
        && ((path::has_extension(file, "json") && !is(above, "images"))
            || (path::has_extension(file, "xml") && is(above, "data")))
}

pub fn engine(source: &Source) -> Option<Engine> {
    let (file, text) = (&*source.path, &source.text);
    if path::has_extension(file, "xml") {
        let starts_so = ["<character ", "<character>", "<anim ", "codename-engine-character"];
        let is_likely = is_in_place(file) || starts_so.iter().any(|word| text.contains(word));
        let root = || xml::Document::peek(source).root().map(xml::Element::name).map(String::from);
        // Stages and weeks name characters too, under roots of their own.
        let is_other = || root().is_some_and(|it| !it.starts_with("char") && it != "anim");
        let is_own = is_likely && !super::is_prop(file) && (is_in_place(file) || !is_other());
        return (is_own && xml::is_broken(source)).then_some(Engine::Codename);
    } else if !path::has_extension(file, "json") || super::is_prop(file) {
        return None;
    }
    // A slip may have taken the quote on either side.
    let has = |key: &&str| {
        text.contains(&["\"", key, "\""].concat())
            || (key.len() > 4 && text.contains(&[key, "\":"].concat()))
    };
    let by_keys = OWN_KEYS.iter().find(|(_, keys)| keys.iter().any(has)).map(|(engine, _)| *engine);
    if is_in_place(file) {
        let is_in_data = path::name(path::folder(path::folder(file))).eq_ignore_ascii_case("data");
        let usual = if is_in_data { Engine::VSlice } else { Engine::Psych };
        return by_keys.or_else(|| json::is_broken(source).then_some(usual));
    }
    let by_start = match source {
        _ if json::starts_with_key(source, &["version"]) && has(&"assetPath") => {
            Some(Engine::VSlice)
        }
        _ if json::starts_with_key(source, &["animations"]) => Some(Engine::Psych),
        _ => None,
    };
    by_keys.or(by_start).filter(|_| json::is_broken(source))
}
