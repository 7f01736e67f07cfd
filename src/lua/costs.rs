//! What a call into Lua's own library may cost, judged before it starts: nothing stops it midway.

use super::Limit;
use crate::model::limits;
use lua_types::value::LuaValue;
use lua_vm::api::to_number_x;
use lua_vm::state::LuaState;

/// The matcher recurses once for each repeat or bracket in a pattern.
const PATTERN_PARTS: usize = 200;

/// A function whose work is not in step with the length of its arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Costly {
    Repeat,
    Format,
    Find,
    Match,
    Replace,
    Join,
    Insert,
    Remove,
    Visit,
    Sort,
    Store,
}

/// Each with its library and its name.
pub const COSTLY: &[(&str, &str, Costly)] = &[
    ("_G", "rawset", Costly::Store),
    ("string", "rep", Costly::Repeat),
    ("string", "format", Costly::Format),
    ("string", "find", Costly::Find),
    ("string", "match", Costly::Match),
    ("string", "gmatch", Costly::Match),
    ("string", "gfind", Costly::Match),
    ("string", "gsub", Costly::Replace),
    ("table", "concat", Costly::Join),
    ("table", "insert", Costly::Insert),
    ("table", "remove", Costly::Remove),
    ("table", "foreachi", Costly::Visit),
    ("table", "sort", Costly::Sort),
];

/// The bytes in a string, and none for any other value.
pub fn length(value: &LuaValue) -> usize {
    if let LuaValue::Str(text) = value { text.len() } else { 0 }
}

/// The steps that the call which is starting is worth.
pub fn steps(state: &LuaState, function: Costly, arguments: &[LuaValue]) -> Result<f64, Limit> {
    let argument = |index: usize| arguments.get(index).unwrap_or(&LuaValue::Nil);
    let size = |index| length(argument(index)) as f64;
    let number = |index: i32| to_number_x(state, index + 1).unwrap_or(0.0).abs();
    let table = if let LuaValue::Table(it) = argument(0) { Some(it) } else { None };
    let count = || table.map_or(0.0, |it| it.getn() as f64);
    let string_of = |bytes: f64| match bytes > limits::SCRIPT_STRING as f64 {
        true => Err(Limit::String),
        false => Ok(bytes / 256.0),
    };
    Ok(match function {
        Costly::Repeat => string_of(size(0) * number(1))? + number(1) / 16.0,
        Costly::Format => arguments.len() as f64 * 8.0,
        Costly::Find if !matches!(argument(3), LuaValue::Nil | LuaValue::Bool(false)) => {
            size(0) * size(1) / 4096.0
        }
        Costly::Find | Costly::Match => pattern(state, argument(0), argument(1))?,
        Costly::Replace => {
            let (entries, longest) = contents(argument(2));
            // Each place may match, so this is more than most results will take.
            string_of((size(0) + 1.0) * size(2).max(longest) / 32.0)?;
            entries + pattern(state, argument(0), argument(1))?
        }
        Costly::Join => {
            let (mut entries, mut bytes) = (0.0, 0.0);
            table.iter().for_each(|it| {
                it.for_each_entry(|_, value| {
                    (entries, bytes) = (entries + 1.0, bytes + length(value) as f64 + size(1));
                });
            });
            entries + string_of(bytes)?
        }
        Costly::Insert if arguments.len() < 3 => 0.0,
        Costly::Remove if arguments.len() < 2 => 0.0,
        Costly::Insert | Costly::Remove => (count() + number(1)) / 8.0,
        Costly::Store => store(argument(1), argument(2))?,
        Costly::Visit => count(),
        Costly::Sort => {
            // Quicksort's worst case is quadratic, and it compares strings byte by byte.
            let (entries, longest) = contents(argument(0));
            entries + count() * count() / 16.0 * (1.0 + longest / 256.0)
        }
    })
}

/// omnilua follows a chain of `__call`s in one instruction, and a loop of them for many seconds.
/// LuaJIT takes only a function there, so no working script stores anything else.
pub fn store(key: &LuaValue, value: &LuaValue) -> Result<f64, Limit> {
    let is_call = matches!(key, LuaValue::Str(name) if name.as_bytes() == b"__call");
    let may_loop = !matches!(value, LuaValue::Nil | LuaValue::Function(_));
    if is_call && may_loop { Err(Limit::Depth) } else { Ok(0.0) }
}

/// The number of a table's entries, and the length of its longest string.
fn contents(value: &LuaValue) -> (f64, f64) {
    let (mut entries, mut longest) = (0.0, 0);
    if let LuaValue::Table(table) = value {
        table.for_each_entry(|_, it| (entries, longest) = (entries + 1.0, longest.max(length(it))));
    }
    (entries, longest as f64)
}

/// The matcher counts its own steps against those left. One of them can compare the whole pattern,
/// or with `%b` or `%1` the whole subject, so a long one leaves the script fewer.
fn pattern(state: &LuaState, subject: &LuaValue, pattern: &LuaValue) -> Result<f64, Limit> {
    let LuaValue::Str(pattern) = pattern else { return Ok(0.0) };
    let bytes = pattern.as_bytes();
    if bytes.iter().filter(|it| b"?*+-()".contains(it)).count() > PATTERN_PARTS {
        return Err(Limit::Depth);
    }
    let scans = bytes.windows(2).any(|pair| matches!(pair, [b'%', b'b' | b'1'..=b'9']));
    let weight = 1 + (bytes.len() + if scans { length(subject) } else { 0 }) as u64 / 64;
    let excess = state.sandbox_instr_remaining().saturating_sub(limits::SCRIPT_STEPS / weight);
    Ok(excess as f64 + length(subject) as f64 * bytes.len() as f64 / 4096.0)
}
