//! Reads timelines, whether their keys are short or long.

use super::effects::{self, Owner};
use super::library::{Element, Instance, Keyframe, Label, Layer, MAIN, Mode, Role, Shows, Symbol};
use super::rules::{Game, Rules};
use crate::files::{Source, path};
use crate::formats::reader::Reader;
use crate::model::{Diagnostic, Location, Matrix, Span, codes};
use crate::sorting::Sorting;
use crate::syntax::json::{Kind, Value};
use foldhash::HashMap;
use std::rc::Rc;

/// Symbols and pieces, each numbered when it is first named.
#[derive(Default)]
pub struct Builder {
    pub symbols: Vec<Symbol>,
    pub ids: HashMap<Rc<str>, usize>,
    /// Each piece's name, and where it is first used.
    pub pieces: Vec<(Rc<str>, Option<Location>)>,
    piece_ids: HashMap<Rc<str>, usize>,
    pub stage_matrix: Option<Matrix>,
    pub rules: Rules,
}

/// An object's member, by its short or its long key.
pub fn member<'a>(object: Value<'a>, [short, long]: [&str; 2]) -> Option<Value<'a>> {
    object.get(short).or_else(|| object.get(long))
}

/// The rate that metadata states.
pub fn rate(metadata: Value) -> Option<f64> {
    member(metadata, ["FRT", "framerate"])?.number()
}

fn list<'a>(object: Value<'a>, keys: [&str; 2]) -> impl Iterator<Item = Value<'a>> + use<'a> {
    member(object, keys).into_iter().flat_map(Value::items)
}

fn count(object: Value, keys: [&str; 2]) -> Option<usize> {
    Some(member(object, keys)?.number()? as usize)
}

impl Builder {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Reads the main timeline and the library. Gives nothing past a limit.
    pub fn document(&mut self, reader: &mut Reader, source: &Source, root: Value) -> Option<()> {
        let main = member(root, ["AN", "ANIMATION"]);
        let name = main.and_then(|main| member(main, ["SN", "SYMBOL_name"]));
        let unnamed = || path::name(path::folder(&source.path)).into();
        let text = name.and_then(Value::string).unwrap_or_else(unnamed);
        self.symbol_id(if text.is_empty() { "main" } else { &text }, None);
        match main.and_then(|main| member(main, ["TL", "TIMELINE"])) {
            Some(timeline) => {
                self.define(reader, source, MAIN, name.map_or(0..0, Value::span), timeline)?;
            }
            None => {
                let message = "there is no main timeline, so the game cannot load the atlas";
                let error = Diagnostic::error(codes::ANIMATE_NO_TIMELINE, 0..0, message);
                reader.report(error.help("export it again").in_file(&source.path));
            }
        }
        let stage = main.and_then(|main| member(main, ["STI", "StageInstance"]));
        self.stage_matrix = stage.and_then(|it| member(it, ["SI", "SYMBOL_Instance"])).map(matrix);
        let library = member(root, ["SD", "SYMBOL_DICTIONARY"]);
        let named =
            library.into_iter().flat_map(|it| list(it, ["S", "Symbols"])).filter_map(|it| {
                let name = member(it, ["SN", "SYMBOL_name"])?;
                Some((self.symbol_id(&name.string()?, None), name, member(it, ["TL", "TIMELINE"])?))
            });
        for (id, name, timeline) in Vec::from_iter(named) {
            // Of two with one name, the game takes the first.
            if !self.symbols[id].is_defined {
                self.define(reader, source, id, name.span(), timeline)?;
            }
        }
        Some(())
    }

    /// The number of the symbol with this name. `used` is where it is needed, if it is.
    pub fn symbol_id(&mut self, name: &str, used: Option<Location>) -> usize {
        let id = self.ids.get(name).copied().unwrap_or_else(|| {
            let name: Rc<str> = name.into();
            self.ids.insert(name.clone(), self.symbols.len());
            self.symbols.push(Symbol { name, ..Symbol::default() });
            self.symbols.len() - 1
        });
        let location = &mut self.symbols[id].location;
        *location = location.take().or(used);
        id
    }

