//! Animate atlases, which are kept where the engine shows them the same, and otherwise drawn.

use super::*;
use crate::animate_files::*;

/// Its main timeline has the labels `rest` and `wave`, of two frames each. `kind` is that of the
/// instance of the two-frame symbol `blink`, which `rest` shows.
fn atlas(source: Mod, kind: &str) -> Mod {
    let at = |name, x, y| piece(name, &placed(1.0, x, y));
    let blink =
        symbol("blink", &layer(&[(1, "", &at("0", 0.0, 0.0)), (1, "", &at("1", 2.0, 0.0))]));
    let rest = instance("blink", &format!(r#"{} "ST": "{kind}","#, placed(1.0, -20.0, 6.0)));
    let wave = [at("1", 4.0, -12.0), at("2", 16.0, 8.0)].join(",");
    let main =
        [layer(&[(2, "rest", ""), (2, "wave", "")]), layer(&[(2, "", &rest), (2, "", &wave)])];
    source
        .with("m/images/characters/art/Animation.json", document(&main.join(","), &[blink]))
        .with("m/images/characters/art/spritemap1.json", spritemap(&["0", "1", "2"]))
        .with(
            "m/images/characters/art/spritemap1.png",
            picture([30, 10], &[0, 1, 2].map(|it| drawing(it, [10 * it, 0, 10, 10])).concat()),
        )
}

fn vslice(kind: &str) -> Mod {
    let text = r#"{"renderType": "animateatlas", "assetPath": "characters/art", "scale": 2, "animations": [
        {"name": "idle", "prefix": "rest"}, {"name": "hey", "prefix": "wave", "offsets": [3, 4]}]}"#;
    atlas(Mod::of("m/data/characters/hero.json", text), kind)
}

fn is_kept(port: &Mod) -> bool {
    port.paths().contains(&"images/characters/hero/Animation.json")
}

#[test]
fn an_atlas_is_kept_through_every_engine() {
    let source = vslice("G");
    let wanted = source.seen(VSlice, Role::Opponent);
    for way in [[Psych, Codename, VSlice], [Codename, Psych, VSlice]] {
        way.into_iter().fold(source.clone(), |it, engine| {
            let (port, outcome) = it.write(&to(engine));
            assert!(is_kept(&port), "{engine:?}: {:?}", outcome.notes);
            port.seen(engine, Role::Opponent).assert_is(&wanted, &format!("{engine:?}"));
            port
        });
    }
}

#[test]
fn one_that_psych_would_show_differently_is_drawn_on_a_sheet() {
    // Psych does not play movie clips.
    let source = vslice("MC");
    for engine in ENGINES {
        let (port, outcome) = source.write(&to(engine));
        assert_eq!(is_kept(&port), engine != Psych);
        let cause = "Psych cannot use the atlas as it is: \"idle\" would not look the same.";
        assert_eq!(outcome.notes.iter().any(|it| it == cause), engine == Psych);
        port.seen(engine, Role::Opponent).assert_is(&source.seen(VSlice, Role::Opponent), "clip");
    }
}

#[test]
fn a_character_is_made_from_an_atlas_s_labels() {
    let mut source = atlas(Mod::default(), "G");
    source.main = "m/images/characters/art/Animation.json".into();
    let options = Options { poses: [("rest".into(), "idle".into())].into(), ..to(VSlice) };
    let poses = Vec::from_iter(source.plan(&options).poses.into_iter().map(|it| it.pose));
    assert_eq!(poses, ["idle", "wave", "", ""]);
    let made = source.write(&Options { name: Some("hero".into()), ..options }).0;
    assert!(is_kept(&made));
    assert_eq!(made.seen(VSlice, Role::Opponent).edges("idle", 0), [309.0, 857.0, 319.0, 867.0]);
}
