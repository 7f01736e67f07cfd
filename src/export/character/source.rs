//! What a character is made from: another character, a sprite, or loose frames.

use super::painter::{self, Held};
use super::{Options, Outcome, names};
use crate::export::names::{of_sprite, safe};
use crate::export::{Error, Host, pack, words};
use crate::files::{self, Files, path};
use crate::formats::stated::{self, Stated};
use crate::formats::{self, Slot};
use crate::model::stage::{Role, StageEngine};
use crate::model::{
    Animation, Content, Facing, Frame, Image, ImageState, Matrix, Quad, Severity, Sprite, Timing,
    codes,
};
use crate::render::raster::alpha;
use crate::wording::quoted;
use std::collections::HashMap;
use std::rc::Rc;

/// The rate of frames that state none.
const FPS: f64 = 24.0;

/// The text files of the source's sprites, by their paths.
pub type Texts = HashMap<Rc<str>, Rc<files::Source>>;

/// A sprite, and its settings if it is a character.
#[derive(Clone)]
pub(super) struct Read {
    pub sprite: Rc<Sprite>,
    pub stated: Option<Stated>,
}

#[derive(Clone)]
pub(super) enum Art {
    Sprite(Box<Read>),
    Frames { name: String, survey: Rc<pack::Survey> },
}

/// What a character is made from.
#[derive(Clone)]
pub struct Source {
    pub(super) art: Art,
    /// The character that its engine shows on the game-over screen.
    /// One that was only found beside it may be the reason why it cannot be used.
    pub(super) death: Option<Result<Read, Error>>,
    pub(super) texts: Texts,
    /// The paths of the user's pictures for the icon.
    pub(super) pictures: Vec<String>,
    /// The names of the script files that go with it.
    pub(super) scripts: Vec<String>,
}

/// One animation of a source.
pub(super) struct Listed {
    pub name: String,
    pub frames: usize,
    /// For loose frames, the file of the first.
    pub image: Option<String>,
    /// Why its frames cannot be used.
    pub problem: Option<String>,
    /// It is a piece of other animations, as most symbols of an Animate atlas are.
    pub is_part: bool,
    /// Its words say nothing that could be trusted, so that it is not guessed at.
    pub is_ignored: bool,
}

impl Listed {
    /// Its name in the character when it is none of the game's poses.
    pub fn spare_name(&self) -> String {
        if self.is_part { String::new() } else { self.name.trim().replace(char::is_control, "_") }
    }

    /// Its name, with its file's where that is known.
    pub fn described(&self) -> String {
        let file = self.image.as_ref().map(|file| format!(" ({file})"));
        quoted(&self.name) + &file.unwrap_or_default()
    }
}

/// How a sprite must be read to become a [`Source`].
pub fn reading_options(slot: Option<Role>) -> formats::Options {
    let slot = match slot {
        None => Slot::Auto,
        Some(Role::Player) => Slot::Player,
        Some(Role::Opponent | Role::Girlfriend) => Slot::Opponent,
    };
    formats::Options { slot, on_stage: true, ..Default::default() }
}

impl Source {
    fn new(art: Art) -> Self {
        let (death, texts, pictures, scripts) = Default::default();
        Self { art, death, texts, pictures, scripts }
    }

    /// A character or any other sprite, read in full from `files` with [`reading_options`].
    pub fn of_sprite(files: &mut Files, sprite: Rc<Sprite>) -> Result<Self, Error> {
        let texts = texts(files, &sprite);
        let stem = path::stem(&sprite.path);
        let is_script = |file: &&Rc<str>| {
            path::stem(file) == stem && ["lua", "hx"].iter().any(|it| path::has_extension(file, it))
        };
        let beside = files.in_folder(path::folder(&sprite.path)).iter().filter(is_script);
        let scripts = beside.chain(files.named(&[stem, ".hxc"].concat()));
        let scripts = scripts.map(|file| path::name(file).to_owned()).collect();
        let art = Art::Sprite(Box::new(Read::new(files, sprite)?));
        Ok(Self { texts, scripts, ..Self::new(art) })
    }

    /// Loose frames. Those with `icon` in their names are the icon's faces.
    pub async fn of_frames(
        paths: &[String],
        options: &Options,
        host: &mut impl Host,
    ) -> Result<Self, Error> {
        let top = common_folder(paths);
        let is_icon = |file: &String| names::is_icon(path::without_extension(&file[top.len()..]));
        let (mut pictures, frames): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(is_icon);
        pictures.sort_by_key(|it| (names::face(path::stem(it)), path::stem(it).to_owned()));
        let cutting = pack::Cutting { anchor: options.anchor, ..Default::default() };
        let survey = Rc::new(pack::list(&frames, &cutting, "idle", host).await?);
        let name = safe(pack::folder_name(top), "character");
        Ok(Self { pictures, ..Self::new(Art::Frames { name, survey }) })
    }

