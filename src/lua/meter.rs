//! Watches a script from Lua's debug hook, and ends it at a limit.
//!
//! omnilua counts instructions and memory between instructions, and its error passes through
//! `pcall` and coroutines. But one instruction can join gigabytes or start a match of hours, so
//! the hook judges each before it runs. A hook cannot raise an error: it uses up the steps, and
//! takes away the operands, so that the instruction fails at once.

use super::costs::{self, COSTLY, Costly, length};
use super::sandbox::CHUNK;
use crate::model::limits;
use lua_types::value::LuaValue;
use lua_types::{CallInfoIdx, StackIdx};
use lua_vm::debug::{LuaDebug, get_info, set_hook};
use lua_vm::prelude::{InstructionExt, OpCode};
use lua_vm::state::{LuaState, SANDBOX_TRIP_MEMORY};
use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

// Lua's numbers for the hook's events.
const CALL: i32 = 0;
const RETURN: i32 = 1;
const LINE: i32 = 2;
const INSTRUCTION: i32 = 3;

const COROUTINE_STEPS: f64 = 2_000.0;
/// A longer gap between two looks at the clock is a machine that was busy or asleep.
const LONGEST_GAP: f64 = 100.0;
/// Most stages have fewer. They get twice the time, since a first run also compiles the interpreter.
const ORDINARY_EVENTS: u32 = 20_000;

/// A limit that a script reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Of its text.
    Length,
    /// Or time.
    Steps,
    Memory,
    String,
    Depth,
    /// Of what its host keeps for it.
    Objects,
}

pub struct Meter {
    /// The line that is running.
    pub line: Cell<usize>,
    reached: Cell<Option<Limit>>,
    /// Steps that the host has used since the hook last ran.
    owed: Cell<u64>,
    /// Light functions, which are never collected.
    costly: Vec<(LuaValue, Costly)>,
    next_thread: Cell<u64>,
    events: Cell<u32>,
    /// When the clock was last read, and the time spent until then.
    clock: Cell<(Option<f64>, f64)>,
}

impl Meter {
    pub fn install(state: &mut LuaState) -> Rc<Self> {
        let field = |table: &LuaValue, name: &str| match table {
            LuaValue::Table(table) => table.get_str_bytes(name.as_bytes()),
            _ => LuaValue::Nil,
        };
        let globals = state.global().globals;
        let costly = COSTLY.iter().map(|it| (field(&field(&globals, it.0), it.1), it.2)).collect();
        let meter = Rc::new(Self {
            line: Cell::new(1),
            reached: Cell::default(),
            owed: Cell::default(),
            costly,
            next_thread: Cell::new(state.global().next_thread_id),
            events: Cell::default(),
            clock: Cell::default(),
        });
        state.install_sandbox_limits(1, Some(limits::SCRIPT_STEPS), Some(limits::SCRIPT_MEMORY));
        meter.watch(state);
        meter
    }

    pub fn reached(&self) -> Option<Limit> {
        self.reached.get()
    }

    /// Ends the script before its next instruction.
    pub fn reach(&self, limit: Limit) {
        self.reached.set(self.reached.get().or(Some(limit)));
    }

    pub fn charge(&self, steps: u64) {
        self.owed.set(self.owed.get().saturating_add(steps));
    }

    fn watch(self: &Rc<Self>, thread: &mut LuaState) {
        let meter = self.clone();
        let hook = move |state: &mut LuaState, event: &LuaDebug| meter.hook(state, event);
        let mask = 1 << CALL | 1 << RETURN | 1 << LINE | 1 << INSTRUCTION;
        set_hook(thread, Some(Box::new(hook)), mask, 1);
    }

    fn hook(self: &Rc<Self>, state: &mut LuaState, event: &LuaDebug) {
        let operands = operands(state, event);
        if self.reached().is_none() {
            match self.steps(state, event, operands.clone()) {
                Ok(steps) => self.spend(state, (steps as u64).saturating_add(self.owed.take())),
                Err(limit) => self.reach(limit),
            }
        }
        if self.reached().is_some() {
            state.sandbox_charge(u64::MAX);
            operands.for_each(|index| state.set_at(StackIdx(index), LuaValue::Nil));
        }
    }

    fn spend(&self, state: &LuaState, steps: u64) {
        // Looking one step ahead tells which limit it is before omnilua's own count ends the run.
        state.sandbox_charge(steps);
        if state.sandbox_tripped_code() == SANDBOX_TRIP_MEMORY {
            self.reach(Limit::Memory);
        } else if state.sandbox_instr_remaining() <= 1 {
            self.reach(Limit::Steps);
        }
    }

