//! A small mod for each engine, with nothing wrong in it and nothing of the game's.

use super::Mod;
use crate::host::png;

const POSES: [&str; 5] = ["idle", "singLEFT", "singDOWN", "singUP", "singRIGHT"];
const MISSES: [&str; 4] = ["singLEFTmiss", "singDOWNmiss", "singUPmiss", "singRIGHTmiss"];

const PSYCH_STAGE: &str =
    r#"{"defaultZoom": 1, "boyfriend": [0, 0], "girlfriend": [0, 0], "opponent": [0, 0]}"#;
const VSLICE_STAGE: &str = r#"{"version": "1.0.0", "name": "Cave", "props": [], "characters": {
"bf": {"position": [0, 0], "zIndex": 3, "cameraOffsets": [0, 0]},
"dad": {"position": [0, 0], "zIndex": 2, "cameraOffsets": [0, 0]},
"gf": {"position": [0, 0], "zIndex": 1, "cameraOffsets": [0, 0]}}}"#;

fn animations(id: &str, write: impl Fn(&str) -> String, separator: &str) -> String {
    let names = match id {
        "hero" => [&POSES[..], &MISSES].concat(),
        "ghost" => vec!["firstDeath", "deathLoop", "deathConfirm"],
        _ => POSES.into(),
    };
    Vec::from_iter(names.into_iter().map(write)).join(separator)
}

pub fn psych_character(id: &str) -> String {
    let list =
        animations(id, |it| format!(r#"{{"anim": "{it}", "name": "pose", "fps": 24}}"#), ",\n");
    format!(
        r#"{{"scale": 1, "position": [0, 0], "camera_position": [0, 0],
"image": "characters/{id}-art",
"healthicon": "{}",
"animations": [{list}]}}"#,
        if id == "ghost" { "face" } else { id }
    )
}

pub fn psych() -> Mod {
    let week = r#"{"difficulties": "Normal, Hard",
"songs": [["My Song!",
"cover", [0, 0, 0]]],
"weekCharacters": ["imp", "", ""],
"weekBackground": "cave"}"#;
    let chart = r#"{"song": {"notes": [{"sectionNotes": [[0, 1, 0]]}],
"player1": "hero",
"player2": "imp",
"gameOverChar": "ghost",
"stage": "cave"}}"#;
    let start = Mod::default()
        .with("pack.json", "{}")
        .with("weeks/one.json", week)
        .with("data/my-song/my-song.json", chart)
        .with("data/my-song/my-song-hard.json", chart)
        .with("stages/cave.json", PSYCH_STAGE)
        .with("images/menucharacters/imp.json", "{\n\"image\": \"Menu_Imp\"}")
        .with_sheet("images/menucharacters/Menu_Imp")
        .with("images/menubackgrounds/menu_cave.png", png(8, 8))
        .with("images/storymenu/one.png", png(8, 8))
        .with("images/icons/icon-hero.png", png(300, 150))
        .with("images/icons/imp.png", png(300, 150))
        .with("images/icons/cover.png", png(300, 150));
    ["hero", "imp", "ghost"].into_iter().fold(start, |all, id| {
        all.with(&format!("characters/{id}.json"), psych_character(id))
            .with_sheet(&format!("images/characters/{id}-art"))
    })
}

pub fn vslice() -> Mod {
    let level = r##"{"background": "#000000",
"titleAsset": "storymenu/titles/one",
"props": [{"assetPath": "storymenu/props/imp", "animations": [{"name": "idle"}]}],
"songs": ["tune"]}"##;
    let song = r#"{"playData": {
