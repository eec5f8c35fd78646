//! Which inputs a CPU loop should ask for ahead of time.

use crate::ir::{Body, Id, Operation, Rate};

/// The tensors of an elementwise body that a processor's own prefetcher is late for. A long body
/// leaves it few loads to go by. So does an input that only branches use: its loads are masked,
/// and then take twice as long from memory. For other inputs, asking costs 5 to 10%.
pub fn late_inputs(body: &Body) -> Vec<Id> {
    let is_long = body.nodes.iter().any(|it| it.rate == Rate::Element && it.operation.is_costly());
    let mut is_certain = vec![false; body.nodes.len()];
    body.results().into_iter().for_each(|id| is_certain[id] = true);
    for (id, node) in body.nodes.iter().enumerate().rev() {
        if is_certain[id] {
            let used =
                if node.operation == Operation::Select { &node.args[..1] } else { &node.args };
            used.iter().for_each(|&arg| is_certain[arg] = true);
        }
    }
    let is_tensor = |id: Id| matches!(body.nodes[id].operation, Operation::Input(at) if at < body.tensors.len());
    (0..body.nodes.len()).filter(|&id| is_tensor(id) && (is_long || !is_certain[id])).collect()
}
