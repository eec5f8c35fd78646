//! The code that one op becomes on each back end.

use crate::emit::{batch::Batch, cpp, package::Family, rust};
use crate::generate::{families, with_deep_stack};
use crate::{Diagnostics, Options, Source, handwritten};
use kerngen_core::Backend;

/// The code that each of `backends` gets for the ops of `sources` that are called `name`.
pub fn explain(
    sources: &[Source],
    name: &str,
    backends: &[Backend],
) -> Result<Vec<(Backend, String)>, Diagnostics> {
    with_deep_stack(|| {
        let families = families(sources, &Options::default(), true)?;
        let on = |&backend: &Backend| {
            let texts = families.iter().flat_map(move |family| code(family, name, backend));
            texts.map(move |text| (backend, text))
        };
        Ok(backends.iter().flat_map(on).collect())
    })
}

fn code(family: &Family, name: &str, backend: Backend) -> Vec<String> {
    let mut texts = Vec::new();
    for op in family.ops.iter().filter(|op| op.name() == name) {
        if op.has_kernel(backend) {
            texts.push(match backend {
                Backend::Cpu => rust::kernels(op),
                gpu => cpp::unit(&Batch::of(op).kernels(gpu.source()), gpu.source()),
            });
        }
    }
    for op in family.externs.iter().filter(|op| op.name() == name) {
        texts.extend(handwritten::cpp::units(op, backend, "").into_iter().map(|(_, text)| text));
        texts.extend(handwritten::rust::glue(op).filter(|_| backend == Backend::Cpu));
    }
    texts
}
