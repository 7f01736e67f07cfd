//! The variables that the engine sets before a script runs, as at its default settings.

use crate::builtins::lowercase;
use crate::files::path;
use crate::lua::Value;
use crate::model::stage::{Role, SCREEN, ScriptInput};

const FALSE: &str = "luaDebugMode startedCountdown isStoryMode seenCutscene inGameOver \
    mustHitSection altAnim gfSection instakillOnMiss botPlay practice downscroll middlescroll \
    hideHud noResetButton";
const TRUE: &str = "luaDeprecatedWarnings hasVocals guitarHeroSustains ghostTapping scoreZoom \
    cameraZoomOnBeat flashingLights";
const ZERO: &str = "weekRaw curSection curBeat curStep curDecBeat curDecStep score misses hits \
    combo deaths rating totalPlayed totalNotesHit noteOffset";
const ONE: &str =
    "scrollSpeed difficulty healthGainMult healthLossMult playbackRate healthBarAlpha";
const EMPTY: &str = "chartPath difficultyPath week ratingFC noteSkinPostfix splashSkinPostfix \
    modFolder currentModDirectory";

const NUMBERS: &[(&str, f64)] = &[
    ("curBpm", 100.0),
    ("bpm", 100.0),
    ("crochet", 600.0),
    ("stepCrochet", 150.0),
    ("songLength", 120_000.0),
    ("screenWidth", SCREEN[0]),
    ("screenHeight", SCREEN[1]),
    ("framerate", 60.0),
    ("splashAlpha", 0.6),
];

const TEXTS: &[(&str, &str)] = &[
    ("Function_Stop", "##PSYCHLUA_FUNCTIONSTOP"),
    ("Function_Continue", "##PSYCHLUA_FUNCTIONCONTINUE"),
    ("Function_StopLua", "##PSYCHLUA_FUNCTIONSTOPLUA"),
    ("Function_StopHScript", "##PSYCHLUA_FUNCTIONSTOPHSCRIPT"),
    ("Function_StopAll", "##PSYCHLUA_FUNCTIONSTOPALL"),
    ("version", "1.0.4"),
    ("difficultyName", "Normal"),
    ("difficultyNameTranslation", "Normal"),
    ("ratingName", "?"),
    ("boyfriendName", "bf"),
    ("dadName", "dad"),
    ("gfName", "gf"),
    ("timeBarType", "Time Left"),
    ("noteSkin", "Default"),
    ("splashSkin", "Psych"),
    ("buildTarget", "windows"),
];

pub fn of(input: &ScriptInput) -> Vec<(String, Value)> {
    let mut all = Vec::new();
    let mut set = |name: &str, value: Value| all.push((name.to_owned(), value));
    let alike: [(_, Value); 5] = [
        (FALSE, false.into()),
        (TRUE, true.into()),
        (ZERO, 0.0.into()),
        (ONE, 1.0.into()),
        (EMPTY, "".into()),
    ];
    for (names, value) in alike {
        names.split_whitespace().for_each(|name| set(name, value.clone()));
    }
    NUMBERS.iter().for_each(|&(name, number)| set(name, number.into()));
    TEXTS.iter().for_each(|&(name, text)| set(name, text.into()));

    let (settings, file) = (&input.settings, path::name(&input.path));
    set("lowQuality", settings.low_quality.into());
    set("shadersEnabled", settings.shaders_enabled.into());
    for name in ["songName", "loadedSongName"] {
        set(name, settings.song_name.as_str().into());
    }
    for name in ["songPath", "loadedSongPath"] {
        set(name, Value::Text(song_path(&settings.song_name)));
    }
    set("curStage", file.rsplit_once('.').map_or(file, |it| it.0).into());
    set("scriptName", Value::Text(format!("mods/stages/{file}")));

    let roles = [
        (Role::Player, "Boyfriend"),
        (Role::Opponent, "Opponent"),
        (Role::Girlfriend, "Girlfriend"),
    ];
    for (axis, letter) in ["X", "Y"].into_iter().enumerate() {
        for (role, who) in roles {
            let slot = input.stage.slot(role).map(|index| &input.stage.items[index]);
            let place = slot.map_or(0.0, |it| it.placement.position[axis]);
            set(&format!("default{who}{letter}"), place.into());
        }
        for lane in 0..4 {
            set(&format!("defaultPlayerStrum{letter}{lane}"), 0.0.into());
            set(&format!("defaultOpponentStrum{letter}{lane}"), 0.0.into());
        }
    }
    all
}

/// The engine's `Paths.formatToSongPath`.
pub fn song_path(name: &str) -> String {
    let dashed = name.replace(|it: char| it.is_whitespace() || "~&;:<>#".contains(it), "-");
    lowercase(&dashed.replace(['.', ',', '\'', '"', '%', '?', '!'], ""))
}
