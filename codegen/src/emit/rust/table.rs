//! An op's table, as the runtime reads it.

use crate::check::Extras;
use crate::emit::{list, names};
use crate::lower::{Kernel, Op};
use crate::syntax::{Generic, Role, TypeExpr, name_of};
use crate::table::{Cell, Key};
use kerngen_core::Backend;

/// The op's `OP` static.
pub fn table(op: &Op) -> String {
    let signature = &op.declaration.signature;
    let param = |name: String, role: Role, ty: &TypeExpr| {
        format!(
            "        k::Param {{ name: {name:?}, role: k::Role::{role:?}, generic: {:?} }},\n",
            ty.generic()
        )
    };
    let params = signature.params.iter().filter(|p| p.role != Role::Index);
    let params: String = params.map(|p| param(name_of(&p.name), p.role, &p.ty)).collect();
    let (outputs, count) = (signature.outputs.iter().enumerate(), signature.outputs.len());
    let outputs: String = outputs
        .map(|(at, output)| param(names::output(at, count), output.role, &output.ty))
        .collect();
    let cells: String =
        op.kernels.iter().map(|kernel| format!("        {},\n", cell(op, kernel))).collect();
    op_static(&op.name(), &signature.generics, [params, outputs, cells], &op.extras)
}

/// The `OP` static of any kind of op, given the lines of its lists.
pub fn op_static(
    name: &str,
    generics: &[Generic],
    [params, outputs, cells]: [String; 3],
    extras: &Extras,
) -> String {
    let generics = list(generics.iter().map(|Generic { name, constant }| {
        format!("k::Generic {{ name: {:?}, constant: {} }}", name_of(name), constant.is_some())
    }));
    let Extras { coordinates, lengths } = extras;
    format!(
        "/// The table of `{name}`.\n\
         pub static OP: ::kerngen::Op = ::kerngen::Op {{\n    \
             name: {name:?},\n    \
             generics: &[{generics}],\n    \
             params: &[\n{params}    ],\n    \
             outputs: &[\n{outputs}    ],\n    \
             coordinates: &{coordinates:?},\n    \
             lengths: &{lengths:?},\n    \
             cells: {{ use k::cells::*; &[\n{cells}    ] }},\n    \
             // SAFETY: the table and its kernels come from one definition.\n    \
             consistent: unsafe {{ k::Consistent::vouch() }},\n\
         }};\n",
    )
}

/// The items of `Cell::key`.
pub fn key(cell: &Cell) -> String {
    list(cell.key.iter().map(|key| match key {
        Key::DType(dtype) => format!("DType({dtype:?})"),
        Key::Const(value) => format!("Const({value})"),
    }))
}

fn cell(op: &Op, kernel: &Kernel) -> String {
    let key = key(&kernel.cell);
    let dtypes = list(kernel.dtypes.iter().map(|dtype| format!("{dtype:?}")));
    let excluded =
        |backend| kernel.cell.exclusion(backend).map(|reason| format!("Excluded({reason:?})"));
    let cpu = excluded(Backend::Cpu)
        .unwrap_or_else(|| format!("Linked(kernels::CELL{})", kernel.cell.suffix()));
    let symbol = format!("{}{}", op.symbol, kernel.cell.suffix());
    let gpu = if Backend::GPU.into_iter().any(|backend| excluded(backend).is_some()) {
        let launcher =
            |b| excluded(b).unwrap_or_else(|| format!("launcher!(if_{b}, \"{b}\", {symbol:?})"));
        format!("[{}]", list(Backend::GPU.map(launcher)))
    } else {
        format!("launchers!({symbol:?})")
    };
    let template = &op.templates[kernel.template];
    let rows = match (
        template.schedule.partials(&template.instances[0], usize::MAX),
        kernel.needs_elements,
        template.schedule.keeps_values(),
    ) {
        (0, false, false) => String::new(),
        (partials, needs_elements, keeps) => {
            format!(".reducing({partials}, {needs_elements}, {keeps})")
        }
    };
    format!("Cell::new(&[{key}], &[{dtypes}], {:?}, {cpu}, {gpu}){rows}", kernel.lanes)
}
