//! The values that cross between a script and its host, as copies.

use omnilua::{Lua, Value as LuaValue};

/// Tables within tables past this depth become nil, which also ends a cycle.
const DEPTH: usize = 3;

/// A copy of a Lua value. Functions and coroutines are nil.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Nil,
    Bool(bool),
    Number(f64),
    Text(String),
    /// A table's entries from 1 on.
    List(Vec<Value>),
    /// A table that has no such entries: those with names.
    Record(Vec<(String, Value)>),
}

impl Value {
    /// Copies a script's value, taking the work from `steps`. At zero, the copy is cut short.
    pub(super) fn from_lua(value: &LuaValue, steps: &mut u64) -> Self {
        Self::copy(value, steps, DEPTH)
    }

    fn copy(value: &LuaValue, steps: &mut u64, depth: usize) -> Self {
        *steps = steps.saturating_sub(1);
        match value {
            _ if *steps == 0 => Self::Nil,
            LuaValue::Boolean(it) => Self::Bool(*it),
            LuaValue::Integer(it) => Self::Number(*it as f64),
            LuaValue::Number(it) => Self::Number(*it),
            LuaValue::String(it) => {
                let bytes = it.as_bytes().unwrap_or_default();
                *steps = steps.saturating_sub(bytes.len() as u64 / 16);
                Self::Text(String::from_utf8_lossy(&bytes).into_owned())
            }
            LuaValue::Table(table) if depth > 0 => {
                let mut list = Vec::new();
                while *steps > 0
                    && let Ok(item) = table.raw_get::<_, LuaValue>(list.len() as f64 + 1.0)
                    && !matches!(item, LuaValue::Nil)
                {
                    list.push(Self::copy(&item, steps, depth - 1));
                }
                let pairs = if list.is_empty() { table.raw_pairs().ok() } else { None };
                let Some(pairs) = pairs.filter(|it| !it.is_empty()) else {
                    return Self::List(list);
                };
                let named = pairs.iter().filter_map(|(key, item)| {
                    Some((Self::copy(key, steps, 0).text()?, Self::copy(item, steps, depth - 1)))
                });
                Self::Record(named.collect())
            }
            _ => Self::Nil,
        }
    }

    pub(super) fn to_lua(&self, lua: &Lua) -> omnilua::Result<LuaValue> {
        Ok(match self {
            Self::Nil => LuaValue::Nil,
            Self::Bool(it) => LuaValue::Boolean(*it),
            Self::Number(it) => LuaValue::Number(*it),
            Self::Text(it) => LuaValue::String(lua.create_string(it)?),
            Self::List(items) => {
                let table = lua.create_table()?;
                for (index, item) in items.iter().enumerate() {
                    table.raw_set(index as f64 + 1.0, item.to_lua(lua)?)?;
                }
                LuaValue::Table(table)
            }
            Self::Record(fields) => {
                let table = lua.create_table()?;
                for (name, item) in fields {
                    table.raw_set(name.as_str(), item.to_lua(lua)?)?;
                }
                LuaValue::Table(table)
            }
        })
    }

    /// The steps that it takes to hand it to a script.
    pub(super) fn weight(&self) -> u64 {
        1 + match self {
            Self::Text(it) => it.len() as u64 / 16,
            Self::List(items) => items.iter().map(Self::weight).sum(),
            Self::Record(fields) => fields.iter().map(|it| it.1.weight()).sum(),
            _ => 0,
        }
    }

    /// A string, or a number written out.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Text(it) => Some(it.clone()),
            Self::Number(it) => Some(it.to_string()),
            _ => None,
        }
    }

    /// A finite number, or a string that spells one.
    pub fn number(&self) -> Option<f64> {
        let number = match self {
            Self::Number(it) => Some(*it),
            Self::Text(it) => it.trim().parse().ok(),
            Self::Bool(it) => Some(f64::from(*it)),
            _ => None,
        };
        number.filter(|it| it.is_finite())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}
