//! Psych Engine's `stages/NAME.json`.

use super::loader::Loader;
use super::{colour, defaults, values};
use crate::files::Source;
use crate::formats::character::{Fields, Written, json_animations, release};
use crate::model::stage::StageEngine::Psych;
use crate::model::stage::{
    ItemKind, Placement, Prop, PropArt, Role, SheetKind, Sites, Stage, StageItem,
};
use crate::model::{Diagnostic, Severity, codes};
use crate::syntax::json::Value;
use crate::wording::quoted;

/// For each role, the keys of its position and its camera offset, and its `type` among `objects`.
pub const KEYS: [[&str; 3]; 3] = [
    ["opponent", "camera_opponent", "dad"],
    ["boyfriend", "camera_boyfriend", "boyfriend"],
    ["girlfriend", "camera_girlfriend", "gf"],
];

/// The bit of `filters` that shows a prop at the usual quality.
const HIGH_QUALITY: i32 = 2;
/// The bit that shows it only in story mode.
const STORY_MODE: i32 = 4;

const CRASHES: &str = "Psych Engine 1.0 crashes when it loads the stage";

pub fn parse(loader: &mut Loader, source: &Source) -> Option<Stage> {
    let document = values::document(loader.reader, source, Psych)?;
    let (root, is_whole) = (document.root()?, !document.is_damaged);
    let mut stage = defaults::empty(Psych);
    let mut fields = Fields::new(loader.reader, root).read_by(release(Psych));
    stage.folder = fields.text("directory").unwrap_or_default().text;
    stage.zoom_site = values::number(&mut fields, "defaultZoom", &mut stage.zoom);
    stage.easing *= fields.number("camera_speed").unwrap_or(1.0);
    let mut slots = Role::ALL.map(|role| Some(slot(&mut fields, role, is_whole)));
    if let (Some(true), Some(slot)) =
        (fields.flag("hide_girlfriend"), &mut slots[Role::Girlfriend as usize])
    {
        slot.placement.visible = false;
    }
    if is_whole {
        let effect = "Psych Engine 1.0 has no zoom for its camera; it is shown at 0.9";
        values::require(&mut fields, Severity::Error, "defaultZoom", "0.9", effect);
    }
    let objects = values::objects(&mut fields, root, "objects");
    fields.finish();
    loader.places.folder.clone_from(&stage.folder);
    for &object in &objects {
        let kind = object.get("type").and_then(Value::string).unwrap_or_default();
        match KEYS.iter().position(|keys| keys[2] == kind.strip_suffix("Group").unwrap_or(&kind)) {
            Some(role) => stage.items.extend(slots[role].take().map(|mut slot| {
                slot.sites.whole = values::site(loader.reader, object.span());
                slot
            })),
            None => stage.items.extend(prop(loader, object, is_whole)),
        }
    }
    for role in defaults::ORDER {
        let Some(mut slot) = slots[role as usize].take() else { continue };
        if let Some(first) = objects.first().filter(|_| is_whole && slot.placement.visible) {
            slot.placement.visible = false;
            loader.reader.report(unlisted(role, first.span().start));
        }
        stage.items.push(slot);
    }
    Some(stage)
}

fn slot(fields: &mut Fields, role: Role, is_whole: bool) -> StageItem {
    let (mut item, [position, camera, _]) = (defaults::slot(Psych, role), KEYS[role as usize]);
    if is_whole {
        let [x, y] = item.placement.position;
        values::require(fields, Severity::Error, position, &format!("[{x}, {y}]"), CRASHES);
    }
    item.sites.position = values::pair(fields, position, &mut item.placement.position);
    if let ItemKind::Slot(slot) = &mut item.kind {
        item.sites.camera = values::pair(fields, camera, &mut slot.camera);
    }
    item
}

fn unlisted(role: Role, at: usize) -> Diagnostic {
    let [name, _, kind] = KEYS[role as usize];
    let message =
        format!("objects does not list the {name}, so the game does not draw that character");
    let problem = if role == Role::Girlfriend { Diagnostic::note } else { Diagnostic::warning };
    problem(codes::STAGE_HIDDEN, at..at + 1, message).help(format!(
        "add {{\"type\": \"{kind}\"}} to objects, after the props that are behind it"
    ))
}

