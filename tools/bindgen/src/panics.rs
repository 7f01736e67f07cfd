//! Makes a panic trap where it happens.
//!
//! The core aborts on a panic and has nowhere to print, so it traps either way. This leaves out the
//! code that first words a message. It goes by the shape of the code, and needs no symbol's name.

use std::collections::HashSet;
use walrus::ir::{self, Call, Instr, InstrSeq, Visitor, VisitorMut};
use walrus::{FunctionId, Module};

/// Removes each call that never returns, unless it may reach JavaScript, as one that throws does.
pub fn trap_at_once(module: &mut Module) {
    let mut remover = Remover(reaching_imports(module));
    for (_, function) in module.funcs.iter_local_mut() {
        let entry = function.entry_block();
        ir::dfs_pre_order_mut(&mut remover, function, entry);
    }
}

struct Remover(HashSet<FunctionId>);

impl VisitorMut for Remover {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        // `unreachable` takes whatever is on the stack, so the arguments may stay.
        if let [.., (Instr::Call(call), _), (Instr::Unreachable(_), _)] = &block.instrs[..]
            && !self.0.contains(&call.func)
        {
            block.instrs.remove(block.instrs.len() - 2);
        }
    }
}

/// The imported functions, and those that lead to one through direct calls.
fn reaching_imports(module: &Module) -> HashSet<FunctionId> {
    let callees = Vec::from_iter(module.funcs.iter_local().map(|(id, function)| {
        let mut callees = Callees::default();
        ir::dfs_in_order(&mut callees, function, function.entry_block());
        (id, callees.0)
    }));
    let mut reaching: HashSet<_> = module.funcs.iter().map(|function| function.id()).collect();
    for (id, _) in &callees {
        reaching.remove(id);
    }
    loop {
        let before = reaching.len();
        for (id, called) in &callees {
            if called.iter().any(|callee| reaching.contains(callee)) {
                reaching.insert(*id);
            }
        }
        if reaching.len() == before {
            return reaching;
        }
    }
}

#[derive(Default)]
struct Callees(Vec<FunctionId>);

impl Visitor<'_> for Callees {
    fn visit_call(&mut self, call: &Call) {
        self.0.push(call.func);
    }
}
