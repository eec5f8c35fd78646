//! Lowering: from an op's checked cells to the few templates that the printers write.

mod fetching;
mod moves;
mod packets;
mod schedule;
mod stages;
mod sums;
mod tables;
mod unconverted;

pub use fetching::late_inputs;
pub use schedule::{Phase, Schedule, Slot, Stage, Step};
pub use tables::{Instance, Splits};

use crate::check::{Extras, check};
use crate::hash::stable_hash;
use crate::ir::{Body, Operation};
use crate::syntax::{Declaration, Role, Scope, name_of};
use crate::table::{self, Cell, Key};
use kerngen_core::{Backend, DType};
use std::collections::HashMap;

/// An op that has been checked for every cell. The printers accept nothing less.
pub struct Op {
    pub declaration: Declaration,
    pub extras: Extras,
    pub kernels: Vec<Kernel>,
    pub templates: Vec<Template>,
    /// What the CPU may run in place of templates that read coordinates.
    pub splits: Splits,
    /// What its symbols start with. The macro and `build.rs` each work it out alone.
    pub symbol: String,
}

/// A cell, and the instantiation that serves it.
#[derive(Debug)]
pub struct Kernel {
    pub cell: Cell,
    /// The dtype of each parameter but `Index`, then of each output.
    pub dtypes: Vec<DType>,
    pub needs_elements: bool,
    /// How many elements a GPU thread moves in one access, and how many such packets it takes.
    pub lanes: [usize; 2],
    pub template: usize,
    pub instance: usize,
}

/// Bodies that differ only in their types.
pub struct Template {
    pub instances: Vec<Body>,
    /// The key of a cell of each instance.
    pub keys: Vec<Vec<Key>>,
    /// The variable that each node was bound to.
    pub names: Vec<Option<String>>,
    pub schedule: Schedule,
}

impl Op {
    /// Checks and lowers `declaration`. `package` tells its symbols from those of other crates.
    pub fn new(declaration: Declaration, scope: &Scope, package: &str) -> syn::Result<Self> {
        let signature = &declaration.signature;
        let cells = table::cells(&signature.generics, &declaration.arguments)?;
        let (bodies, extras) = check(&declaration, scope, &cells)?;
        let (mut templates, mut kernels) = (Templates::default(), Vec::new());
        for (cell, mut checked) in cells.into_iter().zip(bodies) {
            let params = signature.params.iter().map(|param| (param.role, &param.ty));
            let all =
                params.chain(signature.outputs.iter().map(|output| (output.role, &output.ty)));
            let operands = all.filter(|(role, _)| *role != Role::Index);
            let operands: Vec<_> =
                operands.map(|(role, ty)| (role, ty.resolve(&|at| cell.dtype(at)))).collect();

            if !signature.has_rows() {
                unconverted::keep_as_bits(&mut checked.body, &mut checked.names);
            }
            moves::forget_dtypes(&mut checked.body);
            let (template, instance) = match templates.find(&checked.body) {
                Some(known) => known,
                None => {
                    let schedule = stages::schedule(&declaration, &extras, &checked.body)?;
                    templates.add(checked.body, checked.names, schedule, &cell.key)
                }
            };
            let schedule = &templates.list[template].schedule;
            let lanes = packets::choose(&operands, signature.has_rows(), schedule);
            let dtypes = operands.into_iter().map(|(_, dtype)| dtype).collect();
            kernels.push(Kernel {
                cell,
                dtypes,
                needs_elements: checked.needs_elements,
                lanes,
                template,
                instance,
            });
        }
        let templates = templates.list;
        let splits = match extras.coordinates.len() {
            count @ 1.. if !signature.has_rows() => Splits::new(&templates, count),
            _ => Splits::default(),
        };
        // No name is hashed: rustc normalises non-ASCII ones, and a build script cannot.
        let code: Vec<_> =
            templates.iter().map(|template| (&template.instances, &template.schedule)).collect();
        let roles = signature.params.iter().map(|param| param.role);
        let roles: Vec<_> =
            roles.chain(signature.outputs.iter().map(|output| output.role)).collect();
        let hash =
            stable_hash(&(env!("CARGO_PKG_VERSION"), package, roles, &extras, &kernels, code));
        let name = Some(name_of(&declaration.name)).filter(|name| name.is_ascii());
        let symbol = format!("{}_{hash:016x}", name.as_deref().unwrap_or("op"));
        Ok(Self { declaration, extras, kernels, templates, splits, symbol })
    }

    /// The name of the op.
    pub fn name(&self) -> String {
        name_of(&self.declaration.name)
    }

    /// Whether any of its cells has a kernel on `backend`.
    pub fn has_kernel(&self, backend: Backend) -> bool {
        self.kernels.iter().any(|kernel| kernel.cell.exclusion(backend).is_none())
    }
}

/// Templates while their instances are collected.
#[derive(Default)]
struct Templates {
    list: Vec<Template>,
    by_shape: HashMap<(Shape, Schedule), usize>,
    by_body: HashMap<Body, Instance>,
}

/// A body without its types.
type Shape = Vec<(Operation, Vec<usize>)>;

impl Templates {
    fn find(&self, body: &Body) -> Option<Instance> {
        self.by_body.get(body).copied()
    }

    /// Adds a new body, of the cell with this `key`.
    fn add(
        &mut self,
        body: Body,
        names: Vec<Option<String>>,
        schedule: Schedule,
        key: &[Key],
    ) -> Instance {
        let shape = body.nodes.iter().map(|node| (node.operation.clone(), node.args.clone()));
        let at = *self.by_shape.entry((shape.collect(), schedule.clone())).or_insert_with(|| {
            self.list.push(Template { instances: Vec::new(), keys: Vec::new(), names, schedule });
            self.list.len() - 1
        });
        let template = &mut self.list[at];
        let instance = (at, template.instances.len());
        self.by_body.insert(body.clone(), instance);
        template.instances.push(body);
        template.keys.push(key.to_vec());
        instance
    }
}