"songVariations": ["remix"],
"characters": {"player": "hero", "girlfriend": "",
"opponent": "imp"},
"stage": "cave"}}"#;
    let start = Mod::default()
        .with("_polymod_meta.json", "{}")
        .with("data/levels/one.json", level)
        .with("data/songs/tune/tune-metadata.json", song)
        .with("data/songs/tune/tune-metadata-remix.json", song)
        .with("data/songs/tune/tune-chart.json", r#"{"notes": {"hard": [{"t": 0, "d": 1}]}}"#)
        .with("data/songs/tune/tune-chart-remix.json", r#"{"notes": {}}"#)
        .with("data/stages/cave.json", VSLICE_STAGE)
        .with("images/storymenu/titles/one.png", png(8, 8))
        .with_sheet("images/storymenu/props/imp");
    ["hero", "imp"].into_iter().fold(start, |all, id| {
        let list = animations(id, |it| format!(r#"{{"name": "{it}", "prefix": "pose"}}"#), ",\n");
        let character = format!(
            r#"{{"version": "1.0.0",
"assetPath": "characters/{id}-art",
"healthIcon": {{"id": "{id}"}},
"animations": [{list}]}}"#
        );
        all.with(&format!("data/characters/{id}.json"), character)
            .with_sheet(&format!("shared/images/characters/{id}-art"))
            .with(&format!("images/icons/icon-{id}.png"), png(300, 150))
    })
}

pub fn codename() -> Mod {
    let week = r#"<week name="One" chars="imp,none,"
sprite="first">
<song>Tune</song>
<difficulty name="hard"/></week>"#;
    let chart = r#"{"codenameChart": true, "strumLines": [
{"type": 1, "position": "boyfriend", "characters": ["hero"], "notes": [{"id": 0}]},
{"type": 0, "position": "ledge", "characters": ["imp"], "notes": [{"id": 0}]}],
"stage": "cave"}"#;
    let figure = "<character\nsprite=\"menus/imp\"><anim name=\"idle\" anim=\"pose\"/></character>";
    let start = Mod::default()
        .with("data/weeks/weeks/one.xml", week)
        .with("data/weeks/characters/imp.xml", figure)
        .with_sheet("images/menus/imp")
        .with("images/menus/storymenu/weeks/first.png", png(8, 8))
        .with("songs/tune/charts/hard.json", chart)
        .with("songs/tune/meta.json", "{\n\"icon\": \"cover\"}")
        .with("data/stages/cave.xml", "<stage><character name=\"ledge\"/></stage>")
        .with("images/icons/hero.png", png(300, 150))
        .with("images/icons/imp/icon.png", png(450, 150))
        .with("images/icons/cover.png", png(300, 150));
    ["hero", "imp", "ghost"].into_iter().fold(start, |all, id| {
        let list = animations(id, |it| format!(r#"<anim name="{it}" anim="pose"/>"#), "\n");
        let more = match id {
            "hero" => "icon=\"hero\"\ngameOverChar=\"ghost\" isPlayer=\"true\"",
            "imp" => "icon=\"imp\"",
            _ => "",
        };
        let character = format!("<character\nsprite=\"{id}-art\"\n{more}>\n{list}</character>");
        all.with(&format!("data/characters/{id}.xml"), character)
            .with_sheet(&format!("images/characters/{id}-art"))
    })
}

pub fn supertux() -> Mod {
    let level = r#"(supertux-level (version 3) (name (_ "A (first) level"))
  (tileset "images/isle/tiles.strf") ; (sprite "gone.sprite")
  (sector (background (image "/images/isle/sky.png"))
    (snowball (sprite "images/isle/crab.sprite"))
    (decal (sprite "images/isle/sign.png"))
    (tilemap (tiles 0 1 2 3))))
"#;
    let map = r#"(supertux-level (sector
  (level (name "one.stl") (x 1))
  (level (name "old.stl") (level "two.stl"))))
"#;
    let tiles = r#"(supertux-tiles
  (tile (id 1) (images "sand.png"))
  (tiles (ids 2 3) (images (region "/rocks.png" 0 0 64 32)))
  (import-tileset (file "images/isle/more.strf"))
  (autotileset (source "auto.satc")))
"#;
    let sprite = "(supertux-sprite (action (name \"left\")\n(images \"crab-0.png\")))\n";
    let start = Mod::default()
        .with("isle.nfo", "(supertux-addoninfo (id \"isle\"))")
        .with("levels/isle/one.stl", level)
        .with("levels/isle/two.stl", "(supertux-level)")
        .with("levels/isle/worldmap.stwm", map)
        .with("images/isle/tiles.strf", tiles)
        .with("images/isle/more.strf", "(supertux-tiles)")
        .with("images/isle/auto.satc", "(supertux-autotiles)")
        .with("images/isle/crab.sprite", sprite);
    let images = ["sky", "sign", "sand", "rocks", "crab-0"];
    images
        .into_iter()
        .fold(start, |all, it| all.with(&format!("images/isle/{it}.png"), png(64, 32)))
}
