//! Stage files, and the names that lead to them.

use super::documents::{self, FirstError};
use super::follower::{Follower, Name, Place, Rule};
use crate::files::{Layout, Source};
use crate::model::{Diagnostic, codes};
use crate::syntax::{json, xml};
use crate::wording::{listed, quoted};

/// Every Codename stage has these, whether or not its file lists them.
const POSITIONS: [&str; 3] = ["dad", "boyfriend", "girlfriend"];

/// Reads a file that is among the stages and is none, or that is too large to tell.
pub fn follow(follower: &mut Follower, source: &Source) {
    match follower.layout {
        Layout::Psych => drop(documents::lenient_json(follower.reader, source)),
        Layout::VSlice => drop(documents::json(follower.reader, source)),
        _ => drop(documents::xml(follower.reader, source)),
    }
}

/// Follows the name of a song's stage.
pub fn follow_name(follower: &mut Follower, name: &Name) -> Place {
    let (folder, ending, scripts): (_, _, &[&str]) = match follower.layout {
        Layout::Psych => ("stages/", ".json", &[".lua", ".hx"]),
        Layout::VSlice => ("data/stages/", ".json", &[]),
        _ => ("data/stages/", ".xml", &[".hx", ".hscript"]),
    };
    let place = |ending: &str| [folder, &name.text, ending].concat();
    let paths = [place(ending)];
    let rule = if follower.layout == Layout::VSlice {
        Rule::error(
            codes::MOD_MISSING_STAGE,
            "the stage",
            "the game shows an error, and no stage or characters",
        )
    } else if follower.locate(&paths) == Place::Missing
        && let script = follower.locate(&Vec::from_iter(scripts.iter().map(|it| place(it))))
        && script.file().is_some()
    {
        follower.link(&script, None);
        let effect = "the game runs its script, but puts the characters in their default places";
        Rule::warning(codes::MOD_MISSING_STAGE, "the file of the stage", effect)
    } else {
        Rule::error(
            codes::MOD_MISSING_STAGE,
            "the stage",
            "the game plays the song on an empty stage",
        )
    };
    follower.follow(name, &paths, rule)
}

/// Whether a Psych stage leaves out the girlfriend, whose file is then never read.
pub fn hides_dancer(follower: &mut Follower, stage: &Place) -> bool {
    let mut stated = || {
        let source = follower.consult(stage.file()?)?;
        let document = json::Document::read(&mut FirstError::default(), &source)?;
        document.root()?.get("hide_girlfriend")?.boolean()
    };
    stated() == Some(true)
}

/// Checks that a Codename stage has the position where a chart puts a character.
pub fn check_position(follower: &mut Follower, stage: &Place, position: &Name, character: &str) {
    let is_usual = POSITIONS.contains(&&*position.text);
    let Some(source) = stage.file().filter(|_| !is_usual).and_then(|it| follower.consult(it))
    else {
        return;
    };
    let document = xml::Document::read(&mut FirstError::default(), &source);
    let Some(document) = document.filter(|it| !it.is_broken) else { return };
    let own = document.elements().filter(|it| ["character", "char"].contains(&it.name()));
    let mut names = Vec::from(POSITIONS.map(String::from));
    names.extend(own.filter_map(|it| Some(it.attribute("name")?.value().into_owned())));
    if !names.iter().any(|it| *it == position.text || it == character) {
        let message = format!(
            "the stage has no position {}, so the game puts {} at 0, 0, in front of everything",
            quoted(&position.text),
            quoted(character)
        );
        let help = ["the stage has ", &listed(names.iter().map(|it| quoted(it)))].concat();
        let key = [&*source.path, &position.text, character].join("/");
        let warning =
            Diagnostic::warning(codes::MOD_UNKNOWN_POSITION, position.span.clone(), message);
        follower.reader.report(warning.help(help).fold_by(key));
    }
}
