//! A character's health icon, found and cut as its engine does.

use super::build;
use super::loader::Loader;
use crate::formats::atlas::number;
use crate::formats::reader::Reader;
use crate::model::Sprite;
use crate::model::stage::{Placement, Prop, PropAnimation, PropArt, SheetKind, StageEngine};
use crate::syntax::xml::{Document, Element};
use std::rc::Rc;

/// The side of one face, in pixels.
const SIDE: f64 = 150.0;
/// The same for V-Slice's pixel art.
const PIXEL_SIDE: f64 = 32.0;

/// What a character file says of its icon. All but the name is V-Slice's alone.
#[derive(Default)]
pub struct IconRequest {
    pub name: String,
    pub is_pixel: bool,
    pub scale: Option<f64>,
    pub flip: bool,
}

/// An icon before it is scaled and centred.
struct Icon {
    prop: Prop,
    placement: Placement,
    /// How wide it is shown, if not at the placement's scale.
    width: Option<f64>,
}

/// See [`Stance::icon`](crate::model::stage::Stance::icon). A missing one is the engine's `face`.
pub fn read_icon(
    reader: &mut Reader,
    engine: StageEngine,
    request: &IconRequest,
) -> Option<Rc<Sprite>> {
    let loader = &mut Loader::new(reader, engine);
    let needs = loader.reader.need_count();
    let mut find = |name: &str| match engine {
        _ if loader.reader.need_count() > needs => None,
        StageEngine::Psych => psych(loader, name),
        StageEngine::VSlice => vslice(loader, name, request),
        StageEngine::Codename => codename(loader, name),
    };
    let Icon { prop, mut placement, width } = find(&request.name).or_else(|| find("face"))?;
    let size = loader.frame_size(&prop);
    placement.load(size);
    placement.position = size.map(|side| -side / 2.0);
    placement.scale = width.map_or(placement.scale, |width| [width / size[0].max(1.0); 2]);
    let sprite = build::prop(loader, &prop, &placement);
    loader.reader.measure_all();
    sprite.map(Rc::new)
}

/// The first of these images, cut into `cell`s or else into the nearest whole number of squares.
fn strip(loader: &mut Loader, names: &[String], cell: Option<f64>, faces: i32) -> Option<Prop> {
    let name = names.iter().find(|name| loader.exists(&PropArt::Image((*name).clone())))?;
    let [w, h] = loader.first_size(&PropArt::Image(name.clone()));
    let cell = cell.map_or([(w / (w / h).round().max(1.0)).floor(), h], |side| [side; 2]);
    let face = |index| PropAnimation { indices: vec![index], ..PropAnimation::default() };
    let (art, animations) = (PropArt::Grid(name.clone(), cell), (0..faces).map(face).collect());
    Some(Prop { art, animations, playing: Some(0), ..Prop::default() })
}

fn psych(loader: &mut Loader, name: &str) -> Option<Icon> {
    let prop = strip(loader, &[format!("icons/{name}"), format!("icons/icon-{name}")], None, 2)?;
    let placement = Placement { smooth: !name.ends_with("-pixel"), ..Placement::default() };
    Some(Icon { prop, placement, width: None })
}

fn vslice(loader: &mut Loader, name: &str, request: &IconRequest) -> Option<Icon> {
    let name = format!("icons/icon-{name}");
    let art = PropArt::Sheet(name.clone(), SheetKind::Sparrow);
    let prop = if loader.exists(&art) {
        let face = |prefix: &str| PropAnimation {
            prefix: Some(prefix.into()),
            fps: 24.0,
            looping: true,
            ..PropAnimation::default()
        };
        let animations = ["idle", "losing", "winning"].map(face).into();
        Prop { art, animations, playing: Some(0), ..Prop::default() }
    } else {
        strip(loader, &[name], Some(if request.is_pixel { PIXEL_SIDE } else { SIDE }), 3)?
    };
    let placement = Placement {
        smooth: !request.is_pixel,
        flip: [request.flip, false],
        ..Placement::default()
    };
    Some(Icon { prop, placement, width: Some(SIDE * request.scale.unwrap_or(1.0)) })
}

fn codename(loader: &mut Loader, name: &str) -> Option<Icon> {
    let (folder, own) = (format!("icons/{name}"), format!("icons/{name}/icon"));
    let mut prop = strip(loader, &[folder.clone(), own.clone()], None, 3)?;
    let data = loader.places.find(loader.reader, &folder, &[("/data.xml", ())], |_, _, ()| true);
    let data = data.and_then(|found| loader.reader.text_if_readable(&found.file));
    let document = data.as_ref().and_then(|source| Document::read(loader.reader, source));
    let root = document.as_ref().and_then(Document::root);
    let text =
        |element: Option<Element>, name| Some(element?.attribute(name)?.value().into_owned());
    let number = |element, name| Some(number::float(&text(element, name)?)?.0);
    let is = |element, name, value| text(element, name).map(|it| it.eq_ignore_ascii_case(value));
    let art = PropArt::Sheet(own, SheetKind::Sparrow);
    if let Some(root) = root.filter(|_| loader.exists(&art)) {
        let face = |face: &str| {
            let is_own = |it: &Element| {
                it.name() == "anim" && text(Some(*it), "name").as_deref() == Some(face)
            };
            let own = root.children().find(is_own);
            PropAnimation {
                prefix: text(own, "anim").or(Some(face.into())),
                fps: number(own, "fps").unwrap_or(24.0),
                looping: is(own, "looped", "true").or(is(own, "loop", "true")).unwrap_or(false),
                ..PropAnimation::default()
            }
        };
        prop = Prop { art, animations: ["neutral", "losing", "winning"].map(face).into(), ..prop };
    }
    let scale = number(root, "scale");
    let placement = Placement {
        smooth: is(root, "antialiasing", "true").unwrap_or(true),
        flip: [is(root, "facing", "left").unwrap_or(false), false],
        scale: [scale.unwrap_or(1.0); 2],
        ..Placement::default()
    };
    Some(Icon { prop, placement, width: scale.is_none().then_some(SIDE) })
}
