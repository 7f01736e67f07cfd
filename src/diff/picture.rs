//! The picture of a change: before, after and their difference, side by side under a caption.

use super::art::{self, Art};
use super::parts::Part;
use super::sprites::Finding;
use super::{Both, Change, Comparison, Side, Version, words};
use crate::export::{Error, File, encode_png, safe_name, sign, sprite_name};
use crate::files::path;
use crate::model::stage::SCREEN;
use crate::model::{Content, Facing, Frame, Matrix, Rect, Sprite};
use crate::playback::Pace;
use crate::render::raster::{self, Area, Pixel, Pixmap, over};
use crate::render::{Command, Overlay, Pen};
use crate::scene::{Figure, Instance, Scene};
use std::rc::Rc;

/// Small art is enlarged by whole pixels up to this side, and large art shrunk to the next.
const SMALL_SIDE: f64 = 256.0;
const LARGE_SIDE: f64 = 640.0;
const NARROWEST: i64 = 200;
const GAP: i64 = 12;
const FONT_SIZE: f64 = 16.0;
/// The width of a character and the height of a line.
const PITCH: [i64; 2] = [9, 22];
const MOST_LINES: usize = 12;
const PAPER: Pixel = 0xFF22_1C1A;
const CHECKS: [Pixel; 2] = [0xFF9A_9490, 0xFF8C_8682];
const BLACK: Pixel = 0xFF00_0000;
const MARK: Pixel = 0xFFD0_30FF;
const INK: [u8; 4] = [0xE6, 0xE8, 0xED, 0xFF];
const QUIET_INK: [u8; 4] = [0xA0, 0xA7, 0xB6, 0xFF];

/// What one side shows.
enum Subject {
    Frame { frame: Frame, hitbox: Option<Rect>, label: String },
    Stage(Box<Scene>),
}

/// The art's draw list, its guides and its label.
type SidePlan = (Vec<Command>, Vec<Command>, String);

/// A picture whose art has yet to be decoded.
struct Plan {
    /// For each side that has the part.
    sides: Both<Option<SidePlan>>,
    panel: Area,
    smooth: bool,
    is_text: bool,
}

impl<S: Side> Comparison<'_, S> {
    /// Writes a picture for each finding, and gives its changes the name.
    pub(super) async fn draw_pictures(
        &mut self,
        versions: Both<Option<&Version>>,
        parts: &Both<Vec<Part>>,
        findings: &mut [Finding],
    ) -> Result<(), Error> {
        let sprites = versions.map(|version| version.map(|it| &it.sprite));
        let first = self.options.first_frame;
        let plans = Vec::from_iter(findings.iter().map(|it| Plan::of(it, sprites, parts, first)));
        let mut art = [0, 1].map(|side| {
            Art::new(plans.iter().filter_map(|plan| Some(plan.sides[side].as_ref()?.0.clone())))
        });
        for (plan, Finding { changes, .. }) in plans.iter().zip(findings) {
            let mut layers = [None, None];
            for (side, own) in plan.sides.iter().enumerate() {
                let Some((list, ..)) = own else { continue };
                match art[side].load(list, &mut self.sides[side]).await {
                    Ok(()) => layers[side] = Some(art[side].draw(list, plan.panel, plan.smooth)),
                    Err(Error::Refused(reason)) => {
                        self.found.problems.push(super::Problem::new(&changes[0].path, reason));
                    }
                    Err(error) => return Err(error),
                }
            }
            let picture = plan.compose(layers, changes);
            let name = format!("{}.diff.png", self.picture_names.claim(&file_stem(&changes[0])));
            let mut bytes = encode_png(&picture)?;
            sign(&mut bytes, "image/png");
            let file = File::still(name.clone(), "image/png", picture.area);
            self.sides[1].write(File { group: name.clone(), ..file }, bytes).await?;
            changes.iter_mut().for_each(|change| change.picture = Some(name.clone()));
        }
        Ok(())
    }
}

fn file_stem(Change { sprite, animation, .. }: &Change) -> String {
    let stem = sprite_name(sprite);
    animation.as_ref().map_or(stem.clone(), |it| format!("{stem}-{}", safe_name(it, "animation")))
}