    /// Gives a symbol its timeline. Gives nothing past a limit.
    pub fn define(
        &mut self,
        reader: &mut Reader,
        source: &Source,
        id: usize,
        span: Span,
        timeline: Value,
    ) -> Option<()> {
        let (mut layers, mut length) = (Vec::new(), 0);
        let mut labels = Labels { run_on: !self.rules.is_flixel_animate(), ..Labels::default() };
        let mut masks = HashMap::default();
        for layer in list(timeline, ["L", "LAYERS"]) {
            let mut keyframes = Vec::new();
            labels.next_layer();
            for key in list(layer, ["FR", "Frames"]) {
                let start = count(key, ["I", "index"]).unwrap_or(0);
                let frames = start..start + count(key, ["DU", "duration"]).unwrap_or(1);
                length = length.max(frames.end);
                let effects = effects::read(reader, source, self.rules, Owner::Keyframe, key);
                let mut elements = Vec::new();
                for element in list(key, ["E", "elements"]) {
                    self.element(reader, source, element, &mut elements);
                }
                let keyframe = Keyframe { frames, elements, effects };
                if id == MAIN {
                    labels.add(source, member(key, ["N", "name"]), &keyframe);
                }
                keyframes.push(keyframe);
            }
            keyframes.order_by_key(|key| key.frames.start);
            let text = |keys| member(layer, keys).and_then(Value::string);
            let role = match (text(["Clpb", "Clipped_by"]), text(["LT", "Layer_type"]).as_deref()) {
                // The game hides a layer whose mask is not above it.
                (Some(mask), _) => masks.get(&mask).copied().map(Role::Masked),
                (_, Some("Clp" | "Clipper")) => {
                    masks.insert(text(["LN", "Layer_name"]).unwrap_or_default(), layers.len());
                    Some(Role::Mask)
                }
                _ => Some(Role::Art),
            };
            layers.extend(role.map(|role| Layer { keyframes, role }));
        }
        reader.allows_frames(length, 0..0).then_some(())?;
        // The file lists the front layer first.
        layers.reverse();
        let count = layers.len();
        for layer in &mut layers {
            if let Role::Masked(by) = &mut layer.role {
                *by = count - 1 - *by;
            }
        }
        labels.all.order_by_key(|label| label.runs[0].start);
        let symbol = &mut self.symbols[id];
        (symbol.layers, symbol.length, symbol.labels) = (layers, length, labels.all);
        (symbol.is_defined, symbol.location) = (true, source.locate(span));
        Some(())
    }

    fn element(
        &mut self,
        reader: &mut Reader,
        source: &Source,
        element: Value,
        out: &mut Vec<Element>,
    ) {
        if let Some(piece) = member(element, ["ASI", "ATLAS_SPRITE_instance"]) {
            out.extend(self.piece(reader, source, piece));
        } else if let Some(instance) = member(element, ["SI", "SYMBOL_Instance"]) {
            let kind = member(instance, ["ST", "symbolType"]).and_then(Value::string);
            let (owner, plays) = match kind.as_deref() {
                Some("MC" | "movieclip") => (Owner::MovieClip, self.rules.plays_clips),
                Some("B" | "button") => (Owner::MovieClip, false),
                _ => (Owner::Graphic, true),
            };
            let matrix = self.matrix(reader, source, instance);
            let effects = effects::read(reader, source, self.rules, owner, instance);
            // Animate 2018 puts a symbol's piece in each instance, and may leave the symbol out.
            let piece =
                member(instance, ["BM", "bitmap"]).and_then(|it| self.piece(reader, source, it));
            let name = member(instance, ["SN", "SYMBOL_name"]);
            let used = name.filter(|_| piece.is_none()).and_then(|it| source.locate(it.span()));
            out.extend(piece.map(|it| Element {
                matrix: it.matrix.then(matrix),
                effects: effects.clone(),
                ..it
            }));
            let Some(name) = name.and_then(Value::string) else { return };
            let still = Instance {
                id: self.symbol_id(&name, used),
                first: 0,
                last: None,
                mode: Mode::Still,
            };
            let shown = if plays { self.playing(reader, source, instance, still) } else { still };
            out.push(Element { matrix, effects, shows: Shows::Symbol(shown) });
        } else if let Some(text) = member(element, ["TFI", "textFIELD_Instance"]) {
            effects::not_drawn(reader, source, text, "text fields");
        }
    }

