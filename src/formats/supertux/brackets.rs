//! Balances the brackets, and says where a missing or surplus one most likely is.
//!
//! Each key has one kind of list that it belongs in, so the first key found elsewhere shows
//! where the nesting went wrong. Among neighbouring brackets, indentation picks the culprit.

use super::keys::{self, Block, Holds, KEYS};
use super::reading::{REFUSED, SpriteReader, indent, removal};
use super::syntax::{Node, Value};
use super::tokens::{Kind, Token};
use crate::model::{Diagnostic, Fix, Span, codes};

#[derive(Clone)]
struct List<'t> {
    key: &'t str,
    /// Its opening bracket and key.
    head: Span,
    /// `None` under a key that the game does not read.
    holds: Option<Holds>,
    /// One bit for each of [`KEYS`] seen in it.
    seen: u64,
}

impl List<'_> {
    fn is(&self, block: Block) -> bool {
        self.holds == Some(Holds::Keys(block))
    }

    fn holds_values(&self) -> bool {
        !matches!(self.holds, None | Some(Holds::Keys(_)))
    }
}

struct Balancer<'b, 't, 'a> {
    reading: &'b mut SpriteReader<'t, 'a>,
    out: Vec<Token<'t>>,
    open: Vec<List<'t>>,
    /// The lists ended by the run of closing brackets at the end of `out`, innermost first.
    closed: Vec<List<'t>>,
    /// Closing brackets less opening ones, as fixed so far.
    excess: isize,
    /// Whether an action comes straight after the list being opened, if that has one value.
    action_follows: bool,
    /// Whether the text has ended inside an action, as it does if the rest was lost.
    may_be_cut: bool,
    clean: bool,
    sound: bool,
}

/// Tokens whose brackets pair up within the nesting limit, and whether they already did.
///
/// Unless the tokens are `clean` they are partly guesses, and no fix is offered.
pub fn balance<'t>(
    reading: &mut SpriteReader<'t, '_>,
    tokens: &[Token<'t>],
    clean: bool,
) -> (Vec<Token<'t>>, bool) {
    let (excess, suspect) = survey(tokens);
    let (out, open, closed) = (Vec::with_capacity(tokens.len()), Vec::new(), Vec::new());
    let mut balancer = Balancer {
        reading,
        out,
        open,
        closed,
        excess,
        action_follows: false,
        may_be_cut: false,
        clean,
        sound: true,
    };
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Open if balancer.excess < 0 && key_at(tokens, index + 1).is_some() => {
                balancer.drop_open(token)
            }
            Kind::Open => {
                // The sprite's own old `name` is followed by an action, and an action's by other keys.
                balancer.action_follows =
                    key_at(tokens, index + 4).is_some_and(|next| next.text == "action");
                balancer.open(token.clone(), key_at(tokens, index), suspect);
            }
            Kind::Close => balancer.close(token.clone()),
            _ => balancer.value(token),
        }
        if !balancer.reading.allows_depth(balancer.open.len(), token.span.clone()) {
            let close = assumed(Kind::Close, token.span.end, ")");
            balancer.out.extend(balancer.open.iter().map(|_| close.clone()));
            return (balancer.out, false);
        }
    }
    balancer.may_be_cut = balancer.open.len() > 1;
    while !balancer.open.is_empty() {
        balancer.assume_close();
    }
    (balancer.out, balancer.sound)
}

fn key_at<'k, 't>(tokens: &'k [Token<'t>], open: usize) -> Option<&'k Token<'t>> {
    tokens.get(open + 1).filter(|next| next.kind == Kind::Symbol && tokens[open].kind == Kind::Open)
}

fn assumed(kind: Kind, at: usize, text: &str) -> Token<'_> {
    Token { kind, span: at..at, text }
}

/// The excess of closing brackets, and whether the nesting is such that the game must fail.
/// If it is not, the brackets are taken as they stand.
fn survey(tokens: &[Token]) -> (isize, bool) {
    let (mut depth, mut suspect, mut among_values) = (0, false, false);
    for (index, token) in tokens.iter().enumerate() {
        suspect |= index > 0 && depth <= 0;
        if token.kind == Kind::Open {
            depth += 1;
            let key = key_at(tokens, index).and_then(|key| keys::find(key.text));
            suspect |= among_values && key.is_some();
            among_values = key.is_some_and(|key| takes_values(key.holds));
        } else if token.kind == Kind::Close {
            depth -= 1;
            among_values = false;
        }
    }
    (-depth, suspect || depth != 0)
}

