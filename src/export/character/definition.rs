//! Writes a character file in each engine's words.

use super::draft::{Draft, Pose};
use super::icon::IconSettings;
use super::names;
use crate::export::words;
use crate::formats::stated::{Extra, json_string};
use crate::model::stage::{Role, StageEngine};
use quick_xml::escape::escape;

/// Psych holds a pose this many times as long as its file says.
const PSYCH_HOLD: f64 = 1.1;

/// An atlas that a character file names.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// Its path in the folder of characters' images, without an ending.
    pub name: String,
    pub is_animate: bool,
}

/// How a character file asks for a pose's frames.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    pub prefix: String,
    pub indices: Vec<i32>,
    pub is_label: bool,
    pub flip: [bool; 2],
    /// The index of the sheet that V-Slice is told of.
    pub sheet: usize,
}

#[derive(Clone)]
pub struct Entry<'a> {
    pub pose: &'a Pose,
    pub selection: Selection,
    pub offset: [f64; 2],
}

/// All that a character file holds.
#[derive(Clone)]
pub struct Definition<'a> {
    pub engine: StageEngine,
    pub draft: &'a Draft,
    pub sheets: Vec<Sheet>,
    pub scale: f64,
    pub position: [f64; 2],
    pub camera: [f64; 2],
    pub icon: &'a IconSettings,
    /// The character that Codename shows on the game-over screen.
    pub game_over: Option<String>,
    pub entries: Vec<Entry<'a>>,
}

/// The members of a JSON object, or the attributes of an element.
#[derive(Default)]
struct Fields(Vec<(String, String)>);

impl Fields {
    fn add(&mut self, key: &str, value: impl ToString) -> &mut Self {
        self.add_if(true, key, value)
    }

    fn add_if(&mut self, is_wanted: bool, key: &str, value: impl ToString) -> &mut Self {
        self.0.extend(is_wanted.then(|| (key.into(), value.to_string())));
        self
    }

    fn extras(&mut self, extras: &[Extra]) -> &mut Self {
        for Extra { key, value } in extras {
            self.add_if(self.0.iter().all(|(own, _)| own != key), key, value);
        }
        self
    }

    fn members(&self) -> Vec<String> {
        self.0.iter().map(|(key, value)| format!("{}: {value}", json_string(key))).collect()
    }

    fn object(&self) -> String {
        format!("{{ {} }}", self.members().join(", "))
    }

    /// A whole file, with these animations last.
    fn file(&mut self, animations: impl Iterator<Item = String>) -> String {
        let lines = Vec::from_iter(animations).join(",\n\t\t");
        self.add("animations", format!("[\n\t\t{lines}\n\t]"));
        format!("{{\n\t{}\n}}\n", self.members().join(",\n\t"))
    }

    fn attributes(&self) -> String {
        self.0.iter().map(|(key, value)| format!(" {key}=\"{}\"", escape(value))).collect()
    }
}

fn list<T: ToString>(items: &[T]) -> String {
    format!("[{}]", Vec::from_iter(items.iter().map(T::to_string)).join(", "))
}