    /// Where the character for its game-over screen would be, if it is a player that has one.
    pub fn death_path(&self) -> Option<String> {
        let Art::Sprite(read) = &self.art else { return None };
        let (file, stated) = (&read.sprite.path, read.stated.as_ref()?);
        let name = match stated.engine? {
            StageEngine::Codename => format!("{}.xml", stated.game_over.as_ref()?),
            StageEngine::Psych if self.is_player()? => format!("{}-dead.json", path::stem(file)),
            _ => return None,
        };
        Some(path::resolve(path::folder(file), &name)).filter(|it| *it != **file)
    }

    /// Adds that character, read for the player's slot. A broken one is refused if the user named
    /// it, and is otherwise listed as lost.
    pub fn add_death(
        &mut self,
        files: &mut Files,
        sprite: Rc<Sprite>,
        is_named: bool,
    ) -> Result<(), Error> {
        self.texts.extend(texts(files, &sprite));
        let read = Read::of_death(files, sprite);
        self.death = Some(if is_named { Ok(read?) } else { read });
        Ok(())
    }

    /// Gives it these pictures as its icon: up to three faces, or one strip of them.
    pub fn set_icon(&mut self, pictures: Vec<String>) {
        self.pictures = pictures;
    }

    fn sprite(&self) -> Option<&Read> {
        match &self.art {
            Art::Sprite(read) => Some(read),
            Art::Frames { .. } => None,
        }
    }

    /// Whether some pose's loose frames differ in size.
    pub(super) fn is_mixed(&self) -> bool {
        let Art::Frames { survey, .. } = &self.art else { return false };
        survey.sequences.iter().any(|it| it.layout == pack::FrameLayout::Mixed)
    }

    pub(super) fn stated(&self) -> Option<&Stated> {
        self.sprite()?.stated.as_ref()
    }

    pub(super) fn is_player(&self) -> Option<bool> {
        Some(self.sprite()?.sprite.abilities.routine.as_ref()?.is_player)
    }

    pub(super) fn bar_colour(&self) -> Option<[u8; 3]> {
        self.sprite()?.sprite.abilities.stance.as_ref()?.bar_colour.or(self.stated()?.bar_colour)
    }

    /// A character's own icon, but not the grey face that stands in for a missing one.
    pub(super) fn icon(&self) -> Option<&Sprite> {
        let icon = self.sprite()?.sprite.abilities.stance.as_ref()?.icon.as_ref()?;
        let frame = icon.animations.first()?.frame(0, Facing::SOUTH)?;
        let image = frame.quads().first()?.image.clone();
        let ends = ["/face.png", "/icon-face.png", "/face/icon.png"];
        let is_face = ends.iter().any(|end| image.path().ends_with(end));
        (image.is_drawable() && (!is_face || self.stated()?.icon == "face")).then_some(icon)
    }

    pub(super) fn name(&self) -> String {
        match &self.art {
            Art::Frames { name, .. } => name.clone(),
            Art::Sprite(read) if read.stated.is_none() => of_sprite(&read.sprite.path),
            Art::Sprite(read) => safe(stated::character_name(&read.sprite.path), "character"),
        }
    }

    pub(super) fn listed(&self) -> Vec<Listed> {
        let sprite = match &self.art {
            Art::Sprite(read) => &read.sprite,
            Art::Frames { survey, .. } => {
                let listed = |it: &pack::Sequence| Listed {
                    name: it.name.clone(),
                    frames: it.frames,
                    image: Some(it.first_file().into()),
                    problem: it.problem.clone(),
                    is_part: false,
                    is_ignored: false,
                };
                return survey.sequences.iter().map(listed).collect();
            }
        };
        // An Animate atlas lists its labels first. If it has any, they are its animations.
        let labels = sprite.facts.iter().find(|(label, _)| *label == "Labels");
        let labels = labels.and_then(|(_, count)| count.parse::<usize>().ok());
        let listed = |(index, it): (usize, &Animation)| {
            let is_part = labels.is_some_and(|count| index >= count);
            Listed {
                name: it.name.clone(),
                frames: it.count(),
                image: None,
                problem: None,
                is_part,
                is_ignored: names::is_icon(&it.name) || (is_part && labels != Some(0)),
            }
        };
        sprite.animations.iter().enumerate().map(listed).collect()
    }
}

impl Read {
    fn of_death(files: &mut Files, sprite: Rc<Sprite>) -> Result<Self, Error> {
        let read = Self::new(files, sprite)?;
        if read.stated.is_none() || read.sprite.find(names::DEATHS[0]).is_none() {
            let file = &read.sprite.path;
            return Err(Error::Refused(format!("{file} is not a character with a firstDeath")));
        }
        for animation in &read.sprite.animations {
            animation.frames(Facing::SOUTH).try_for_each(|frame| painter::validate(&frame))?;
        }
        Ok(read)
    }