    /// What an event costs, beyond the step that omnilua counts for an instruction.
    fn steps(
        self: &Rc<Self>,
        state: &mut LuaState,
        event: &LuaDebug,
        operands: Range<u32>,
    ) -> Result<f64, Limit> {
        self.keep_time(event.event == RETURN)?;
        let value = |index| state.get_at(StackIdx(index));
        let bytes: f64 = operands.clone().map(|index| length(&value(index)) as f64).sum();
        // Many strings may be passed at once, but joining them must stay within bounds.
        let most = limits::SCRIPT_STRING * if event.event == CALL { 2 } else { 1 };
        if bytes > most as f64 {
            return Err(Limit::String);
        }
        let count = operands.len() as f64;
        Ok(match event.event {
            LINE => {
                if is_in_script(state, state.current_ci_idx()) {
                    self.line.set(event.currentline.max(1) as usize);
                }
                0.0
            }
            CALL if state.current_ci_idx().0 > limits::SCRIPT_DEPTH => return Err(Limit::Depth),
            CALL if state.c_calls() > limits::SCRIPT_LIBRARY_DEPTH => return Err(Limit::Depth),
            CALL => {
                let function = state.get_at(state.current_call_info().func);
                let costly =
                    self.costly.iter().find(|it| it.0 == function).map(|it| {
                        costs::steps(state, it.1, &operands.map(value).collect::<Vec<_>>())
                    });
                costly.transpose()?.unwrap_or(0.0) + count / 4.0 + bytes / 256.0
            }
            RETURN => {
                if state.current_call_info().is_lua() {
                    self.return_to_caller(state);
                }
                // `gsub` gathers what its function returns where omnilua does not count it.
                self.watch_new_threads(state) + count / 4.0 + bytes / 32.0
            }
            INSTRUCTION => match stored(state) {
                Some((key, value)) => costs::store(&key, &value)?,
                None => bytes / 256.0,
            },
            _ => 0.0,
        })
    }

    /// The rest of the calling line runs without another event for that line.
    fn return_to_caller(&self, state: &mut LuaState) {
        let i_ci = state.ci_previous(state.current_ci_idx());
        if i_ci.is_some_and(|it| is_in_script(state, it)) {
            let mut caller = LuaDebug { i_ci, ..LuaDebug::default() };
            get_info(state, b"l", &mut caller);
            self.line.set(caller.currentline.max(1) as usize);
        }
    }

    /// A coroutine does not inherit the hook.
    fn watch_new_threads(self: &Rc<Self>, state: &LuaState) -> f64 {
        let next = state.global().next_thread_id;
        let new = self.next_thread.replace(next)..next;
        for id in new.clone() {
            let thread = state.global().get_thread(id).map(|it| it.state.clone());
            thread.inspect(|it| self.watch(&mut it.borrow_mut()));
        }
        new.count() as f64 * COROUTINE_STEPS
    }

    fn keep_time(&self, may_have_been_slow: bool) -> Result<(), Limit> {
        self.events.set(self.events.get().wrapping_add(1));
        if !may_have_been_slow && !self.events.get().is_multiple_of(64) {
            return Ok(());
        }
        let ((before, spent), now) = (self.clock.get(), now());
        let spent = spent + before.map_or(0.0, |before| (now - before).clamp(0.0, LONGEST_GAP));
        self.clock.set((Some(now), spent));
        let is_ordinary = self.events.get() < ORDINARY_EVENTS;
        if spent > limits::SCRIPT_TIME * if is_ordinary { 2.0 } else { 1.0 } {
            Err(Limit::Steps)
        } else {
            Ok(())
        }
    }
}

/// Whether a call is of one of the script's functions, and not of a library's or the prelude's.
fn is_in_script(state: &LuaState, call: CallInfoIdx) -> bool {
    let chunk = state.ci_lua_closure(call).and_then(|it| it.proto.source);
    chunk.is_some_and(|name| name.as_bytes().ends_with(CHUNK.as_bytes()))
}

/// Where on the stack the values are that a call takes, a return gives or `..` is about to join.
fn operands(state: &LuaState, event: &LuaDebug) -> Range<u32> {
    let (frame, top) = (state.current_call_info(), state.top_idx().0);
    let base = frame.func.0 + 1;
    match event.event {
        CALL if !frame.is_lua() => base..top,
        RETURN => {
            let first = frame.func.0 + u32::from(event.ftransfer);
            first..first + u32::from(event.ntransfer)
        }
        INSTRUCTION => {
            let instruction = state.ci_prev_instruction(state.current_ci_idx());
            if instruction.opcode() != OpCode::Concat {
                return 0..0;
            }
            let first = base + instruction.arg_a() as u32;
            first..first + instruction.arg_b() as u32
        }
        _ => 0..0,
    }
}

/// The key and the value, if the next instruction stores a field of a table.
fn stored(state: &LuaState) -> Option<(LuaValue, LuaValue)> {
    let call = state.current_ci_idx();
    let instruction = state.ci_prev_instruction(call);
    let register = |index: i32| Some(state.get_at(state.ci_base(call) + index));
    let constant = |index: i32| state.ci_lua_closure(call)?.proto.k.get(index as usize).copied();
    let key = match instruction.opcode() {
        OpCode::SetTable => register(instruction.arg_b()),
        OpCode::SetField | OpCode::SetTabUp => constant(instruction.arg_b()),
        _ => return None,
    };
    let value = instruction.arg_c();
    key.zip(if instruction.test_k() { constant(value) } else { register(value) })
}

/// In milliseconds. The script never learns it.
#[cfg(target_arch = "wasm32")]
fn now() -> f64 {
    js_sys::Date::now()
}

#[cfg(not(target_arch = "wasm32"))]
fn now() -> f64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0.0, |it| it.as_secs_f64() * 1000.0)
}