impl Plan {
    fn of(
        finding: &Finding,
        sprites: Both<Option<&Rc<Sprite>>>,
        parts: &Both<Vec<Part>>,
        first: usize,
    ) -> Self {
        let telling = finding.changes.iter().rfind(|change| change.example.is_some());
        let example = telling.and_then(|change| change.example).unwrap_or_default();
        let facing = telling.and_then(|change| Facing::from_digit(*change.facings.first()?));
        let is_whole = finding.parts == [None; 2];
        let subjects = [0, 1].map(|side| {
            let sprite = sprites[side]?;
            let part = match finding.parts[side] {
                None if is_whole => {
                    parts[side].get(sprite.start).filter(|_| sprite.stage.is_none())
                }
                index => Some(&parts[side][index?]),
            };
            let frame = part.and_then(|it| Subject::frame(it, example[side], facing, first));
            frame.or_else(|| Subject::stage(sprite))
        });
        let bounds = subjects.iter().flatten().map(Subject::bounds).reduce(Rect::union);
        let bounds = bounds.filter(|it| (it.w + it.h).is_finite()).unwrap_or_default();
        let side = bounds.w.max(bounds.h).max(1.0);
        let scale = (SMALL_SIDE / side).floor().clamp(1.0, 16.0).min(LARGE_SIDE / side);
        let [w, h] = [bounds.w, bounds.h].map(|side| (side * scale).ceil() as i64 + 2 * GAP);
        let panel = Area::sized(w.max(NARROWEST), h);
        let x = panel.w as f64 / 2.0 - (bounds.x + bounds.w / 2.0) * scale;
        let view =
            Matrix([scale, 0.0, 0.0, scale, x.round(), (GAP as f64 - bounds.y * scale).round()]);
        let sides = subjects.map(|subject| subject.map(|it| it.lists(view)));
        let is_text = sprites.iter().flatten().any(|sprite| sprite.is_text());
        Self { sides, panel, smooth: scale < 2.0, is_text }
    }

    fn compose(&self, layers: Both<Option<Pixmap>>, changes: &[Change]) -> Pixmap {
        let mut panels = Vec::new();
        for (side, title) in ["Before", "After"].into_iter().enumerate() {
            let mut panel = self.backdrop();
            let (Some(layer), Some((_, guides, label))) = (&layers[side], &self.sides[side]) else {
                panel.values.fill(over(0x18FF_FFFF, PAPER));
                panels.push((format!("{title}: nothing"), panel));
                continue;
            };
            lay(&mut panel, layer);
            lay(&mut panel, &drawn(guides, self.panel));
            panels.push((format!("{title}{label}"), panel));
        }
        if let [Some(old), Some(new)] = &layers
            && old != new
        {
            let mark = |(&old, &new): (&Pixel, &Pixel)| match old == new {
                true => over(new & 0xFF_FFFF | (new >> 26) << 24, BLACK),
                false => MARK,
            };
            let values = old.values.iter().zip(&new.values).map(mark).collect();
            panels.push(("Difference".into(), Pixmap { area: self.panel, values }));
        }
        let pitch = self.panel.w + GAP;
        let width = pitch * panels.len() as i64 + GAP;
        let lines = caption(changes, ((width - 2 * GAP) / PITCH[0]) as usize);
        let top = GAP + (lines.len() as i64 + 1) * PITCH[1] + GAP / 2;
        let mut picture = Pixmap::new(Area::sized(width, top + self.panel.h + GAP));
        picture.values.fill(PAPER);
        let mut text = Vec::new();
        for (row, line) in (1..).zip(&lines) {
            write(&mut text, line, [GAP, row * PITCH[1] + GAP / 3], INK);
        }
        for (column, (title, panel)) in (0..).zip(&panels) {
            picture.paste(panel, GAP + column * pitch, top);
            let title = String::from_iter(title.chars().take((pitch / PITCH[0]) as usize));
            write(&mut text, &title, [GAP + column * pitch, top - GAP / 2], QUIET_INK);
        }
        let text = drawn(&text, Area::sized(width, top));
        lay(&mut picture, &text);
        picture
    }

