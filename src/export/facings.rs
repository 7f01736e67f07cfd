//! Exports every facing of a sprite, each to its own files.

use super::{Error, Estimate, File, Host, Names, Options, Outcome, fit, names};
use crate::model::Facing;
use crate::scene::Scene;

/// Tells of one facing's progress as its part of the whole.
struct Turn<'h, H> {
    host: &'h mut H,
    done: usize,
}

impl<H: Host> Host for Turn<'_, H> {
    async fn image(&mut self, path: &str) -> Result<Vec<u8>, String> {
        self.host.image(path).await
    }

    async fn progress(&mut self, share: f64) -> Result<(), Error> {
        self.host.progress((self.done as f64 + share) / Facing::ALL.len() as f64).await
    }

    async fn write(&mut self, file: File, bytes: Vec<u8>) -> Result<(), Error> {
        self.host.write(file, bytes).await
    }
}

/// A facing that cannot be written is a failure, and the others go on.
pub async fn run(
    mut scene: Scene,
    options: &Options,
    names: &mut Names,
    host: &mut impl Host,
) -> Result<Outcome, Error> {
    let (mut all, mut refusals) = (Outcome::default(), Vec::new());
    for (done, facing) in Facing::ALL.into_iter().enumerate() {
        let own = turned(&scene, options, facing)?;
        scene = own.apply(scene)?;
        match super::write(&scene, &own, names, &mut Turn { host, done }).await {
            Ok(Outcome { notes, failures, .. }) => {
                notes.into_iter().for_each(|note| all.note(note));
                let new =
                    Vec::from_iter(failures.into_iter().filter(|it| !all.failures.contains(it)));
                all.failures.extend(new);
            }
            Err(Error::Refused(reason)) => refusals.push((facing.digit(), reason)),
            Err(error) => return Err(error),
        }
    }
    if refusals.len() == Facing::ALL.len() {
        return Err(Error::Refused(refusals.swap_remove(0).1));
    }
    all.failures
        .extend(refusals.iter().map(|(digit, reason)| format!("facing {digit} of {reason}")));
    Ok(all)
}

pub fn estimate(mut scene: Scene, options: &Options) -> Result<Estimate, Error> {
    let (mut all, mut refusal) = (Estimate::default(), None);
    for facing in Facing::ALL {
        let own = turned(&scene, options, facing)?;
        scene = own.apply(scene)?;
        match fit::estimate(&scene, &own) {
            Ok(one) => {
                all.files += one.files;
                all.frames += one.frames;
                all.size = [0, 1].map(|axis| all.size[axis].max(one.size[axis]));
                all.duration = one.duration.map(|own| own + all.duration.unwrap_or(0.0));
            }
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    refusal.filter(|_| all.files == 0).map_or(Ok(all), Err)
}

/// The options for one facing, whose digit follows the sprite's name: `hero-6-Walking`.
fn turned(scene: &Scene, options: &Options, facing: Facing) -> Result<Options, Error> {
    let (sprite, digit) = (scene.sprite(), facing.digit());
    let name = match (&options.name, &options.animations(sprite)?[..]) {
        (Some(name), _) => format!("{name}-{digit}"),
        (None, &[only]) if sprite.animations.len() > 1 && !options.all && !options.converts() => {
            let action = names::safe(&sprite.animations[only].name, "unnamed");
            format!("{}-{digit}-{action}", names::of_sprite(&sprite.path))
        }
        (None, _) => format!("{}-{digit}", names::of_sprite(&sprite.path)),
    };
    Ok(Options { name: Some(name), facing: Some(digit.into()), ..options.clone() })
}
