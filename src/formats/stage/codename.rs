//! Codename Engine's `data/stages/NAME.xml`.

use super::attributes::{self, PROP_ATTRIBUTES, SLOT_ATTRIBUTES};
use super::loader::Loader;
use super::{colour, defaults, values};
use crate::files::{Access, Source, path};
use crate::formats::atlas::{AtlasReader, number};
use crate::formats::character::{Tag, xml_animation};
use crate::model::stage::StageEngine::Codename;
use crate::model::stage::{
    Dance, ItemKind, Placement, Prop, PropAnimation, PropArt, Role, SheetKind, Sites, Stage,
    StageItem, StageSlot,
};
use crate::model::{Diagnostic, codes, limits};
use crate::syntax::encoding;
use crate::syntax::xml::{Document, Element};
use crate::wording::listed;

const ROOT_ATTRIBUTES: &[&str] = &["zoom", "folder", "name", "startCamPosX", "startCamPosY"];
/// The names of each role's element.
const SLOT_NAMES: [&[&str]; 3] =
    [&["dad", "opponent"], &["boyfriend", "bf", "player"], &["girlfriend", "gf"]];

pub fn parse(loader: &mut Loader, source: &Source) -> Option<Stage> {
    let document = Document::read(loader.reader, source)?;
    encoding::check(loader.reader, source, document.declared_utf16(source));
    loader.reader.links().is_unknown |= document.is_broken || document.root().is_none();
    let Some(root) = document.root() else {
        return (!document.is_broken).then(|| loader.reader.report(values::no_data())).and(None);
    };
    let mut stage = defaults::empty(Codename);
    let reading = &mut AtlasReader::new(loader.reader, source);
    let mut tag = Tag::new(reading, root, ROOT_ATTRIBUTES);
    stage.folder = tag.text("folder").unwrap_or_default().text;
    stage.zoom_site = attributes::number(&mut tag, "zoom", &mut stage.zoom);
    let opening = ["startCamPosX", "startCamPosY"].map(|name| tag.number(name));
    stage.opening = (opening != [None; 2]).then(|| opening.map(Option::unwrap_or_default));
    loader.places.folder.clone_from(&stage.folder);
    // Ranges of indices make a short file ask for many frames.
    let mut room = limits::FRAMES + 1;
    for element in elements(root).take(2 * limits::PROPS) {
        let item = match element.name() {
            "sprite" | "spr" | "sparrow" | "box" | "solid" => {
                prop(loader, source, element, &mut room)
            }
            _ => slot(loader, source, element),
        };
        let Some(item) = item else { continue };
        if item.slot().is_some() {
            stage.items.retain(|it| it.slot().is_none() || it.name != item.name);
        }
        stage.items.push(item);
    }
    for role in defaults::ORDER {
        if stage.slot(role).is_none() {
            stage.items.push(defaults::slot(Codename, role));
        }
    }
    stage.zooms_about_scroll =
        stage.items.iter().any(|it| it.placement.zoom_factor != 1.0) && !has_first_api(loader);
    let extension =
        elements(root).find(|it| ["use-extension", "extension", "ext"].contains(&it.name()));
    if let Some(element) = extension {
        loader.reader.report(super::script::not_run("this extension", element.span()));
    }
    Some(stage)
}

/// The elements that the game reads at its usual settings, back to front.
pub fn elements(root: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    root.children().flat_map(|child| {
        let is_wrapper = child.name() == "high-memory";
        child.children().filter(move |_| is_wrapper).chain((!is_wrapper).then_some(child))
    })
}