impl Definition<'_> {
    pub fn text(&self) -> String {
        match self.engine {
            StageEngine::Psych => self.psych(),
            StageEngine::VSlice => self.vslice(),
            StageEngine::Codename => self.codename(),
        }
    }

    fn is_player(&self) -> bool {
        self.draft.role == Role::Player
    }

    fn asset_path(&self, sheet: usize) -> String {
        ["characters/", &self.sheets[sheet].name].concat()
    }

    fn psych(&self) -> String {
        let draft = self.draft;
        let sheets = Vec::from_iter((0..self.sheets.len()).map(|at| self.asset_path(at)));
        let animation = |Entry { pose, selection, offset }: &Entry| {
            Fields::default()
                .add("anim", json_string(&pose.name))
                .add("name", json_string(&selection.prefix))
                .add("fps", pose.fps)
                .add("loop", pose.looping)
                .add("indices", list(&selection.indices))
                .add("offsets", list(offset))
                .extras(&pose.stated.extras)
                .object()
        };
        Fields::default()
            .add("image", json_string(&sheets.join(",")))
            .add("scale", self.scale)
            .add("position", list(&self.position))
            .add("camera_position", list(&self.camera))
            .add("flip_x", draft.flip)
            .add("no_antialiasing", !draft.smooth)
            .add("sing_duration", words::number(draft.sing_steps / PSYCH_HOLD, 3))
            .add("healthicon", json_string(&self.icon.name))
            .add("healthbar_colors", list(&self.icon.bar_colour))
            .add("_editor_isPlayer", self.is_player())
            .extras(&draft.stated.extras)
            .file(self.entries.iter().map(animation))
    }

    fn vslice(&self) -> String {
        let (draft, stated) = (self.draft, &self.draft.stated);
        let kind =
            |sheet: usize| if self.sheets[sheet].is_animate { "animateatlas" } else { "sparrow" };
        let animation = |Entry { pose, selection, offset }: &Entry| {
            let Selection { prefix, indices, is_label, flip, sheet } = selection;
            Fields::default()
                .add("name", json_string(&pose.name))
                .add("prefix", json_string(prefix))
                .add_if(self.sheets[*sheet].is_animate && !is_label, "animType", "\"symbol\"")
                .add_if(*sheet > 0, "assetPath", json_string(&self.asset_path(*sheet)))
                .add_if(kind(*sheet) != kind(0), "renderType", json_string(kind(*sheet)))
                .add("frameRate", pose.fps)
                .add("looped", pose.looping)
                .add_if(!indices.is_empty(), "frameIndices", list(indices))
                .add_if(flip[0], "flipX", true)
                .add_if(flip[1], "flipY", true)
                .add("offsets", list(offset))
                .extras(&pose.stated.extras)
                .object()
        };
        let has = |name: &&String| self.entries.iter().any(|it| it.pose.name == **name);
        let start = stated.start.as_ref().filter(has).unwrap_or(&draft.poses[draft.idle()].name);
        let icon = Fields::default()
            .add("id", json_string(&self.icon.name))
            .add("isPixel", self.icon.is_pixel)
            .add_if(self.icon.scale != 1.0, "scale", self.icon.scale)
            .object();
        let settings = Fields::default()
            .add("swfMode", stated.plays_clips)
            .add(
                "applyStageMatrix",
                stated.applies_stage_matrix && stated.engine == Some(self.engine),
            )
            .object();
        // The game has no word for the slot. Spritescope reads this one where the poses mislead.
        let is_players = |it: &Entry| names::is_miss(&it.pose.name) || it.pose.name == "firstDeath";
        let seems_player =
            self.entries.iter().any(is_players) && !draft.name.ends_with("-opponent");
        let several = if self.sheets.len() > 1 { "multi" } else { "" };
        let name = stated.extras.iter().find(|it| it.key == "name").map(|it| it.value.clone());
        Fields::default()
            .add("version", "\"1.0.0\"")
            .add("name", name.unwrap_or_else(|| json_string(&draft.name)))
            .add("renderType", json_string(&[several, kind(0)].concat()))
            .add("assetPath", json_string(&self.asset_path(0)))
            .add_if(self.sheets.iter().any(|it| it.is_animate), "atlasSettings", settings)
            .add("scale", self.scale)
            .add("offsets", list(&self.position))
            .add("cameraOffsets", list(&self.camera))
            .add("flipX", draft.flip)
            .add("isPixel", !draft.smooth)
            .add_if(seems_player != self.is_player(), "isPlayer", self.is_player())
            .add("singTime", words::number(draft.sing_steps, 3))
            .add("danceEvery", draft.dance_every.unwrap_or(1.0))
            .add("startingAnimation", json_string(start))
            .add("healthIcon", icon)
            .extras(&stated.extras)
            .file(self.entries.iter().map(animation))
    }

    fn codename(&self) -> String {
        let (draft, first) = (self.draft, &self.sheets[0]);
        let animation = |Entry { pose, selection, offset }: &Entry| {
            let attributes = Fields::default()
                .add("name", &pose.name)
                .add("anim", &selection.prefix)
                .add_if(selection.is_label, "label", true)
                .add("fps", words::number(pose.fps, 3))
                .add("loop", pose.looping)
                .add("x", offset[0])
                .add("y", offset[1])
                .add_if(!selection.indices.is_empty(), "indices", ranges(&selection.indices))
                .extras(&pose.stated.extras)
                .attributes();
            format!("\t<anim{attributes}/>\n")
        };
        let [red, green, blue] = self.icon.bar_colour;
        let usual = if draft.dances() { 1.0 } else { 2.0 };
        let interval = draft.dance_every.unwrap_or(usual);
        let is_staged = draft.stated.applies_stage_matrix;
        let attributes = Fields::default()
            .add("sprite", first.name.split('/').next().unwrap_or_default())
            .add("x", self.position[0])
            .add("y", self.position[1])
            .add("camx", self.camera[0])
            .add("camy", self.camera[1])
            .add_if(self.scale != 1.0, "scale", self.scale)
            .add("flipX", draft.flip)
            .add("isPlayer", self.is_player())
            .add_if(draft.role == Role::Girlfriend, "isGF", true)
            .add_if(!draft.smooth, "antialiasing", false)
            .add("holdTime", words::number(draft.sing_steps, 3))
            .add_if(interval != usual, "interval", interval)
            .add("icon", &self.icon.name)
            .add("color", format!("#{red:02X}{green:02X}{blue:02X}"))
            .add_if(
                self.game_over.is_some(),
                "gameOverChar",
                self.game_over.as_deref().unwrap_or(""),
            )
            .add_if(first.is_animate && draft.stated.plays_clips, "swfMode", true)
            .add_if(first.is_animate, "applyStageMatrix", is_staged)
            .extras(&draft.stated.extras)
            .attributes();
        let animations = String::from_iter(self.entries.iter().map(animation));
        format!(
            "<!DOCTYPE codename-engine-character>\n<character{attributes}>\n{animations}</character>\n"
        )
    }
}

/// Indices as Codename writes them, such as `0..3,7`.
fn ranges(indices: &[i32]) -> String {
    let runs = indices.chunk_by(|a, b| a.checked_add(1) == Some(*b)).map(|run| match run {
        [first, _, .., last] => format!("{first}..{last}"),
        short => Vec::from_iter(short.iter().map(i32::to_string)).join(","),
    });
    Vec::from_iter(runs).join(",")
}
