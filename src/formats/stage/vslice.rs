//! The official game's `data/stages/NAME.json`, since the V-Slice update.

use super::loader::Loader;
use super::{colour, defaults, values};
use crate::files::Source;
use crate::formats::character::{Fields, Written, json_animations, release};
use crate::model::stage::StageEngine::VSlice;
use crate::model::stage::{
    Dance, ItemKind, Placement, Prop, PropArt, Role, SheetKind, Sites, Stage, StageItem,
};
use crate::model::{Diagnostic, Fix, Severity, codes};
use crate::sorting::Sorting;
use crate::syntax::json::{Kind, Value};
use crate::wording::quoted;

/// Each role's key in `characters`.
pub const KEYS: [&str; 3] = ["dad", "bf", "gf"];

const SKIPS: &str = "V-Slice 0.8 cannot load the stage";

pub fn parse(loader: &mut Loader, source: &Source) -> Option<Stage> {
    let document = values::document(loader.reader, source, VSlice)?;
    let (root, is_whole) = (document.root()?, !document.is_damaged);
    let mut stage = defaults::empty(VSlice);
    let mut fields = Fields::new(loader.reader, root).read_by(release(VSlice));
    check_version(&mut fields);
    stage.folder = fields.text("directory").map_or("shared".into(), |it| it.text);
    stage.zoom_site = values::number(&mut fields, "cameraZoom", &mut stage.zoom);
    let (props, characters) = (values::objects(&mut fields, root, "props"), root.get("characters"));
    if is_whole {
        let slots = r#"{"bf": {…}, "dad": {…}, "gf": {…}}"#;
        for (key, example) in [("name", "\"My Stage\""), ("props", "[]"), ("characters", slots)] {
            values::require(&mut fields, Severity::Error, key, example, SKIPS);
        }
    }
    fields.finish();
    loader.places.folder.clone_from(&stage.folder);
    let mut items =
        Vec::from_iter(props.into_iter().map(|it| (z_index(it), prop(loader, it, is_whole))));
    for role in [Role::Girlfriend, Role::Player, Role::Opponent] {
        let key = KEYS[role as usize];
        if let Some(characters) = characters.filter(|_| is_whole) {
            let fields = &mut Fields::new(loader.reader, characters);
            let example = r#"{"zIndex": 100, "position": [0, 0], "cameraOffsets": [0, 0]}"#;
            values::require(fields, Severity::Error, key, example, SKIPS);
        }
        items.push(match characters.and_then(|it| it.get(key)) {
            Some(object) => (z_index(object), slot(loader, object, role, is_whole)),
            None => (0.0, defaults::slot(VSlice, role)),
        });
    }
    items.order_by(|a, b| a.0.total_cmp(&b.0));
    stage.items = items.into_iter().map(|(_, item)| item).collect();
    Some(stage)
}

pub fn z_index(object: Value) -> f64 {
    object.get("zIndex").and_then(Value::number).map_or(0.0, |number| number.trunc() + 0.0)
}

fn check_version(fields: &mut Fields) {
    let Some(Written { text, span }) = fields.text("version") else { return };
    if text.trim().trim_start_matches('v').starts_with("1.0.") {
        return;
    }
    let (version, engine) = (quoted(&text), release(VSlice));
    let message = format!("version is {version}, but {engine} loads only stages of version 1.0.x");
    let is_quoted = fields.object.get("version").is_some_and(|it| it.string().is_some());
    let write = || Fix::replace("Write 1.0.0", span.clone(), "1.0.0").needs_confirming();
    fields.reader.report(
        Diagnostic::error(codes::STAGE_VERSION, span.clone(), message)
            .help("write \"1.0.0\"; this is the version of the file's format, not of your mod")
            .fix(|| is_quoted.then(write)),
    );
}

/// Reads what props and slots both have.
fn place(fields: &mut Fields, placement: &mut Placement) -> Sites {
    let mut sites =
        Sites { whole: values::site(fields.reader, fields.object.span()), ..Sites::default() };
    sites.position = values::pair(fields, "position", &mut placement.position);
    sites.scroll = values::pair(fields, "scroll", &mut placement.scroll);
    if fields.object.get("scale").is_some_and(|it| it.kind() == Kind::Array) {
        sites.scale = values::pair(fields, "scale", &mut placement.scale);
    } else {
        let site = values::number(fields, "scale", &mut placement.scale[0]);
        (placement.scale[1], sites.scale) = (placement.scale[0], [site.clone(), site]);
    }
    fields.number("zIndex");
    values::number(fields, "alpha", &mut placement.alpha);
    values::number(fields, "angle", &mut placement.angle);
    sites
}