/// Whether the mod asks for the first version of the engine's API, which zooms differently.
fn has_first_api(loader: &mut Loader) -> bool {
    let wanted = path::child(&loader.places.top, "data/config/modpack.ini");
    let is_web = loader.reader.files().access() == Access::Web;
    let file = loader.reader.find_in_place(&wanted).filter(|_| !is_web);
    file.and_then(|(file, _)| loader.reader.text_if_readable(&file)).is_some_and(|source| {
        let mut settings = source.text.lines().filter_map(|line| line.split_once('='));
        let version = settings.find(|(key, _)| key.trim().ends_with("API_VERSION"));
        version.and_then(|(_, value)| number::integer(value)).is_some_and(|(it, _)| it < 2)
    })
}

/// Whether an element has all of these attributes. If not, reports that the game skips it.
fn has_all(loader: &mut Loader, element: Element, names: &[&str]) -> bool {
    let absent = Vec::from_iter(names.iter().filter(|name| element.attribute(name).is_none()));
    if !absent.is_empty() && !element.is_damaged() {
        let absent = listed(absent.iter().map(|name| name.to_string()));
        let message = format!("this {} has no {absent}, so the game leaves it out", element.name());
        let error = Diagnostic::error(codes::STAGE_MISSING_FIELD, element.span(), message);
        loader.reader.report(error.help(["add ", &absent].concat()));
    }
    absent.is_empty()
}

fn slot(loader: &mut Loader, source: &Source, element: Element) -> Option<StageItem> {
    let role_of = |name: &str| SLOT_NAMES.iter().position(|names| names.contains(&name));
    let mut item = if ["character", "char"].contains(&element.name()) {
        has_all(loader, element, &["name"]).then_some(())?;
        let name = element.attribute("name")?.value().into_owned();
        let role = Role::ALL.into_iter().find(|&role| SLOT_NAMES[role as usize][0] == name);
        let slot = StageSlot { role, is_player: false, camera: [0.0; 2], camera_lead: [0.0; 2] };
        let (placement, sites) = Default::default();
        StageItem { name, kind: ItemKind::Slot(slot), placement, sites }
    } else {
        defaults::slot(Codename, Role::ALL[role_of(element.name())?])
    };
    let reading = &mut AtlasReader::new(loader.reader, source);
    let mut tag = Tag::new(reading, element, SLOT_ATTRIBUTES);
    item.sites = attributes::place(&mut tag, &mut item.placement);
    if let ItemKind::Slot(slot) = &mut item.kind {
        let flips = ["flip", "flipX"].map(|name| tag.flag(name));
        slot.is_player =
            flips.into_iter().flatten().reduce(|a, b| a || b).unwrap_or(slot.is_player);
        slot.camera_lead = defaults::camera_lead(slot.is_player);
        let [x, y] = &mut slot.camera;
        item.sites.camera = [("camxoffset", x), ("camyoffset", y)]
            .map(|(name, value)| attributes::number(&mut tag, name, value));
    }
    attributes::properties(loader.reader, source, element, &mut item.placement, &mut item.sites);
    Some(item)
}

fn prop(
    loader: &mut Loader,
    source: &Source,
    element: Element,
    room: &mut usize,
) -> Option<StageItem> {
    let is_filled = ["box", "solid"].contains(&element.name());
    let needed: &[_] = if is_filled { &["name", "width", "height"] } else { &["name", "sprite"] };
    has_all(loader, element, needed).then_some(())?;
    let (mut placement, mut sites) = (Placement::default(), Sites::default());
    let art = art(loader, source, element, &mut placement, &mut sites)?;
    let first = loader.first_size(&art);
    if element.name() != "solid" {
        placement.load(first);
    }
    let reading = &mut AtlasReader::new(loader.reader, source);
    let mut tag = Tag::new(reading, element, PROP_ATTRIBUTES);
    let name = tag.text("name")?.text;
    let placed = attributes::place(&mut tag, &mut placement);
    let scale = [0, 1].map(|axis| placed.scale[axis].clone().or(sites.scale[axis].take()));
    sites = Sites { image: sites.image, scale, ..placed };
    attributes::graphic_size(&mut tag, first, &mut placement, &mut sites);
    placement.flip = ["flipX", "flipY"].map(|name| tag.flag(name).unwrap_or(false));
    placement.smooth = tag.flag("antialiasing").unwrap_or(true);
    if tag.flag("updateHitbox") == Some(true) && element.name() != "solid" {
        placement.update_hitbox(first);
    }
    let every = tag.number("interval").or(tag.number("beatInterval")).unwrap_or(2.0).trunc();
    let tint = tag.text("color").filter(|_| !is_filled);
    let tint = tint.and_then(|it| values::colour(loader.reader, &it, colour::parse));
    placement.colour = tint.map_or(placement.colour, colour::tint);
    attributes::properties(loader.reader, source, element, &mut placement, &mut sites);
    let mut prop = Prop { art, ..Prop::default() };
    if !is_filled {
        animate(&mut AtlasReader::new(loader.reader, source), element, &mut prop, every, room);
    }
    for animation in &mut prop.animations {
        animation.shift =
            placement.linear().apply(animation.offset.unwrap_or_default().map(|it| -it));
    }
    Some(StageItem { name, kind: ItemKind::Prop(prop), placement, sites })
}

