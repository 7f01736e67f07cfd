//! Real stages, against numbers from the formulas and from the engines' own code.

use super::{assert_near, drawn, scene_of};
use crate::host::{corpus, numbers, on_disk, on_disk_with};
use serde_json::Value;
use spritescope::stage::Role;
use spritescope::{Aim, Severity, cast_options};
use std::rc::Rc;

/// The recorded numbers are rounded to hundredths.
const WITHIN: f64 = 0.02;

fn recorded(path: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn every_prop_is_where_the_formulas_put_it() {
    let Some(folder) = corpus("stages") else { return };
    for (name, file) in [
        ("psych-ashtonErect", "psych/hazier-river/stages/ashtonErect.json"),
        ("psych-schoolErect", "psych/pitstop-2/stages/schoolErect.json"),
        ("vslice-GhostMall", "vslice/ghost-twins/data/stages/GhostMall.json"),
        ("vslice-billy", "vslice/silly-billy/data/stages/billy.json"),
        ("codename-stage-erect", "codename/v-slice-modpack/data/stages/stage-erect.xml"),
        ("codename-stage-fresh", "codename/fnf-hd/data/stages/stage-fresh.xml"),
    ] {
        let wanted = recorded(&format!("{folder}/expected/{name}.json"));
        let stage = on_disk(&format!("{folder}/{file}")).sprite;
        assert_eq!(stage.count(Severity::Error), 0, "{:?}", stage.diagnostics);
        let aim = Aim::Point(numbers(&wanted["camera"]).try_into().unwrap());
        let scene = scene_of(Rc::new(stage), Default::default(), aim);
        assert_eq!(scene.staging().unwrap().stage().zoom, wanted["zoom"]);
        let (found, props) = (drawn(&scene), wanted["props"].as_array().unwrap());
        assert_eq!(found.len(), props.len(), "{name}");
        for (own, prop) in found.iter().zip(props) {
            assert_eq!(own.name, prop["name"]);
            assert_near(&own.frame, &numbers(&prop["rect"]), WITHIN, &own.name);
        }
    }
}

#[test]
fn every_quad_and_camera_target_is_where_the_engine_put_it() {
    let Some(top) = corpus("") else { return };
    for (name, cast) in [
        ("psych-ashtonErect", "sparrow/psych/characters/ID.json"),
        ("vslice-billy", "stages/engine/vslice-cast/data/characters/ID.json"),
        ("codename-stage-fresh", "stages/engine/codename-cast/data/characters/ID.xml"),
    ] {
        let wanted = recorded(&format!("{top}stages/engine/{name}.json"));
        let stage =
            Rc::new(on_disk(&format!("{top}stages/{}", wanted["stage"].as_str().unwrap())).sprite);
        let key = |role: Role| format!("{role:?}").to_lowercase();
        let cast = Role::ALL.map(|role| {
            let id = wanted["characters"][key(role)].as_str().unwrap();
            let file = format!("{top}{}", cast.replace("ID", id));
            let options = cast_options(&stage, role, &file);
            Some(Rc::new(match name {
                "vslice-billy" => with_psych_sheets(&top, &file, &options),
                _ => on_disk_with(&file, &options).sprite,
            }))
        });
        for role in Role::ALL {
            let (view, scene) = (
                &wanted["views"][key(role)],
                scene_of(stage.clone(), cast.clone(), Aim::Role(role)),
            );
            let what = format!("{name}, on the {}", key(role));
            assert_near(
                &scene.staging().unwrap().target(),
                &numbers(&view["target"]),
                WITHIN,
                &what,
            );
            let (found, quads) = (drawn(&scene), view["drawn"].as_array().unwrap());
            assert_eq!(found.len(), quads.len(), "{what}");
            for (own, quad) in found.iter().zip(quads) {
                assert!(own.role.is_some() || own.name == quad["name"], "{what}: {}", own.name);
                assert_near(
                    &own.art,
                    &numbers(&quad["rect"]),
                    WITHIN,
                    &format!("{what}: {}", own.name),
                );
            }
        }
    }
}

/// The V-Slice cast was written for sheets that lie elsewhere in the corpus.
fn with_psych_sheets(top: &str, file: &str, options: &spritescope::Options) -> spritescope::Sprite {
    let mut files = spritescope::Files::new(spritescope::Access::Disk);
    for entry in std::fs::read_dir(format!("{top}sparrow/psych/images/characters")).unwrap() {
        files.add_asset(&entry.unwrap().path().to_str().unwrap().replace('\\', "/"));
    }
    crate::host::settle(files, file, options, |path| std::fs::read(path).ok()).sprite
}
