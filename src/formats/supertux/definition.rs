//! A sprite's actions as they are written, before any default or inheritance.

use super::fields;
use super::keys::{Block, FRAME_SOURCES, SPRITE_ROOT};
use super::reading::{REFUSED, STOPS, SpriteReader};
use super::syntax::{self, Field, Node, Tree};
use super::values::{self, Spanned, single};
use crate::model::{Diagnostic, Fix, codes};
use crate::wording::{counted, quoted};

/// One `action` list. A value that is absent or unreadable is `None`.
pub struct Written<'t> {
    pub list: Field<'t>,
    pub name: Option<Spanned<String>>,
    /// Two numbers or four.
    pub hitbox: Option<Spanned<Vec<f64>>>,
    pub fps: Option<Spanned<f64>>,
    pub loops: Option<Spanned<i32>>,
    pub loop_frame: Option<Spanned<i32>>,
    pub family: Option<Spanned<String>>,
    pub unisolid: Option<Spanned<bool>>,
    /// The field that gives it its frames.
    pub frames: Option<Field<'t>>,
    /// The action that it is derived from, if any.
    pub derived: Option<(Derivation, Spanned<String>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "editor",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Derivation {
    Mirror,
    Flip,
    Clone,
}

impl Derivation {
    /// The key that asks for it.
    pub fn key(self) -> &'static str {
        FRAME_SOURCES[self as usize]
    }

    /// Whether it reverses the frames left to right, and top to bottom.
    pub fn axes(self) -> [bool; 2] {
        [self == Self::Mirror, self == Self::Flip]
    }

    /// As in: this action mirrors that one.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Mirror => "mirrors",
            Self::Flip => "flips",
            Self::Clone => "clones",
        }
    }
}

impl Written<'_> {
    /// Its name, which is empty if it has none.
    pub fn name(&self) -> &str {
        self.name.as_ref().map_or("", |name| &name.value)
    }
}

/// Every action in the file, even those in a wrong root or outside it.
pub fn read<'t>(reading: &mut SpriteReader, tree: &'t Tree) -> Vec<Written<'t>> {
    let Some(root) = syntax::root(reading, tree, SPRITE_ROOT) else { return Vec::new() };
    let mut lists = Vec::new();
    for form in tree.forms.iter().filter_map(Node::field) {
        match form.key {
            "action" => lists.push(form),
            _ => lists.extend(form.fields().filter(|field| field.key == "action")),
        }
    }
    let has_own = !lists.is_empty();
    for wrapper in root.fields().filter(|it| it.key != "action" && it.get("action").is_some()) {
        reading.report(wrapped(wrapper, has_own));
        lists.extend(wrapper.fields().filter(|field| !has_own && field.key == "action"));
    }
    check_root(reading, root, !lists.is_empty());
    let allowed = reading.reader.allows_frames(lists.len(), root.head());
    lists.into_iter().filter(|_| allowed).map(|list| action(reading, list)).collect()
}

/// A list such as `(actions …)`, in which some forks keep the actions.
fn wrapped(wrapper: Field, has_others: bool) -> Diagnostic {
    let effect = if has_others { "so the game ignores them" } else { REFUSED };
    let message = format!(
        "actions inside {} are for a modified version of the game; SuperTux itself does not read \
         them, {effect}",
        quoted(wrapper.key)
    );
    let problem = if has_others { Diagnostic::warning } else { Diagnostic::error };
    problem(codes::SUPERTUX_WRAPPED_ACTIONS, wrapper.head(), message)
        .help("for SuperTux itself, put each (action …) directly inside (supertux-sprite …)")
}

fn check_root(reading: &mut SpriteReader, root: Field, has_actions: bool) {
    let wraps_actions = has_actions && root.key != "action";
    if root.key == SPRITE_ROOT || wraps_actions {
        fields::validate(reading, root, Block::Sprite);
    }
    let span = root.key_span.clone();
    let fix = || Fix::replace("Write supertux-sprite", root.key_span.clone(), SPRITE_ROOT);
    if root.key == "sprite" {
        reading.lint(|| {
            let message = "(sprite) is the old name of this list; the game now refuses the file";
            let warning = Diagnostic::warning(codes::SUPERTUX_OLD_ROOT, span, message);
            warning.help("write supertux-sprite").fix(fix)
        });
    } else if root.key != SPRITE_ROOT {
        let is_case = root.key.eq_ignore_ascii_case(SPRITE_ROOT);
        let help = if is_case {
            "write it, and every key, in small letters"
        } else {
            "put the actions inside (supertux-sprite …)"
        };
        let message =
            format!("the file's list is {}, not {SPRITE_ROOT}, {REFUSED}", quoted(root.key));
        let error = Diagnostic::error(codes::SUPERTUX_WRONG_ROOT, span, message).help(help);
        return reading.report(error.fix(|| (wraps_actions || is_case).then(fix)));
    }
    if !has_actions {
        let message = format!("the sprite has no actions, {REFUSED}");
        let error = Diagnostic::error(codes::SUPERTUX_NO_ACTIONS, root.head(), message);
        reading.report(error.help("add one: (action (name \"default\") (images \"picture.png\"))"));
    }
}

fn action<'t>(reading: &mut SpriteReader, list: Field<'t>) -> Written<'t> {
    fields::validate(reading, list, Block::Action);
    let frames = FRAME_SOURCES.iter().find_map(|key| list.get(key));
    let derivation = frames.and_then(|field| match field.key {
        "mirror-action" => Some(Derivation::Mirror),
        "flip-action" => Some(Derivation::Flip),
        "clone-action" => Some(Derivation::Clone),
        _ => None,
    });
    let written = Written {
        list,
        name: single(reading, list.get("name"), values::translatable),
        hitbox: list.get("hitbox").and_then(|field| hitbox(reading, field)),
        fps: single(reading, list.get("fps"), values::real),
        loops: single(reading, list.get("loops"), values::integer),
        loop_frame: single(reading, list.get("loop-frame"), values::integer),
        family: single(reading, list.get("family_name"), values::translatable),
        unisolid: single(reading, list.get("unisolid"), values::boolean),
        frames,
        derived: derivation
            .and_then(|how| Some((how, single(reading, frames, values::translatable)?))),
    };
    if frames.is_none() {
        let message = format!("the action {} has no frames, {STOPS}", quoted(written.name()));
        reading.report(
            Diagnostic::error(codes::SUPERTUX_NO_FRAME_SOURCE, list.head(), message)
                .help("add (images \"picture.png\"), or (mirror-action \"name\") to reuse frames"),
        );
    }
    written
}

fn hitbox(reading: &mut SpriteReader, field: Field) -> Option<Spanned<Vec<f64>>> {
    if !matches!(field.values.len(), 2 | 4) {
        let count = counted(field.values.len(), "value");
        let message = format!("(hitbox) takes two numbers or four but has {count}, {STOPS}");
        reading.report(
            Diagnostic::error(codes::SUPERTUX_HITBOX_LENGTH, field.span.clone(), message)
                .help("write (hitbox x y) or (hitbox x y width height), with spaces between"),
        );
        return None;
    }
    Some(Spanned { value: values::all(reading, field, values::real)?, span: field.span.clone() })
}