fn prop(loader: &mut Loader, object: Value, is_whole: bool) -> Option<StageItem> {
    let mut fields = Fields::new(loader.reader, object).read_by(release(Psych));
    let kind = fields.text("type").unwrap_or(Written { text: String::new(), span: object.span() });
    let image = fields.text("image").unwrap_or_default();
    let art = match &*kind.text {
        "square" => PropArt::Solid([1.0; 2], [255; 4]),
        "sprite" | "animatedSprite" if image.text.is_empty() => PropArt::Blank,
        "sprite" => PropArt::Image(image.text),
        "animatedSprite" => PropArt::Sheet(image.text, SheetKind::Auto),
        _ => {
            let message =
                format!("the game has no type {}, so it leaves this out", quoted(&kind.text));
            let help = "write sprite, animatedSprite, square, gf, dad or boyfriend";
            let error = Diagnostic::error(codes::STAGE_UNKNOWN_TYPE, kind.span, message).help(help);
            return is_whole.then(|| fields.reader.report(error)).and(None);
        }
    };
    let is_square = kind.text == "square";
    let name = fields.text("name").unwrap_or_default().text;
    let mut sites = Sites { whole: values::site(fields.reader, object.span()), ..Sites::default() };
    sites.image = values::site(fields.reader, image.span).filter(|it| !it.span.is_empty());
    let mut placement = place(&mut fields, &mut sites, is_square);
    let filters = fields.number("filters").map(|number| number as i32);
    placement.visible =
        filters.is_some_and(|bits| bits & (HIGH_QUALITY | STORY_MODE) == HIGH_QUALITY);
    let mut prop = Prop { art, ..Prop::default() };
    if kind.text == "animatedSprite" {
        prop.animations = json_animations(&mut fields, Psych);
    }
    let first = fields.text("firstAnimation");
    if is_whole {
        require_all(&mut fields, is_square);
    }
    fields.finish();
    values::keep_prefixed(loader, &mut prop.animations);
    placement.load(loader.first_size(&prop.art));
    let first = first.and_then(|name| values::find_written(loader, &prop, &name));
    for (index, animation) in prop.animations.iter().enumerate() {
        if (prop.playing.is_none() || first == Some(index))
            && loader.count(&prop.art, animation) > 0
        {
            prop.playing = Some(index);
            placement.offset = animation.offset.unwrap_or(placement.offset);
        }
    }
    if placement.scale != [1.0; 2] {
        placement.update_hitbox(loader.frame_size(&prop));
    }
    Some(StageItem { name, kind: ItemKind::Prop(prop), placement, sites })
}

fn place(fields: &mut Fields, sites: &mut Sites, is_square: bool) -> Placement {
    let mut placement = Placement::default();
    let [x, y] = &mut placement.position;
    sites.position = [values::number(fields, "x", x), values::number(fields, "y", y)];
    sites.scale = values::pair(fields, "scale", &mut placement.scale);
    sites.scroll = values::pair(fields, "scroll", &mut placement.scroll);
    values::number(fields, "alpha", &mut placement.alpha);
    values::number(fields, "angle", &mut placement.angle);
    placement.flip = ["flipX", "flipY"].map(|key| fields.flag(key).unwrap_or(false));
    placement.smooth = fields.flag("antialiasing").unwrap_or(true) && !is_square;
    let written = fields.text("color");
    let tint = written.and_then(|it| values::colour(fields.reader, &it, colour::parse_psych));
    placement.colour = tint.map_or(placement.colour, colour::tint);
    placement
}

fn require_all(fields: &mut Fields, is_square: bool) {
    use Severity::{Error, Warning};
    // The game reads no further in a prop that it does not show.
    if fields.object.get("filters").is_none() {
        return values::require(fields, Warning, "filters", "3", "the game never shows this prop");
    }
    if !is_square {
        values::require(fields, Error, "image", "\"name\"", "the game has nothing to draw");
    }
    values::require(fields, Error, "scroll", "[1, 1]", CRASHES);
    values::require(fields, Error, "color", "\"FFFFFF\"", CRASHES);
    values::require(fields, Warning, "name", "\"name\"", "no script can reach this prop");
    for key in ["x", "y"] {
        values::require(fields, Warning, key, "0", "the game puts this prop at 0");
    }
}
