//! Runs a Psych stage's Lua script against a stand-in for the engine, as of Psych 1.0.4.

mod animations;
mod call;
mod globals;
mod helpers;
mod idle;
mod methods;
mod order;
mod problems;
mod properties;
mod sprites;
mod world;

use crate::lua::{Cause, Host, Refusal, Sandbox, Value};
use crate::model::stage::{ScriptJob, ScriptOutcome};
use call::Call;
use problems::Phase;
use std::cell::RefCell;
use std::rc::Rc;
use world::World;

type Reply = Result<Value, Refusal>;
type Handler = fn(&mut World, &Call) -> Reply;

/// The engine's functions that do something here, by name.
const HANDLERS: &[&[(&str, Handler)]] = &[
    sprites::CALLS,
    animations::CALLS,
    order::CALLS,
    properties::CALLS,
    methods::CALLS,
    helpers::CALLS,
];

/// Runs the top level, `onCreate` and `onCreatePost`. The same job always has the same outcome.
pub fn run(job: &ScriptJob) -> ScriptOutcome {
    let world = Rc::new(RefCell::new(World::new(job)));
    match Sandbox::new(&job.input.source) {
        Ok(sandbox) => run_phases(&sandbox, &world),
        Err(failure) => world.borrow_mut().report_failure(Phase::TopLevel, failure),
    }
    world.borrow_mut().finish()
}

fn run_phases(sandbox: &Sandbox, world: &Rc<RefCell<World>>) {
    for (name, value) in &world.borrow().globals {
        sandbox.set(name, value);
    }
    let names = HANDLERS.iter().copied().flatten().map(|it| it.0);
    for name in names.chain(idle::names()) {
        sandbox.define(name, world);
    }
    for phase in [Phase::TopLevel, Phase::Callback("onCreate"), Phase::Callback("onCreatePost")] {
        if phase == Phase::Callback("onCreatePost") {
            world.borrow_mut().add_interface();
        }
        let result = match phase {
            Phase::TopLevel => sandbox.run(),
            Phase::Callback(_) if world.borrow().is_closed => return,
            Phase::Callback(name) => sandbox.call(name),
        };
        if let Err(failure) = result {
            let is_final = phase == Phase::TopLevel || matches!(failure.cause, Cause::Limit(_));
            world.borrow_mut().report_failure(phase, failure);
            if is_final {
                return;
            }
        }
    }
}

impl Host for World {
    fn call(&mut self, name: &'static str, arguments: &[Value], line: usize) -> Reply {
        let sites = self.sites.clone();
        let call = self.begin(&sites, name, arguments, line);
        match HANDLERS.iter().copied().flatten().find(|it| it.0 == name) {
            Some((_, handler)) => handler(self, &call),
            None => Ok(idle::answer(self, &call)),
        }
    }
}
