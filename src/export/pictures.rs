//! Writes animations as animated images, stills and contact sheets.

use super::clip::{Recording, View};
use super::contact::Layout;
use super::encode::{self, Apng, DeltaEncoder, Encoder, Gif, Histogram, Webp};
use super::renderer::{Failures, FrameRenderer, back};
use super::sources::Sources;
use super::timeline::Timeline;
use super::{Error, File, Format, Host, Names, Options, Outcome, limits, losses, names, stage};
use crate::render::raster::{Area, Pixmap};
use crate::scene::Scene;
use serde::Serialize;
use tsify::Tsify;

/// How many canvases' worth of memory drawing and encoding a frame takes.
const COPIES: f64 = 5.0;

/// What an export will write, as far as can be told without drawing it.
#[derive(Debug, Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Estimate {
    /// How many files.
    pub files: usize,
    /// The greatest width and height among them, before any cropping.
    pub size: [i64; 2],
    /// The frames in all of them.
    pub frames: usize,
    /// The milliseconds in all of them, if they are animated.
    pub duration: Option<f64>,
    /// The pictures in all of them, where frames in a row that look alike are one.
    #[serde(skip)]
    pub(super) pictures: usize,
}

/// One animation's part of an export.
struct Take<'a> {
    clip: Recording<'a>,
    canvas: Area,
    timeline: Option<Timeline>,
}

/// An export that has been found to fit.
struct Plan<'a> {
    takes: Vec<Take<'a>>,
    /// The whole animations that share one canvas, if any do.
    aligned: Vec<Recording<'a>>,
    sources: Sources,
    failures: Failures<'a>,
}

pub fn estimate(scene: &Scene, options: &Options) -> Result<Estimate, Error> {
    let mut estimate = Estimate::default();
    for take in Plan::new(scene, options)?.takes {
        estimate.pictures += take.drawn();
        let Take { clip, canvas, timeline } = take;
        let count = clip.frames.len();
        let area = match options.format {
            Format::Sheet => Layout::new(canvas, count, options).area,
            _ => canvas,
        };
        estimate.files += if options.format == Format::Frames { count } else { 1 };
        estimate.size = [estimate.size[0].max(area.w), estimate.size[1].max(area.h)];
        estimate.frames += count;
        estimate.duration = timeline.map(|own| own.duration + estimate.duration.unwrap_or(0.0));
    }
    Ok(estimate)
}

/// `kept` holds the decoded art from one export of the same frames to the next.
pub async fn write(
    scene: &Scene,
    options: &Options,
    names: &mut Names,
    host: &mut impl Host,
    mut kept: Option<&mut Option<Sources>>,
) -> Result<Outcome, Error> {
    let Plan { takes, aligned, sources, mut failures } = Plan::new(scene, options)?;
    let sources = kept.as_mut().and_then(|kept| kept.take()).unwrap_or(sources);
    let measured = if aligned.is_empty() {
        takes.iter().map(|take| &take.clip).collect()
    } else {
        Vec::from_iter(&aligned)
    };
    let measuring = measured.iter().filter(|_| options.crop).map(|clip| clip.changes().len());
    let total = measuring.chain(takes.iter().map(|take| take.work(options))).sum();
    let mut renderer = FrameRenderer::new(host, sources, total);

    let mut shared = Area::default();
    for clip in aligned.iter().filter(|_| options.crop) {
        // An image that does not decode is reported with the take that draws it.
        let art = Failures::default().spare("", renderer.art(clip, takes[0].canvas).await)?;
        shared = shared.union(art.unwrap_or_default());
    }
    let (sprite, mut written) = (scene.sprite(), Vec::new());
    let stem = options.name.clone().unwrap_or_else(|| names::of_sprite(&sprite.path));
    let is_alone = sprite.animations.len() == 1 || (options.name.is_some() && !options.all);
    for mut take in takes {
        let (animation, index) = (take.clip.animation(), take.clip.index);
        let own = names::safe(&animation.name, "unnamed");
        let name = names.claim(&if is_alone { stem.clone() } else { format!("{stem}-{own}") });
        renderer.group.clone_from(&name);
        let result = async {
            if options.crop {
                let art = if options.align {
                    shared
                } else {
                    renderer.art(&take.clip, take.canvas).await?
                };
                take.canvas = art.or_pixel();
            }
            take.write(&name, options, names, &mut renderer).await
        };
        if failures.spare(&animation.name, result.await)?.is_some() {
            written.push((index, take.clip.frames));
        }
        if kept.is_none() {
            renderer.sources.finish(index);
        }
    }
    if let Some(kept) = kept {
        *kept = Some(std::mem::take(&mut renderer.sources));
    }
    if written.is_empty() {
        return Err(failures.refusal());
    }
    let failures =
        [failures.messages(), stage::failures(scene), losses::messages(scene, &written)].concat();
    stage::notes(scene).into_iter().for_each(|note| renderer.outcome.note(note));
    Ok(Outcome { failures, ..renderer.outcome })
}

