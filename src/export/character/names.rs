//! The names that the games give poses, and which of them an artist's name stands for.

use crate::formats::stated::words;

pub const SINGS: [&str; 4] = ["singLEFT", "singDOWN", "singUP", "singRIGHT"];
pub const DEATHS: [&str; 3] = ["firstDeath", "deathLoop", "deathConfirm"];
const DANCES: [&str; 3] = ["idle", "danceLeft", "danceRight"];
const GESTURES: [&str; 4] = ["hey", "cheer", "sad", "scared"];

const IDLE_WORDS: [&str; 8] =
    ["idle", "idling", "dance", "dancing", "bop", "stand", "standing", "neutral"];
const MISS_WORDS: [&str; 4] = ["miss", "missed", "fail", "wrong"];
const DEATH_WORDS: [&str; 6] = ["death", "dead", "dies", "die", "dying", "gameover"];
/// A direction beside one of these is not a note.
const OTHER_WORDS: [&str; 16] = [
    "walk", "run", "jump", "dodge", "attack", "punch", "shoot", "hit", "look", "turn", "arm",
    "leg", "hand", "foot", "eye", "ear",
];

/// Spare words for a guess that any rival beats: `Retry Loop` may be only the screen's lettering.
const WEAK: usize = 1000;

/// The names that a game asks for, in the order that they are offered and written.
pub fn choices() -> Vec<String> {
    let suffixed = |suffix| SINGS.map(|pose| [pose, suffix].concat());
    let mut all = Vec::from(DANCES.map(String::from));
    all.extend(["", "miss", "-alt"].into_iter().flat_map(suffixed));
    all.extend(GESTURES.into_iter().chain(DEATHS).map(String::from));
    all
}

/// The game's spelling of a name that differs from it only in letter case or spaces around it.
pub fn respelled(name: &str) -> Option<String> {
    choices().into_iter().find(|known| known.eq_ignore_ascii_case(name.trim()))
}

/// Whether a game plays a pose of this name without a script.
pub fn is_known(name: &str) -> bool {
    let base = ["-loop", "-hold"].iter().find_map(|it| name.strip_suffix(it)).unwrap_or(name);
    base == "idle-alt" || choices().iter().any(|known| known == base)
}

pub fn is_miss(name: &str) -> bool {
    name.starts_with("sing") && name.contains("miss")
}

/// The pose of the other hand: `singRIGHTmiss` for `singLEFTmiss`.
pub fn mirrored(name: &str) -> Option<String> {
    let swap = |from, to: &str| Some([to, name.strip_prefix(from)?].concat());
    swap("singLEFT", "singRIGHT").or_else(|| swap("singRIGHT", "singLEFT"))
}

/// A pose that an animation may be.
pub struct Guess {
    pub pose: String,
    /// How many of its name's words say nothing of that pose. Among rivals, the fewest wins.
    pub spare_words: usize,
}

/// The pose that an animation of this name is, if its words tell.
pub fn guess(name: &str) -> Option<Guess> {
    if is_known(name) {
        return Some(Guess { pose: name.into(), spare_words: 0 });
    }
    let words = Vec::from_iter(words(name).iter().flat_map(|word| parts(word)));
    let says = |wanted: &str| words.iter().any(|word| word == wanted);
    let mut used = 0;
    let mut has = |wanted: &[&str]| {
        let count = words.iter().filter(|word| wanted.contains(&word.as_str())).count();
        used += count;
        count > 0
    };
    has(&["sing", "singing", "note", "pose", "instance"]);
    let lanes = ["left", "down", "up", "right"].map(|word| has(&[word]));
    let lane = lanes.iter().position(|&it| it);
    let (is_loop, is_alt) = (has(&["loop", "hold"]), has(&["alt"]));
    let suffix = [if is_alt { "-alt" } else { "" }, if is_loop { "-loop" } else { "" }].concat();
    let pose = match lane {
        _ if has(&DEATH_WORDS) => match has(&["confirm", "retry"]) {
            true => "deathConfirm".into(),
            false => if is_loop { "deathLoop" } else { "firstDeath" }.to_owned(),
        },
        Some(_) if has(&OTHER_WORDS) || lanes.iter().filter(|&&it| it).count() > 1 => return None,
        Some(0) if has(&IDLE_WORDS) => ["danceLeft", &suffix].concat(),
        Some(3) if has(&IDLE_WORDS) => ["danceRight", &suffix].concat(),
        Some(lane) => [SINGS[lane], if has(&MISS_WORDS) { "miss" } else { "" }, &suffix].concat(),
        None if has(&["scared", "shaking", "fear"]) => "scared".into(),
        None if has(&IDLE_WORDS) => ["idle", &suffix].concat(),
        None if says("retry") && (is_loop || says("confirm")) => {
            let pose = if is_loop { "deathLoop" } else { "deathConfirm" };
            return Some(Guess { pose: pose.into(), spare_words: WEAK + words.len() });
        }
        None => GESTURES.into_iter().find(|word| has(&[word]))?.into(),
    };
    Some(Guess { pose, spare_words: words.len().saturating_sub(used) })
}

/// `singleftmiss` as sing, left and miss. Any other word, such as `upset`, stays whole.
fn parts(word: &str) -> Vec<String> {
    const PARTS: [&str; 13] = [
        "sing", "note", "pose", "left", "down", "up", "right", "miss", "alt", "idle", "dance",
        "loop", "hold",
    ];
    let (mut rest, mut found) = (word, Vec::new());
    while let Some(part) = PARTS.iter().find(|part| rest.starts_with(**part)) {
        found.push((*part).to_owned());
        rest = &rest[part.len()..];
    }
    if rest.is_empty() { found } else { vec![word.to_owned()] }
}

/// Whether an animation or a picture of this name is a health icon.
pub fn is_icon(name: &str) -> bool {
    words(name).iter().any(|word| ["icon", "icons", "healthicon"].contains(&word.as_str()))
}

/// Where an icon's picture of this name goes in the strip: the usual face, losing, or winning.
pub fn face(name: &str) -> usize {
    let has = |wanted: &[&str]| words(name).iter().any(|word| wanted.contains(&word.as_str()));
    if has(&["win", "wins", "winning", "winner"]) {
        2
    } else {
        has(&["lose", "loses", "losing", "loser", "loss", "lost", "dead", "dying"]).into()
    }
}

/// Whether a pose that is made from art repeats.
pub fn loops(pose: &str) -> bool {
    pose.ends_with("-loop") || pose.ends_with("-hold") || ["deathLoop", "scared"].contains(&pose)
}
