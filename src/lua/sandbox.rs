//! One script in an interpreter of its own, which can reach nothing but its host's functions.

use super::meter::{Limit, Meter};
use super::tokens::{Kind, tokens};
use super::value::Value;
use crate::model::limits;
use omnilua::{
    Function, HostHooks, Lua, LuaError, LuaRuntime, LuaVersion, Value as LuaValue, Variadic,
};
use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

/// Lua starts an error's message with this and the line.
pub const CHUNK: &str = "script";
const HOST_CALL_STEPS: u64 = 16;
const MESSAGE_LENGTH: usize = 200;

/// What a script's calls go to.
pub trait Host {
    /// Makes a call of the global function `name`, from a line counted from 1.
    fn call(
        &mut self,
        name: &'static str,
        arguments: &[Value],
        line: usize,
    ) -> Result<Value, Refusal>;
}

/// Why a host did not make a call.
#[derive(Debug)]
pub enum Refusal {
    /// An error, which the script may catch.
    Error(String),
    /// The host keeps no more objects, which ends the script.
    Full,
}

/// How a script ended early.
#[derive(Debug)]
pub struct Failure {
    pub cause: Cause,
    /// Counted from 1.
    pub line: usize,
}

#[derive(Debug)]
pub enum Cause {
    /// With Lua's message.
    Syntax(String),
    /// With Lua's message, or the script's own.
    Error(String),
    /// Nothing more will run.
    Limit(Limit),
}

pub struct Sandbox {
    lua: Lua,
    meter: Rc<Meter>,
    script: Function,
}

impl Sandbox {
    /// Compiles a script, and runs none of it.
    pub fn new(source: &str) -> Result<Self, Failure> {
        let failure = |cause| Failure { cause, line: 1 };
        let broken = |error: omnilua::Error| failure(Cause::Error(error.message_lossy()));
        let syntax = syntax_of(source).map_err(|limit| failure(Cause::Limit(limit)))?;
        let mut runtime =
            LuaRuntime::with_hooks_versioned(HostHooks::new(), LuaVersion::V51).map_err(broken)?;
        runtime.exec(include_bytes!("prelude.lua"), b"=prelude").map_err(broken)?;
        let meter = Meter::install(runtime.state_mut());
        let shared = runtime.state().global_rc();
        let lua = runtime.into_lua();
        shared.borrow_mut().lua_version = syntax;
        // A first line that starts with `#` is skipped. So is any way to pass for bytecode.
        let start = if source.starts_with('#') { "--" } else { " " };
        let script = lua.load([start, source].concat()).set_name(format!("={CHUNK}"));
        let script = script.into_function();
        shared.borrow_mut().lua_version = LuaVersion::V51;
        let script = script.map_err(|error| {
            let (line, message) = located(&error);
            Failure { cause: Cause::Syntax(message), line: line.unwrap_or(1) }
        })?;
        Ok(Self { lua, meter, script })
    }

    /// Sets a global.
    pub fn set(&self, name: &str, value: &Value) {
        // It fails only when a limit has been reached, which the next run reports.
        let _ = value.to_lua(&self.lua).and_then(|it| self.lua.globals().raw_set(name, it));
    }

    /// Makes a global function that goes to a host.
    pub fn define(&self, name: &'static str, host: &Rc<RefCell<impl Host + 'static>>) {
        let (host, meter) = (host.clone(), self.meter.clone());
        let function = self.lua.create_function(move |lua, passed: Variadic<LuaValue>| {
            let error = |text: &str| Err(LuaError::runtime(format_args!("{text}")).into());
            let mut steps = limits::SCRIPT_STEPS;
            let arguments: Vec<_> =
                passed.iter().map(|it| Value::from_lua(it, &mut steps)).collect();
            meter.charge(HOST_CALL_STEPS + limits::SCRIPT_STEPS - steps);
            if steps == 0 {
                meter.reach(Limit::Steps);
            }
            if meter.reached().is_some() {
                return error("stopped");
            }
            let result = host.borrow_mut().call(name, &arguments, meter.line.get());
            match result {
                Ok(value) => {
                    meter.charge(value.weight());
                    value.to_lua(lua)
                }
                Err(Refusal::Error(message)) => error(&message),
                Err(Refusal::Full) => {
                    meter.reach(Limit::Objects);
                    error("stopped")
                }
            }
        });
        let _ = function.and_then(|it| self.lua.globals().raw_set(name, it));
    }

    /// Runs the script's top level.
    pub fn run(&self) -> Result<(), Failure> {
        self.outcome(self.script.call(()))
    }

    /// Calls a global function, if the script has made one of this name.
    pub fn call(&self, name: &str) -> Result<(), Failure> {
        match self.lua.globals().raw_get(name) {
            Ok(LuaValue::Function(function)) => self.outcome(function.call(())),
            _ => Ok(()),
        }
    }

    fn outcome(&self, result: omnilua::Result<()>) -> Result<(), Failure> {
        let line = self.meter.line.get();
        if let Some(limit) = self.meter.reached() {
            return Err(Failure { cause: Cause::Limit(limit), line });
        }
        result.map_err(|error| {
            let (stated, message) = located(&error);
            let cause = match message.as_str() {
                "sandbox: memory limit exceeded" => Cause::Limit(Limit::Memory),
                "sandbox: instruction budget exhausted" => Cause::Limit(Limit::Steps),
                "stack overflow" => Cause::Limit(Limit::Depth),
                _ => Cause::Error(message),
            };
            Failure { cause, line: stated.unwrap_or(line) }
        })
    }
}

/// The version whose parser reads a script. LuaJIT is 5.1 with 5.2's labels and string escapes.
fn syntax_of(source: &str) -> Result<LuaVersion, Limit> {
    if source.len() > limits::SCRIPT_BYTES {
        return Err(Limit::Length);
    }
    let tokens = tokens(source);
    let texts =
        |kind| tokens.iter().filter(move |it| it.kind == kind).map(|it| &source[it.span.clone()]);
    let branches = texts(Kind::Name).filter(|it| matches!(*it, "and" | "or" | "elseif" | "break"));
    let colons = tokens.windows(2).filter(|it| it.iter().all(|it| it.kind == Kind::Symbol(b':')));
    let (labels, jumps) = (colons.count(), texts(Kind::Name).filter(|it| *it == "goto").count());
    let different: HashSet<_> = tokens.iter().map(|it| &source[it.span.clone()]).collect();
    if branches.count() + labels + jumps > limits::SCRIPT_BRANCHES
        || tokens.len() as u64 * different.len() as u64 > limits::SCRIPT_LOOKUPS
    {
        return Err(Limit::Length);
    }
    let has_escape = texts(Kind::Text).any(|it| it.contains("\\x") || it.contains("\\z"));
    Ok(if labels > 0 || has_escape { LuaVersion::V52 } else { LuaVersion::V51 })
}

/// The line that an error's message starts with, and the rest of it on one short line.
fn located(error: &omnilua::Error) -> (Option<usize>, String) {
    let message = error.message_lossy();
    let place = message.strip_prefix(CHUNK).and_then(|it| it.strip_prefix(':')?.split_once(": "));
    let place = place.and_then(|(line, rest)| Some((line.parse().ok()?, rest)));
    let rest = place.map_or(message.as_str(), |it| it.1);
    let plain = rest.chars().map(|it| if it.is_control() { ' ' } else { it });
    (place.map(|it| it.0), plain.take(MESSAGE_LENGTH).collect())
}