    /// An instance with the frames and the mode that are written for it.
    fn playing(
        &self,
        reader: &mut Reader,
        source: &Source,
        object: Value,
        still: Instance,
    ) -> Instance {
        let mode = match member(object, ["LP", "loop"]).and_then(Value::string).as_deref() {
            Some("PO" | "playonce") => Mode::Once,
            Some("SF" | "singleframe") => Mode::Still,
            _ => Mode::Loop,
        };
        let is_set =
            |last: &Value| mode != Mode::Still && last.number().is_some_and(|it| it >= 0.0);
        let mut last = member(object, ["LF", "lastFrame"]).filter(is_set);
        if let Some(ignored) = last.take_if(|_| !self.rules.reads_last_frame()) {
            reader.lint(|| {
                let game = if self.rules.game == Game::Psych { "Psych" } else { "V-Slice 0.8" };
                let message = format!(
                    "{game} ignores a graphic's Last Frame setting, so it keeps playing \
                             after that frame"
                );
                Diagnostic::warning(codes::ANIMATE_LAST_FRAME, ignored.span(), message)
                    .help("in Animate, use keyframes or a shorter symbol instead, and export again")
                    .in_file(&source.path)
                    .fold_by("")
            });
        }
        let (first, last) =
            (count(object, ["FF", "firstFrame"]).unwrap_or(0), last.and_then(Value::number));
        Instance { first, last: last.map(|last| last as usize), mode, ..still }
    }

    /// An element's transform, as the game reads it.
    fn matrix(&self, reader: &mut Reader, source: &Source, object: Value) -> Matrix {
        let is_unread = self.rules.is_psych() && member(object, ["M3D", "Matrix3D"]).is_none();
        let Some(written) = is_unread.then(|| member(object, ["MX", "Matrix"])).flatten() else {
            return matrix(object);
        };
        let message = "Psych cannot read 2D matrices, so it draws every piece at 0, 0";
        reader.report(
            Diagnostic::error(codes::PSYCH_ANIMATE_MATRIX, written.span(), message)
                .help("export it with Animate's own Generate Texture Atlas")
                .in_file(&source.path)
                .fold_by(""),
        );
        Matrix::IDENTITY
    }

    fn piece(&mut self, reader: &mut Reader, source: &Source, piece: Value) -> Option<Element> {
        let written = member(piece, ["N", "name"])?;
        let name = written.string()?;
        let id = self.piece_ids.get(&*name).copied().unwrap_or_else(|| {
            let name: Rc<str> = name.into();
            self.piece_ids.insert(name.clone(), self.pieces.len());
            self.pieces.push((name, source.locate(written.span())));
            self.pieces.len() - 1
        });
        Some(Element {
            matrix: self.matrix(reader, source, piece),
            effects: None,
            shows: Shows::Piece(id),
        })
    }
}

/// An instance's transform: 4×4 as a list or an object, six numbers, or only a position.
fn matrix(instance: Value) -> Matrix {
    let written =
        member(instance, ["M3D", "Matrix3D"]).or_else(|| member(instance, ["MX", "Matrix"]));
    let numbers = match (written, member(instance, ["POS", "Position"])) {
        (Some(object), _) if object.kind() == Kind::Object => {
            ["m00", "m01", "m10", "m11", "m30", "m31"].map(|key| object.get(key)?.number())
        }
        (Some(list), _) => {
            let items: Vec<_> = list.items().take(16).collect();
            let places = if items.len() == 16 { [0, 1, 4, 5, 12, 13] } else { [0, 1, 2, 3, 4, 5] };
            places.map(|at| items.get(at)?.number())
        }
        (None, position) => {
            let [x, y] = ["x", "y"].map(|key| position?.get(key)?.number());
            [None, None, None, None, x, y]
        }
    };
    Matrix(std::array::from_fn(|at| numbers[at].unwrap_or(Matrix::IDENTITY.0[at])))
}

/// Collects the main timeline's labels. Of one that is on several layers, the first counts.
#[derive(Default)]
struct Labels {
    all: Vec<Label>,
    ids: HashMap<Rc<str>, usize>,
    /// How many of them earlier layers gave.
    earlier: usize,
    /// The one that the last keyframe belonged to.
    open: Option<usize>,
    /// A label runs on through keyframes that have art and no label of their own, because an
    /// export with long keys makes a keyframe of every frame. The games do not allow for that.
    run_on: bool,
}

impl Labels {
    fn next_layer(&mut self) {
        (self.earlier, self.open) = (self.all.len(), None);
    }

    fn add(&mut self, source: &Source, label: Option<Value>, keyframe: &Keyframe) {
        let name = label.and_then(Value::string).unwrap_or_default();
        self.open = match name.trim_end() {
            "" => self.open.filter(|_| self.run_on && !keyframe.elements.is_empty()),
            name => {
                let id = *self.ids.entry(name.into()).or_insert_with_key(|name| {
                    let location = label.and_then(|label| source.locate(label.span()));
                    self.all.push(Label { name: name.clone(), runs: Vec::new(), location });
                    self.all.len() - 1
                });
                Some(id).filter(|&id| id >= self.earlier)
            }
        };
        if let Some(id) = self.open {
            self.all[id].runs.push(keyframe.frames.clone());
        }
    }
}