/// A `solid` is one pixel, which this stretches to its size.
fn art(
    loader: &mut Loader,
    source: &Source,
    element: Element,
    placement: &mut Placement,
    sites: &mut Sites,
) -> Option<PropArt> {
    let reading = &mut AtlasReader::new(loader.reader, source);
    let mut tag = Tag::new(reading, element, &[]);
    if !["box", "solid"].contains(&element.name()) {
        let image = tag.text("sprite")?;
        sites.image = values::site(loader.reader, image.span);
        return Some(PropArt::Sheet(image.text, SheetKind::Auto));
    }
    let mut size = [0.0; 2];
    let [width, height] = &mut size;
    let size_sites = [("width", width), ("height", height)]
        .map(|(name, value)| attributes::number(&mut tag, name, value));
    let (size, fill) = (size.map(f64::trunc), tag.text("color"));
    let fill = fill.and_then(|it| values::colour(loader.reader, &it, colour::parse));
    if element.name() == "box" {
        return Some(PropArt::Solid(size, fill.unwrap_or([255; 4])));
    }
    (placement.scale, sites.scale) = (size, size_sites);
    placement.update_hitbox([1.0; 2]);
    Some(PropArt::Solid([1.0; 2], fill.unwrap_or([255; 4])))
}

fn animate(
    reading: &mut AtlasReader,
    element: Element,
    prop: &mut Prop,
    every: f64,
    room: &mut usize,
) {
    let kind_of = |element: Element| {
        let written = element.attribute("type")?.value().trim().to_ascii_lowercase();
        let written = written.strip_prefix("on").unwrap_or(&written);
        ["loop", "beat", "none"].into_iter().find(|kind| *kind == written)
    };
    let usual = kind_of(element).unwrap_or("loop");
    let mut kinds = Vec::new();
    for child in element.children().filter(|it| it.name() == "anim").take(limits::ANIMATIONS) {
        let Some(animation) = xml_animation(reading, child, *room) else { continue };
        *room -= animation.indices.len();
        prop.animations.push(animation);
        kinds.push(kind_of(child).unwrap_or(usual));
    }
    if prop.animations.is_empty() {
        let (name, looping) = ("idle".into(), usual == "loop");
        prop.animations.push(PropAnimation {
            name,
            fps: 24.0,
            looping,
            ..PropAnimation::default()
        });
        kinds.push(usual);
    }
    prop.playing = kinds.iter().rposition(|&kind| kind == "loop");
    let mut steps = Vec::from_iter((0..kinds.len()).filter(|&index| kinds[index] == "beat"));
    // A dance of one step would be left to finish, but this engine starts it again.
    if steps.len() == 1 && usual == "beat" {
        steps.push(steps[0]);
    }
    prop.dance = (!steps.is_empty()).then_some(Dance { every: every.max(1.0), steps });
}
