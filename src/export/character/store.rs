//! Turns finished drafts into files: their atlases, copied or redrawn, and their character files.

use super::definition::Definition;
use super::draft::Draft;
use super::fit::{self, Misfit, Stored};
use super::icon::IconSettings;
use super::layout::{self, Output, title};
use super::painter::Held;
use super::{Options, Outcome, Source, copy, death, redraw};
use crate::export::pack::Share;
use crate::export::{Error, Host};
use crate::model::stage::StageEngine;
use crate::wording::quoted;

/// What is the same for a character and for its game-over character.
pub struct Job<'a> {
    pub source: &'a Source,
    pub engine: StageEngine,
    pub options: &'a Options,
    pub held: &'a Held,
    pub icon: &'a IconSettings,
}

impl<'a> Job<'a> {
    pub async fn files(
        &self,
        mut main: Draft,
        mut dead: Option<Draft>,
        outcome: &mut Outcome,
        host: &mut impl Host,
    ) -> Result<Vec<Output>, Error> {
        if let Some(dead) = dead.take_if(|_| self.engine == StageEngine::VSlice) {
            death::merge(&mut main, dead);
        }
        let split = if dead.is_some() { 0.7 } else { 1.0 };
        let (mut definition, art) =
            self.store(&main, outcome, &mut Share::new(host, 0.0..split)).await?;
        let (mut files, mut second) = (art.files, None);
        if let Some(dead) = &dead {
            let (mut own, art) =
                self.store(dead, outcome, &mut Share::new(host, split..1.0)).await?;
            if is_same_art(&art.files, &files) {
                own.sheets = definition.sheets.clone();
            } else {
                files.extend(art.files);
            }
            second = Some(own.text());
        } else if death::needs_own_file(&main, self.engine) {
            let mut own = definition.clone();
            own.entries.retain(|entry| entry.pose.is_death());
            second = Some(own.text());
        }
        death::advise(&main, self.engine, second.is_some(), outcome);
        let name = death::name(&main.name);
        definition.game_over = second.is_some().then(|| name.clone());
        let first = Output::text(outcome.definition.clone(), definition.text());
        let second = second.map(|text| Output::text(layout::definition(self.engine, &name), text));
        Ok(std::iter::once(first).chain(second).chain(files).collect())
    }

    /// One character's art, and the file that places it.
    async fn store<'d>(
        &self,
        draft: &'d Draft,
        outcome: &mut Outcome,
        host: &mut impl Host,
    ) -> Result<(Definition<'d>, Stored), Error>
    where
        'a: 'd,
    {
        let (definition, art) =
            match self.copied(draft, outcome, &mut Share::new(host, 0.0..0.1)).await? {
                Some(copied) => copied,
                None => self.redrawn(draft, outcome, &mut Share::new(host, 0.1..1.0)).await?,
            };
        let names = Vec::from_iter(art.sheets.iter().map(|sheet| sheet.name.clone()));
        outcome.rivals.extend(layout::rivals_of_sheets(self.engine, &draft.name, &names));
        Ok((definition, art))
    }

    /// Gives nothing if the art must change, or the engine would show it otherwise.
    async fn copied<'d>(
        &self,
        draft: &'d Draft,
        outcome: &mut Outcome,
        host: &mut impl Host,
    ) -> Result<Option<(Definition<'d>, Stored)>, Error>
    where
        'a: 'd,
    {
        let Self { source, engine, options, icon, .. } = *self;
        if options.scale() != 1.0 || draft.poses.iter().any(|pose| pose.is_tinted) {
            return Ok(None);
        }
        let most = options.max_size.unwrap_or(f64::INFINITY);
        let Some(art) = copy::copy(draft, engine, &source.texts, most, host).await? else {
            return Ok(None);
        };
        let cause = match fit::fit(draft, engine, &art, icon) {
            Ok((definition, _)) => return Ok(Some((definition, art))),
            Err(Misfit::Warning(warning)) => warning,
            Err(Misfit::Pose(pose)) => format!("{} would not look the same", quoted(&pose)),
        };
        outcome.note(format!("{} cannot use the atlas as it is: {cause}.", title(engine)));
        Ok(None)
    }

    async fn redrawn<'d>(
        &self,
        draft: &'d Draft,
        outcome: &mut Outcome,
        host: &mut impl Host,
    ) -> Result<(Definition<'d>, Stored), Error>
    where
        'a: 'd,
    {
        let Self { engine, options, held, icon, .. } = *self;
        let art = redraw::redraw(draft, engine, options, held, outcome, host).await?;
        let (definition, warning) = fit::fit(draft, engine, &art, icon).map_err(|misfit| {
            let (Misfit::Pose(cause) | Misfit::Warning(cause)) = misfit;
            Error::Refused(format!("{} could not use the new sheets: {cause}", title(engine)))
        })?;
        if held.is_empty() {
            outcome
                .note("The poses are drawn on new sheets, without the frames that no pose uses.");
        }
        if !draft.smooth && options.scale() != 1.0 {
            outcome.note("This is pixel art, which loses pixels when it is shrunk.");
        }
        if engine != StageEngine::VSlice
            && draft.poses.iter().any(|it| it.stated.flip != [false; 2])
        {
            let engine = title(engine);
            outcome.lose(format!(
                "An animation's own flip: {engine} has none, so the art is flipped."
            ));
        }
        if let Some(warning) = warning {
            outcome.note(format!("A check will warn that {warning}."));
        }
        Ok((definition, art))
    }
}

/// Whether two characters' atlases are copies of the same files. Only a Sparrow atlas's first tag,
/// which names its image, may differ.
fn is_same_art(a: &[Output], b: &[Output]) -> bool {
    let content = |it: &Output| -> usize {
        it.bytes.windows(11).position(|start| start == b"<SubTexture").unwrap_or(0)
    };
    let is_same = |(a, b): (&Output, &Output)| match a.file.size {
        Some(_) => a.bytes == b.bytes,
        None => a.bytes[content(a)..] == b.bytes[content(b)..],
    };
    a.len() == b.len() && a.iter().zip(b).all(is_same)
}