impl<'a> Plan<'a> {
    fn new(scene: &'a Scene, options: &Options) -> Result<Self, Error> {
        let (sprite, mut failures) = (scene.sprite(), Failures::default());
        let mut clips = Vec::new();
        for index in options.animations(sprite)? {
            let clip =
                Recording::whole(scene, index, options).narrowed(options).and_then(|mut clip| {
                    if options.format == Format::Png {
                        clip.frames.end = clip.frames.end.min(clip.frames.start + 1);
                    }
                    clip.validated(options)
                });
            clips.extend(failures.spare(&sprite.animations[index].name, clip)?);
        }
        let every = (0..sprite.animations.len()).filter(|_| options.align);
        let mut aligned =
            Vec::from_iter(every.map(|index| Recording::whole(scene, index, options)));
        // A broken animation has no say in the canvas, unless some of its frames are wanted.
        aligned = Vec::from_iter(aligned.into_iter().filter_map(|whole| {
            let own = clips.binary_search_by_key(&whole.index, |clip| clip.index).ok();
            whole.validated(options).ok().or(own.map(|at| clips[at].clone()))
        }));
        let view = View::of(&aligned, options);
        aligned.iter_mut().for_each(|clip| clip.view = view);
        let shared = aligned.iter().map(Recording::area).reduce(Area::union);
        for clip in &mut clips {
            clip.view = if options.align { view } else { clip.clone().framed(options).view };
        }

        let sources = Sources::new(if options.align && options.crop { &aligned } else { &clips });
        if failures.leave_nothing(&sources) {
            return Err(failures.refusal());
        }
        let mut takes = Vec::new();
        for clip in clips {
            let (name, canvas) = (&clip.animation().name, shared.unwrap_or_else(|| clip.area()));
            takes.extend(failures.spare(name, Take::new(clip, canvas, options, sources.peak))?);
        }
        if takes.is_empty() {
            return Err(failures.refusal());
        }
        Ok(Self { takes, aligned, sources, failures })
    }
}

impl<'a> Take<'a> {
    fn new(clip: Recording<'a>, canvas: Area, options: &Options, art: f64) -> Result<Self, Error> {
        limits::validate(canvas, COPIES, art)?;
        // Cropping may yet make a sheet fit, so that one is validated when its frames are measured.
        if options.format == Format::Sheet && !options.crop {
            Layout::new(canvas, clip.frames.len(), options).validate(art)?;
        }
        let clock = encode::clock(options.format);
        let timeline = clock.map(|clock| Timeline::new(&clip, clock, options)).transpose()?;
        let take = Self { clip, canvas, timeline };
        limits::validate_stream(canvas, take.drawn())?;
        Ok(take)
    }

    fn drawn(&self) -> usize {
        self.timeline.as_ref().map_or(self.clip.frames.len(), |timeline| timeline.steps.len())
    }

    /// How many frames writing it draws. A GIF's are drawn once more, for their colours.
    fn work(&self, options: &Options) -> usize {
        self.drawn() * if options.format == Format::Gif { 2 } else { 1 }
    }

    async fn write(
        &self,
        name: &str,
        options: &Options,
        names: &mut Names,
        renderer: &mut FrameRenderer<'_, impl Host>,
    ) -> Result<(), Error> {
        let (clip, backdrop) = (&self.clip, options.backdrop()?);
        if let Some(timeline) = &self.timeline {
            return self.animate(name, timeline, options, renderer).await;
        }
        let png = |name: &str, area| File::still(format!("{name}.png"), "image/png", area);
        if options.format == Format::Sheet {
            let layout = Layout::new(self.canvas, clip.frames.len(), options);
            let sheet = layout.draw(clip, backdrop, renderer).await?;
            return renderer.write(png(name, sheet.area), encode::png(&sheet)?).await;
        }
        let mut canvas = Pixmap::new(self.canvas);
        let digits = (clip.frames.end - 1).to_string().len().max(4);
        for frame in clip.frames.clone() {
            renderer.draw(clip, frame, &mut canvas).await?;
            back(&mut canvas, backdrop);
            let name = match options.format {
                Format::Frames => names.claim(&format!("{name}-{frame:0digits$}")),
                _ => name.to_owned(),
            };
            let file = File { last: frame + 1 == clip.frames.end, ..png(&name, canvas.area) };
            renderer.write(file, encode::png(&canvas)?).await?;
        }
        Ok(())
    }

    async fn animate(
        &self,
        name: &str,
        timeline: &Timeline,
        options: &Options,
        renderer: &mut FrameRenderer<'_, impl Host>,
    ) -> Result<(), Error> {
        let (clip, area, backdrop) = (&self.clip, self.canvas, options.backdrop()?);
        let mut canvas = Pixmap::new(area);
        let (extension, kind, mut encoder): (_, _, Box<dyn Encoder>) = match options.format {
            Format::Apng => {
                ("apng", "image/apng", Box::new(DeltaEncoder::new(Apng::new(area), timeline.plays)))
            }
            Format::Webp => {
                ("webp", "image/webp", Box::new(DeltaEncoder::new(Webp::new(area), timeline.plays)))
            }
            _ => {
                let mut colours = Histogram::default();
                for &(frame, _) in &timeline.steps {
                    renderer.draw(clip, frame, &mut canvas).await?;
                    back(&mut canvas, backdrop);
                    colours.add(&canvas.values);
                }
                colours.losses().for_each(|loss| renderer.outcome.note(loss));
                renderer.outcome.colours = renderer.outcome.colours.max(colours.colours());
                let palette = colours.palette(options.reduction.colours);
                ("gif", "image/gif", Box::new(Gif::new(area, palette, timeline.plays)?))
            }
        };
        for &(frame, ticks) in &timeline.steps {
            renderer.draw(clip, frame, &mut canvas).await?;
            back(&mut canvas, backdrop);
            encoder.push(&canvas, ticks)?;
        }
        timeline.notes.iter().for_each(|note| renderer.outcome.note(note));
        let file = File::still(format!("{name}.{extension}"), kind, area);
        renderer.write(File { duration: Some(timeline.duration), ..file }, encoder.finish()?).await
    }
}