/// Whether brackets that pair up are in the wrong places, so that a key is among another's values.
pub fn is_misnested(node: &Node) -> bool {
    let Value::List(items) = &node.value else { return false };
    let key = |node: &Node| keys::find(node.field()?.key);
    let first_list = items.iter().find(|item| matches!(item.value, Value::List(_)));
    let has_key_as_value =
        first_list.and_then(key).is_some() && key(node).is_some_and(|key| takes_values(key.holds));
    has_key_as_value || items.iter().any(is_misnested)
}

fn takes_values(holds: Holds) -> bool {
    !matches!(holds, Holds::Keys(_) | Holds::Unread)
}

impl<'t> Balancer<'_, 't, '_> {
    fn open(&mut self, bracket: Token<'t>, key: Option<&Token<'t>>, suspect: bool) {
        let head = bracket.span.start..key.unwrap_or(&bracket).span.end;
        let key = key.map_or("", |key| key.text);
        let index = keys::index(key);
        if suspect && !matches!(key, "_" | "") {
            while self.open.last().is_some_and(List::holds_values) {
                self.assume_close();
            }
            if let Some(index) = index {
                self.return_to_home_of(index, &head);
            }
        }
        let holds = match (index, self.open.last_mut()) {
            (Some(index), Some(parent)) => {
                parent.seen |= 1 << index;
                Some(KEYS[index].holds)
            }
            (Some(index), None) => Some(KEYS[index].holds),
            (None, Some(_)) => (key == "_").then_some(Holds::Strings),
            (None, None) if key == keys::SURFACE_ROOT => Some(Holds::Keys(Block::Surface)),
            (None, None) => Some(Holds::Keys(Block::Sprite)),
        };
        self.open.push(List { key, head, holds, seen: 0 });
        self.push(bracket);
    }

    fn close(&mut self, bracket: Token<'t>) {
        match self.open.pop() {
            Some(list) => {
                self.closed.push(list);
                self.out.push(bracket);
            }
            None => {
                self.out.push(bracket);
                self.drop_close(None);
            }
        }
    }

    fn value(&mut self, token: &Token<'t>) {
        let is_key = self.out.last().is_some_and(|last| last.kind == Kind::Open);
        let among_keys = self.open.last().is_none_or(|list| !list.holds_values());
        let is_marker = token.kind == Kind::Symbol && token.text == "_";
        if self.excess > 0 && (among_keys || is_marker) && !is_key {
            if token.kind != Kind::Symbol {
                if self.closed.last().is_some_and(List::holds_values) {
                    self.reopen();
                }
            } else if is_marker
                || keys::find(token.text).is_some()
                || token.text.starts_with("supertux-")
            {
                self.assume_open(token);
            }
        }
        self.push(token.clone());
    }

    fn push(&mut self, token: Token<'t>) {
        self.closed.clear();
        self.out.push(token);
    }

    /// Closes or reopens lists until the innermost is the one that a key belongs in.
    fn return_to_home_of(&mut self, index: usize, head: &Span) {
        let key = &KEYS[index];
        let is_home = |list: &List| list.is(key.within);
        let has_room = |list: &List| key.within.is_sequence() || list.seen & (1 << index) == 0;
        if let Some(depth) = self.open.iter().rposition(is_home) {
            while self.open.len() > depth + 1 {
                self.assume_close();
            }
        } else if let Some(run) = self.closed.iter().rposition(|l| is_home(l) && has_room(l)) {
            while self.closed.len() > run {
                self.reopen();
            }
        } else if key.within == Block::Action
            && self.excess > 0
            && self.open.last().is_some_and(|list| list.is(Block::Sprite))
            && !(key.name == "name" && self.action_follows)
        {
            let message = format!("({}) is outside any action, {REFUSED}", key.name);
            let error = Diagnostic::error(codes::SUPERTUX_UNOPENED_BRACKET, head.clone(), message);
            self.report(error.help("a line with (action is probably missing above it"), -1);
            let action = assumed(Kind::Symbol, head.start, "action");
            self.open(assumed(Kind::Open, head.start, "("), Some(&action), false);
            self.push(action);
        }
    }

