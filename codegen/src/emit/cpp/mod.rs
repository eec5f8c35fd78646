//! The C++ printer: one source that CUDA, HIP and the emulator all compile.

mod cell;
mod dtypes;
mod expression;
mod math;
mod run;

pub use cell::CellLine;
pub use dtypes::{dtypes_header, foreach_header};
pub use math::{conversions_header, math_header};

use super::{angled, indent, names};
use crate::lower::{Kernel, Op};
use expression::Printer;
use kerngen_core::Backend;

/// A translation unit with these kernels of each op, for `backend`.
pub fn unit(ops: &[(&Op, Vec<&Kernel>)], backend: Backend) -> String {
    let mut namer = names::Namer::default();
    let ops: String = ops.iter().map(|(op, kernels)| self::op(op, kernels, &mut namer)).collect();
    format!(
        "#include <kerngen/{backend}.h>\n#include <kerngen/kernels.h>\n\nnamespace kg {{\n{ops}\n}}  // namespace kg\n"
    )
}

/// A launcher for each of `kernels`, and the templates of `op` that they need.
fn op(op: &Op, kernels: &[&Kernel], namer: &mut names::Namer) -> String {
    let (mut templates, mut cells) = (String::new(), String::new());
    for (at, template) in op.templates.iter().enumerate() {
        if kernels.iter().all(|kernel| kernel.template != at) {
            continue;
        }
        let name = namer.unique(&format!("op_{}_{at}", names::plain(&op.name())));
        let mut printer = Printer::new(template, &op.declaration.signature.generics);
        let members = indent(&run::members(op, &mut printer));
        let head =
            angled(printer.types.parameters().iter().map(|parameter| format!("class {parameter}")));
        let head = if head.is_empty() { head } else { format!("template {head}\n") };
        templates += &format!("\n{head}struct {name} {{\n{members}}};\n");
        let shape = if op.declaration.signature.has_rows() { "ROWS" } else { "ELEMENTWISE" };
        for kernel in kernels.iter().filter(|kernel| kernel.template == at) {
            let arguments = angled(printer.types.arguments(kernel.instance));
            let symbol = format!("{}{}", op.symbol, kernel.cell.suffix());
            let [width, packets] = kernel.lanes;
            let key = kernel.cell.describe(&op.declaration.signature.generics);
            let arguments = format!("{width}, {packets}, {name}{arguments}");
            cells += &CellLine::print(shape, &symbol, &arguments, &key);
        }
    }
    // Templates are weak symbols, which another crate's of the same name could replace.
    format!("\nnamespace {{\n{templates}\n}}  // namespace\n\n{cells}")
}