fn slot(loader: &mut Loader, object: Value, role: Role, is_whole: bool) -> StageItem {
    let mut item = defaults::slot(VSlice, role);
    let mut fields = Fields::new(loader.reader, object).read_by(release(VSlice));
    item.sites = place(&mut fields, &mut item.placement);
    if let ItemKind::Slot(slot) = &mut item.kind {
        item.sites.camera = values::pair(&mut fields, "cameraOffsets", &mut slot.camera);
    }
    if is_whole {
        let effect = "V-Slice 0.8 may crash when it aims the camera";
        values::require(&mut fields, Severity::Warning, "cameraOffsets", "[0, 0]", effect);
    }
    fields.finish();
    item
}

fn prop(loader: &mut Loader, object: Value, is_whole: bool) -> StageItem {
    let mut fields = Fields::new(loader.reader, object).read_by(release(VSlice));
    let mut placement = Placement::default();
    let mut sites = place(&mut fields, &mut placement);
    placement.flip = ["flipX", "flipY"].map(|key| fields.flag(key).unwrap_or(false));
    placement.smooth = !fields.flag("isPixel").unwrap_or(false);
    let (name, asset) = (fields.text("name"), fields.text("assetPath").unwrap_or_default());
    let (tint, blend) = (fields.text("color"), fields.text("blend"));
    let (kind, start) = (sheet_kind(&mut fields), fields.text("startingAnimation"));
    let every = fields.number("danceEvery").unwrap_or(0.0);
    let mut prop = Prop { animations: json_animations(&mut fields, VSlice), ..Prop::default() };
    if is_whole {
        values::require(&mut fields, Severity::Error, "assetPath", "\"name\"", SKIPS);
        values::require(&mut fields, Severity::Error, "position", "[0, 0]", SKIPS);
    }
    fields.finish();
    prop.art = match &*asset.text {
        "" => PropArt::Blank,
        name if !prop.animations.is_empty() => PropArt::Sheet(name.into(), kind),
        name if !name.starts_with('#') => PropArt::Image(name.into()),
        _ => {
            placement.scale = placement.scale.map(f64::trunc);
            let fill = values::colour(loader.reader, &asset, colour::parse);
            PropArt::Solid([1.0; 2], fill.unwrap_or([255; 4]))
        }
    };
    if !matches!(prop.art, PropArt::Solid(..)) {
        let tint = tint.and_then(|it| values::colour(loader.reader, &it, colour::parse));
        placement.colour = tint.map_or(placement.colour, colour::tint);
        placement.blend = colour::blend(&blend.unwrap_or_default().text);
    }
    sites.image = values::site(loader.reader, asset.span).filter(|it| !it.span.is_empty());
    placement.update_hitbox(loader.first_size(&prop.art));
    animate(loader, &mut prop, kind, placement.scale);
    prop.playing = start.and_then(|name| values::find_written(loader, &prop, &name));
    let find = |name| values::find(&prop, name);
    let steps = match find("danceLeft") {
        Some(left) => Vec::from_iter([left].into_iter().chain(find("danceRight"))),
        None => Vec::from_iter(find("idle")),
    };
    prop.dance = (every > 0.0).then_some(Dance { every, steps });
    let name = name.map_or(asset.text, |name| name.text);
    StageItem { name, kind: ItemKind::Prop(prop), placement, sites }
}

fn sheet_kind(fields: &mut Fields) -> SheetKind {
    let Some(Written { text, span }) = fields.text("animType") else { return SheetKind::Sparrow };
    match &*text {
        "packer" => SheetKind::Packer,
        "animateatlas" => SheetKind::Animate,
        "sparrow" => SheetKind::Sparrow,
        _ => {
            let message = format!("the game has no animType {}, so it uses sparrow", quoted(&text));
            let warning = Diagnostic::warning(codes::STAGE_UNKNOWN_TYPE, span, message);
            fields.reader.report(warning.help("write sparrow, packer or animateatlas"));
            SheetKind::Sparrow
        }
    }
}

fn animate(loader: &mut Loader, prop: &mut Prop, kind: SheetKind, scale: [f64; 2]) {
    for animation in &mut prop.animations {
        let offset = animation.offset.unwrap_or_default();
        animation.shift = [0, 1].map(|axis| -scale[axis] * offset[axis]);
        // The game passes on only the indices of a Packer animation, so the rest are Flixel's.
        if kind == SheetKind::Packer {
            (animation.prefix, animation.flip) = (None, [false; 2]);
            (animation.fps, animation.looping) = (30.0, true);
        }
    }
    if kind != SheetKind::Packer {
        values::keep_prefixed(loader, &mut prop.animations);
    }
}