    fn drop_open(&mut self, bracket: &Token) {
        let (span, message) =
            (&bracket.span, format!("this is an extra opening bracket, {REFUSED}"));
        let error = Diagnostic::error(codes::SUPERTUX_SURPLUS_BRACKET, span.clone(), message)
            .help("remove it")
            .fix(|| Fix::replace("Remove the bracket", span.clone(), ""));
        self.report(error, 1);
    }

    fn assume_open(&mut self, key: &Token<'t>) {
        let at = key.span.start;
        self.open(assumed(Kind::Open, at, "("), Some(key), true);
        let message = format!("{} has no opening bracket, {REFUSED}", shown(key.text));
        let error = Diagnostic::error(codes::SUPERTUX_UNOPENED_BRACKET, key.span.clone(), message)
            .help("add ( before it")
            .fix(|| Fix::replace("Add the opening bracket", at..at, "("));
        self.report(error, -1);
    }

    /// Ends the innermost list, or one within it whose bracket is indented as its parent's.
    fn assume_close(&mut self) {
        let Some(list) = self.open.pop() else { return };
        let first = self.out.len() - self.closed.len();
        self.closed.push(list);
        let last = self.closed.len() - 1;
        let run = (0..last).find(|&run| {
            let bracket = &self.out[first + run];
            !self.aligned(bracket, &self.closed[run])
                && self.aligned(bracket, &self.closed[run + 1])
        });
        let run = run.unwrap_or(last);
        let at = self.out[first + run - 1].span.end;
        self.out.insert(first + run, assumed(Kind::Close, at, ")"));
        let (list, line) = (&self.closed[run], self.reading.source.line(at));
        let message = format!(
            "{} is never closed, {REFUSED}; its closing bracket probably belongs on line {line}",
            shown(list.key)
        );
        // Of several missing from one place, each reading adds the innermost.
        let count = self.out.iter().rev().take_while(|token| token.kind == Kind::Close);
        let count = count.filter(|token| token.span == (at..at)).count();
        let error = Diagnostic::error(codes::SUPERTUX_UNCLOSED_BRACKET, list.head.clone(), message)
            .help(format!("add ) after the last item of the list, on line {line}"))
            .fix(|| (count == 1).then(|| Fix::replace("Add the closing bracket", at..at, ")")));
        self.report(error, 1);
    }

    /// Takes back the end of the list that was closed last.
    fn reopen(&mut self) {
        let Some(list) = self.closed.pop() else { return };
        self.drop_close(Some(list.key));
        self.open.push(list);
    }

    /// Drops one of the closing brackets that end `out`, which are one more than `closed`.
    fn drop_close(&mut self, ended: Option<&str>) {
        let first = self.out.len() - 1 - self.closed.len();
        let last = self.closed.len();
        let run = (0..last).find(|&run| {
            let list = &self.closed[run];
            !self.aligned(&self.out[first + run], list)
                && self.aligned(&self.out[first + run + 1], list)
        });
        let span = self.out.remove(first + run.unwrap_or(last)).span;
        let message = match ended {
            Some(key) => format!("this bracket ends {} too early, {REFUSED}", shown(key)),
            None => format!("this is an extra closing bracket, {REFUSED}"),
        };
        let patch = || removal(&self.reading.source.text, &span);
        let error = Diagnostic::error(codes::SUPERTUX_SURPLUS_BRACKET, span.clone(), message)
            .help("remove it")
            .fix(|| (!span.is_empty()).then(|| Fix::new("Remove the bracket", vec![patch()])));
        self.report(error, -1);
    }

    /// Whether a closing bracket starts its line, directly below the start of a list.
    fn aligned(&self, bracket: &Token, list: &List) -> bool {
        let indent = |at| indent(&self.reading.source.text, at);
        indent(bracket.span.start).is_some_and(|own| Some(own) == indent(list.head.start))
    }

    fn report(&mut self, mut error: Diagnostic, change: isize) {
        error.fix = error.fix.filter(|_| self.clean).map(|fix| fix.certain_if(!self.may_be_cut));
        self.excess += change;
        self.sound = false;
        self.reading.report(error);
    }
}

/// A list, named by its key if that is one of the game's.
fn shown(key: &str) -> String {
    match keys::find(key).is_some() || key == keys::SPRITE_ROOT || key == keys::SURFACE_ROOT {
        true => ["(", key, ")"].concat(),
        false => "this list".into(),
    }
}
