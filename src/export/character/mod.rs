//! Writes a Funkin' character in an engine's mod layout, from art or from another character.
//!
//! A [`Plan`] names each animation's pose. The poses then become a `Draft`, which says where each
//! stands on the stage in no engine's terms, and can be aligned, turned and completed. Its atlases
//! are copied if the engine can use them, and otherwise redrawn. `fit` finds the offsets by
//! reading the new file back.

mod colour;
mod copy;
mod death;
mod definition;
mod differences;
mod draft;
mod fit;
mod icon;
mod layout;
mod names;
mod options;
mod painter;
mod plan;
mod redraw;
mod source;
mod standing;
mod store;

pub use options::Options;
pub use plan::{Plan, PlannedPose};
pub use source::{Source, reading_options};

use super::pack::Share;
use super::{Error, Host, words};
use crate::model::stage::{Role, StageEngine};
use draft::Draft;
use icon::{Icon, IconSettings};
use layout::{Output, title};
use painter::Held;
use serde::Serialize;
use source::Art;
use standing::Alignment;
use tsify::Tsify;

/// What there is to say of a character that was written.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(rename = "CharacterOutcome")]
pub struct Outcome {
    /// The path of the character file, from the top of the mod.
    pub definition: String,
    /// The slot that it is for.
    pub slot: Role,
    /// What was done besides what was asked.
    pub notes: Vec<String>,
    /// What the source has and the engine does not.
    pub lost: Vec<String>,
    /// The poses that were lined up, but perhaps wrongly.
    pub doubtful: Vec<String>,
    /// Files that must not be in the mod, since the engine would load them in place of the new.
    pub rivals: Vec<String>,
}

impl Outcome {
    fn note(&mut self, note: impl Into<String>) {
        add_once(&mut self.notes, note.into());
    }

    fn lose(&mut self, loss: impl Into<String>) {
        add_once(&mut self.lost, loss.into());
    }
}

fn add_once(lines: &mut Vec<String>, line: String) {
    if !lines.contains(&line) {
        lines.push(line);
    }
}

/// The poses and the slot that [`write`] would use. No sheet is decoded.
pub fn plan(source: &Source, options: &Options) -> Result<Plan, Error> {
    options.validate()?;
    Plan::new(source, options)
}

/// Writes the character. The host gets no file until all of them are ready.
pub async fn write(
    source: &Source,
    options: &Options,
    host: &mut impl Host,
) -> Result<Outcome, Error> {
    let plan = plan(source, options)?;
    let engine = options.engine.ok_or(Error::Option("an engine is needed".into()))?;
    if let Some(problem) = &plan.problem {
        return Err(Error::Refused(problem.clone()));
    }
    let outcome = &mut Outcome {
        definition: layout::definition(engine, &plan.name),
        slot: options.for_slot.unwrap_or(plan.slot),
        notes: Vec::new(),
        lost: Vec::new(),
        doubtful: Vec::new(),
        rivals: layout::rival_of_icon(engine, &plan.name).into_iter().collect(),
    };
    let loading = &mut Share::new(host, 0.0..0.2);
    let (mut draft, held) = first_draft(source, &plan, engine, options, outcome, loading).await?;
    let measuring = &mut Share::new(host, 0.2..0.35);
    let (settings, icon) =
        measure(source, &mut draft, engine, options, &held, outcome, measuring).await?;
    let mut death = death::draft(source, &draft, outcome);
    for draft in std::iter::once(&mut draft).chain(&mut death) {
        if options.flip {
            draft.flip();
        }
        if outcome.slot != draft.role {
            draft.turn(outcome.slot, engine);
        }
        draft.complete(options.tint_misses, outcome);
        differences::adapt(draft, engine, outcome);
    }
    let job = store::Job { source, engine, options, held: &held, icon: &settings };
    let mut files = job.files(draft, death, outcome, &mut Share::new(host, 0.35..1.0)).await?;
    files.extend([icon, layout::metadata(engine, &plan.name)]);
    for script in &source.scripts {
        outcome.lose(format!("The script {script} is not copied or translated."));
    }
    outcome.rivals.retain(|rival| files.iter().all(|it| it.file.name != *rival));
    host.progress(1.0).await?;
    for Output { file, bytes } in files {
        host.write(file, bytes).await?;
    }
    Ok(outcome.clone())
}

