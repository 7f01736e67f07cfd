//! The script that a game runs with a stage, which may move or add anything.

use super::loader::Loader;
use crate::files::{Access, Layout, Source, path};
use crate::formats::reader::Reader;
use crate::formats::references;
use crate::model::stage::{Stage, StageEngine};
use crate::model::{Diagnostic, Span, codes};
use crate::wording::quoted;
use std::rc::Rc;

/// The most V-Slice scripts that are searched for a stage's class.
const MOST_SEARCHED: usize = 64;

/// Notes the stage's script, and gives it if it is Lua. Any other is reported as not run.
pub fn find(loader: &mut Loader, stage: &mut Stage) -> Option<Rc<Source>> {
    let (top, reader) = (&loader.places.top, &mut *loader.reader);
    let file = reader.path.clone();
    let beside = |reader: &mut Reader, ending: &str| {
        Some(reader.find_in_place(&[path::without_extension(&file), ending].concat())?.0)
    };
    let is_psych = stage.engine == StageEngine::Psych;
    let lua = is_psych.then(|| beside(reader, ".lua")).flatten();
    let lua = lua.and_then(|file| reader.text_in_place(&file));
    // On the web each try is a request, and only a note would come of it.
    let haxe = match stage.engine {
        _ if reader.files().access() == Access::Web => None,
        StageEngine::VSlice => {
            beside(reader, ".hxc").or_else(|| class(reader, top, path::stem(&file)))
        }
        _ => [".hx", ".hscript", ".hsc", ".hxs"].iter().find_map(|ending| beside(reader, ending)),
    };
    stage.script = lua.as_ref().map(|source| source.path.clone()).or(haxe.clone());
    let place = ["stages/", path::stem(&file)].concat();
    let has_props = stage.items.iter().any(|it| it.prop().is_some());
    if let Some(script) = haxe {
        reader.report(not_run(&quoted(path::name(&script)), 0..0));
    } else if is_psych
        && lua.is_none()
        && !has_props
        && references::is_stock_sheet(Layout::Psych, &place)
    {
        let message = "the game builds this stage in its own code, so its props are not shown";
        reader.report(Diagnostic::note(codes::STAGE_SCRIPT, 0..0, message));
    }
    lua
}

/// The V-Slice script whose class is made for the stage `id`.
fn class(reader: &mut Reader, top: &str, id: &str) -> Option<Rc<str>> {
    let is_scripts = |it: &String| path::is_called(it, "scripts");
    let scripts = reader.folders(top).into_iter().find(is_scripts)?;
    let stages = reader.folders(&scripts).into_iter().find(|it| path::is_called(it, "stages"))?;
    let calls = ['"', '\''].map(|quote| format!("super({quote}{id}{quote}"));
    let mut files = reader.list(&stages);
    files.retain(|it| path::has_extension(it, "hxc"));
    files.truncate(MOST_SEARCHED);
    let sources = Vec::from_iter(files.iter().filter_map(|file| reader.peek(file)));
    let own = sources.iter().find(|it| calls.iter().any(|call| it.text.contains(call)));
    own.map(|source| source.path.clone())
}

/// The note for a script that is not run. `what` names it.
pub fn not_run(what: &str, span: Span) -> Diagnostic {
    let message = format!("{what} is not run here, so the stage may look different in the game");
    Diagnostic::note(codes::STAGE_SCRIPT, span, message)
        .help("a script can move, add or hide anything; check the result in the game")
}