    /// Refuses a sprite of which something is lost, since the result would lack it unnoticed.
    fn new(files: &mut Files, sprite: Rc<Sprite>) -> Result<Self, Error> {
        let stated = stated::stated(files, &sprite);
        let mut errors = sprite.diagnostics.iter().filter(|it| it.severity == Severity::Error);
        let is_empty = sprite.animations.iter().all(|it| it.count() == 0);
        let is_damaged = is_empty || stated.as_ref().is_some_and(|it| it.is_damaged);
        let lacks_sheet =
            sprite.diagnostics.iter().find(|it| it.code == codes::CHARACTER_MISSING_SHEET);
        if let Some(error) = lacks_sheet.or_else(|| errors.find(|_| is_damaged)) {
            let line = files.source(&error.path).map_or(1, |it| it.line(error.span.start));
            return Err(Error::Refused(format!("{}, line {line}: {}", error.path, error.message)));
        }
        let file = &sprite.path;
        Err(Error::Refused(if sprite.stage.is_some() || sprite.is_text() {
            format!("{file} is not a character, an atlas or an image")
        } else if is_empty {
            match sprite.lacking.first() {
                Some(sheet) => format!("{file} needs {sheet}, which is missing"),
                None => format!("{file} has no frames"),
            }
        } else if stated.as_ref().is_some_and(|it| it.scale.abs() < 0.001) {
            format!("{file} has a scale of 0, so it draws nothing")
        } else {
            return Ok(Self { sprite, stated });
        }))
    }
}

fn texts(files: &Files, sprite: &Sprite) -> Texts {
    sprite.texts.iter().filter_map(|it| Some((it.clone(), files.source(it)?.clone()))).collect()
}

/// The innermost folder that holds all these files.
fn common_folder(paths: &[String]) -> &str {
    let mut above = paths.first().into_iter().flat_map(|first| path::folders_above(first));
    above.find(|it| paths.iter().all(|file| path::is_within(file, it))).unwrap_or_default()
}

/// Decodes these of the loose frames, as a sprite whose pictures are held in memory.
pub(super) async fn load_frames(
    sequences: &[pack::Sequence],
    outcome: &mut Outcome,
    host: &mut impl Host,
) -> Result<(Rc<Sprite>, Held), Error> {
    let (mut held, mut images) = (Held::new(), HashMap::new());
    let mut animations = Vec::new();
    let art = pack::load(sequences, host).await?;
    note_mistakes(&art, outcome);
    for (artwork, sequence) in art.iter().zip(sequences) {
        let frames = Vec::from_iter(artwork.pictures.iter().map(|picture| {
            let image = images.entry(Rc::as_ptr(picture)).or_insert_with(|| {
                let image = Image::new(held.len().to_string().into(), ImageState::Unmeasured);
                held.insert(image.path().clone(), picture.clone());
                image
            });
            let (rect, frame) = (picture.area.to_rect(), artwork.frame.to_rect());
            let matrix = Matrix::translate(rect.x - frame.x, rect.y - frame.y);
            let content = Content::Quads(vec![Quad::new(image.clone(), rect, matrix)]);
            let (name, size) = (Rc::default(), [frame.w, frame.h]);
            Frame { name, size, origin: [0.0; 2], content, location: None }
        }));
        let timing = Timing::once(sequence.fps.unwrap_or(FPS));
        animations.push(Animation::new(sequence.name.clone(), timing, frames));
    }
    Ok((Rc::new(Sprite { animations, ..Sprite::default() }), held))
}

/// Drawing programs make it easy to export with the background on, or with every layer off.
fn note_mistakes(art: &[pack::Artwork], outcome: &mut Outcome) {
    let names = |test: fn(&pack::Artwork) -> bool| {
        let found = Vec::from_iter(art.iter().filter(|it| test(it)).map(|it| &*it.name));
        (!found.is_empty()).then(|| words::some(&found))
    };
    if let Some(names) = names(|it| it.pictures.iter().all(|picture| picture.area.is_empty())) {
        outcome.note(format!("Every frame of {names} is blank."));
    }
    let has_background = |it: &pack::Artwork| {
        it.pictures.first().is_some_and(|picture| {
            picture.area == it.frame && picture.values.iter().all(|&pixel| alpha(pixel) == 255)
        })
    };
    if let Some(names) = names(has_background) {
        outcome.note(format!(
            "Nothing is transparent in {names}, so the game will show a rectangle. Hide the background in your drawing program, and save the frames as PNG."
        ));
    }
}