/// The source's poses, where the source has them.
async fn first_draft(
    source: &Source,
    plan: &Plan,
    engine: StageEngine,
    options: &Options,
    outcome: &mut Outcome,
    host: &mut impl Host,
) -> Result<(Draft, Held), Error> {
    let (mut draft, held) = match &source.art {
        Art::Sprite(read) => {
            let names = Vec::from_iter(plan.poses.iter().map(|it| &*it.pose));
            let draft = match &read.stated {
                Some(stated) => Draft::of_character(&read.sprite, stated, &names, plan.slot),
                None => Draft::of_art(&read.sprite, plan, engine, options),
            };
            (draft, Held::new())
        }
        Art::Frames { survey, .. } => {
            survey.notes.iter().for_each(|note| outcome.note(note));
            let chosen =
                survey.sequences.iter().zip(&plan.poses).filter(|(_, it)| !it.pose.is_empty());
            let chosen = Vec::from_iter(chosen.map(|(sequence, _)| sequence.clone()));
            let (sprite, held) = source::load_frames(&chosen, outcome, host).await?;
            (Draft::of_art(&sprite, plan, engine, options), held)
        }
    };
    let empty =
        Vec::from_iter(plan.poses.iter().filter(|it| it.frames == 0).map(|it| &*it.animation));
    if !empty.is_empty() {
        outcome.note(format!(
            "Left out, as the source has no frames for them: {}.",
            words::some(&empty)
        ));
    }
    draft.name = plan.name.clone();
    draft.smooth &= !options.pixel;
    for pose in &mut draft.poses {
        pose.fps = options.fps.unwrap_or(pose.fps);
        pose.frames().try_for_each(|(frame, _)| painter::validate(&frame))?;
    }
    Ok((draft, held))
}

/// Does all that goes by the idle's pixels: places and aligns the poses, and makes the icon.
async fn measure(
    source: &Source,
    draft: &mut Draft,
    engine: StageEngine,
    options: &Options,
    held: &Held,
    outcome: &mut Outcome,
    host: &mut impl Host,
) -> Result<(IconSettings, Output), Error> {
    let is_new = source.stated().is_none();
    let given =
        Icon::given(source, engine, draft.smooth, outcome, &mut Share::new(host, 0.0..0.1)).await?;
    let mut idle = std::rc::Rc::default();
    if is_new || options.align || given.is_none() {
        let alignment = Alignment { unplaced: is_new, planted: options.align };
        idle = standing::align(draft, alignment, held, outcome, &mut Share::new(host, 0.1..1.0))
            .await?;
    }
    if is_new {
        standing::stand(draft, &idle);
    }
    let (is_own, looks_left) = (
        given.is_some() && source.pictures.is_empty(),
        (draft.role == Role::Player) != options.flip,
    );
    let icon =
        given.unwrap_or_else(|| Icon::cropped(source, &idle, looks_left, draft.smooth, outcome));
    let stated = options.bar_colour()?.or(source.bar_colour());
    if let Some([red, green, blue]) = stated.filter(|_| engine == StageEngine::VSlice) {
        let engine = title(engine);
        outcome.lose(format!(
            "The health bar's colour (#{red:02X}{green:02X}{blue:02X}): {engine}'s is always red and green."
        ));
    }
    let of_art = || if is_new { colour::main_colour(&idle) } else { icon.colour() };
    let settings = icon.settings(&draft.name, stated.unwrap_or_else(of_art));
    Ok((settings, icon.strip(engine, &draft.name, !is_own)?))
}