    fn backdrop(&self) -> Pixmap {
        let Area { w, h, .. } = self.panel;
        let check = |at: i64| CHECKS[((at % w / GAP + at / w / GAP) % 2) as usize];
        let values = (0..w * h).map(|at| if self.is_text { BLACK } else { check(at) }).collect();
        Pixmap { area: self.panel, values }
    }
}

impl Subject {
    fn frame(part: &Part, index: usize, facing: Option<Facing>, first: usize) -> Option<Self> {
        let animation = part.animation()?;
        let index = index.min(animation.count().checked_sub(1)?);
        let frame = animation.frame(index, facing.unwrap_or_default())?.into_owned();
        let number = (animation.count() > 1).then(|| format!(", frame {}", index + first));
        let side = facing.map(|facing| format!(", {}", words::facing(facing)));
        let label = number.into_iter().chain(side).collect();
        Some(Self::Frame { frame, hitbox: animation.hitbox, label })
    }

    fn stage(sprite: &Rc<Sprite>) -> Option<Self> {
        sprite.stage.as_ref()?;
        let mut scene = Scene::new(Instance::new(Figure::of(sprite.clone()), Pace::default()));
        scene.set_stage(Default::default(), Default::default());
        scene.ease(f64::INFINITY);
        Some(Self::Stage(Box::new(scene)))
    }

    fn bounds(&self) -> Rect {
        let Self::Frame { frame, hitbox, .. } = self else { return Rect::sized(SCREEN) };
        let hitbox = hitbox.map(|hitbox| frame.placement().bounds(hitbox));
        hitbox.into_iter().fold(frame.bounds(), Rect::union)
    }

    fn lists(self, view: Matrix) -> (Vec<Command>, Vec<Command>, String) {
        let mut guides = Vec::new();
        match self {
            Self::Frame { frame, hitbox, label } => {
                let mut pen = Pen { list: &mut guides, width: 2.0 };
                let overlays = [Overlay::Hitbox, Overlay::Origin];
                if !matches!(frame.content, Content::Grid(_)) {
                    pen.guides(&overlays, &frame, hitbox, frame.placement().then(view));
                }
                // A hitbox's tint would hide a change of colour.
                guides.retain(|command| !matches!(command, Command::Fill { .. }));
                (art::list(&frame, view), guides, label)
            }
            Self::Stage(scene) => {
                let screen = view.bounds(Rect::sized(SCREEN));
                (scene.now().draw_stage(view, screen, 1.0), guides, String::new())
            }
        }
    }
}

/// The sprite's name, and then each message, broken into lines of at most `width` characters.
fn caption(changes: &[Change], width: usize) -> Vec<String> {
    let Change { sprite, animation, .. } = &changes[0];
    let name = path::name(sprite);
    let title = animation.as_ref().map_or(name.into(), |it| format!("{name}: {it}"));
    let mut lines = Vec::<String>::new();
    for text in [title].into_iter().chain(changes.iter().map(|it| format!("- {}", it.message))) {
        for (index, word) in text.split(' ').enumerate() {
            let fits = |line: &&mut String| line.chars().count() + word.chars().count() < width;
            match lines.last_mut().filter(|line| index > 0 && fits(line)) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(format!("{}{word}", if index > 0 { "  " } else { "" })),
            }
        }
    }
    lines.truncate(MOST_LINES);
    lines
}

/// Adds a line of text whose baseline starts at (x, y).
fn write(list: &mut Vec<Command>, text: &str, [x, y]: [i64; 2], colour: [u8; 4]) {
    list.extend((0..).zip(text.chars()).filter(|it| it.1 != ' ').map(|(place, character)| {
        let at = [(x + place * PITCH[0]) as f64, y as f64];
        Command::Glyph { character, at, size: FONT_SIZE, colour }
    }));
}

/// Draws a list that has no images.
fn drawn(list: &[Command], area: Area) -> Pixmap {
    let mut canvas = Pixmap::new(area);
    raster::draw(&mut canvas, list, true, &|_, _| None, &Default::default());
    canvas
}

/// Draws a layer over the first rows of a picture of its width.
fn lay(picture: &mut Pixmap, layer: &Pixmap) {
    picture
        .values
        .iter_mut()
        .zip(&layer.values)
        .for_each(|(under, &top)| *under = over(top, *under));
}
