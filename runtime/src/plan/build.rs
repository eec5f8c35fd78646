//! Making a plan: each operand's strides, the order of the loops, and the refusal of overlaps.

use super::overlap::{Footprint, overlaps_itself};
use super::{Access, Dim, Geometry, Operand, Plan, Space};
use crate::table::{Op, Role};
use crate::{DType, Error, Result, call::Stack, tensor::Raw};
use kerngen_core::limits::{MAX_OPERANDS, MAX_RANK};

impl Plan {
    /// Room for a plan. It is large, so it is filled where it stands.
    #[inline(always)]
    pub fn blank() -> Self {
        Self { operands: Stack::default(), inputs: 0, outer: Space::point(), inner: Space::point() }
    }

    /// Plans a call that [has work](Geometry::has_work), and whose outputs have the right shapes.
    #[inline(always)]
    pub fn fill(
        &mut self,
        op: &Op,
        geometry: &Geometry,
        inputs: &[&Raw],
        outputs: &[&Raw],
    ) -> Result<()> {
        let mut dims = Stack::<_, MAX_RANK>::default();
        for &extent in geometry.shape() {
            dims.push(Dim::UNIT).extent = extent;
        }
        let dims = dims.as_mut_slice();
        for (input, param) in inputs.iter().zip(op.tensor_params()) {
            let at = self.add_operand(input, dims, geometry.input_dims(&input.layout));
            if param.role == Role::Lookup {
                let (len, stride) = geometry.table(&input.layout);
                self.operands.as_mut_slice()[at].access = Access::Lookup { len, stride };
                let along = dims.iter_mut().enumerate().filter(|&(dim, _)| geometry.is_axis(dim));
                along.for_each(|(_, dim)| dim.strides[at] = 0);
            }
        }
        for (at, &axis) in (inputs.len()..).zip(op.coordinates) {
            self.operands.push(COORDINATE);
            if let Ok(dim) = crate::tensor::resolve_axis(axis, dims.len()) {
                dims[dim].strides[at] = 1;
            }
        }
        self.inputs = self.operands().len();
        for (output, param) in outputs.iter().zip(op.outputs) {
            self.add_operand(output, dims, geometry.output_dims(param.role));
        }
        let leader = outputs.iter().position(|output| !output.layout.is_empty()).unwrap_or(0);
        self.add_loops(geometry, dims, self.inputs + leader);
        self.refuse_overlaps(op, inputs, outputs)
    }

    /// Adds an operand whose dimensions are `own` among `dims`, and gives its position.
    #[inline(always)]
    fn add_operand(
        &mut self,
        raw: &Raw,
        dims: &mut [Dim],
        own: impl Iterator<Item = usize>,
    ) -> usize {
        let at = self.operands().len();
        self.operands.push(Operand { ptr: raw.ptr, dtype: raw.dtype, access: Access::Memory });
        // Nothing of an empty operand is reached, so its strides must count for nothing.
        if !raw.layout.is_empty() {
            for ((extent, stride), dim) in raw.layout.dims().zip(own) {
                if extent > 1 {
                    dims[dim].strides[at] = stride;
                }
            }
        }
        at
    }

    /// Makes the loops, the outer ones in the order of the strides of the operand `leader`.
    #[inline(always)]
    fn add_loops(&mut self, geometry: &Geometry, dims: &[Dim], leader: usize) {
        let mut outer = Stack::<_, MAX_RANK>::default();
        for (at, dim) in dims.iter().enumerate().rev().filter(|(_, dim)| dim.extent != 1) {
            if !geometry.is_axis(at) {
                outer.push(dim);
            } else if geometry.row_len() == 0 {
                self.inner.push(&Dim { extent: 0, ..Dim::UNIT });
            } else {
                self.inner.push(dim);
            }
        }
        let stride = |dim: &&Dim| dim.strides[leader].abs();
        if !outer.as_slice().iter().is_sorted_by_key(stride) {
            outer.as_mut_slice().sort_unstable_by_key(stride);
        }
        for dim in outer.as_slice() {
            self.outer.push(dim);
        }
    }

    #[inline(always)]
    fn refuse_overlaps(&self, op: &Op, inputs: &[&Raw], outputs: &[&Raw]) -> Result<()> {
        let mut earlier = Stack::<_, MAX_OPERANDS>::default();
        for (input, param) in inputs.iter().zip(op.tensor_params()) {
            earlier.push((Footprint::of(input), param));
        }
        for (at, (output, param)) in (self.inputs..).zip(outputs.iter().zip(op.outputs)) {
            if overlaps_itself(&output.layout) {
                return Err(Error::SelfOverlap { op: op.name, output: param.name });
            }
            let own = Footprint::of(output);
            for (place, (footprint, other)) in earlier.as_slice().iter().enumerate() {
                let in_place = inputs.get(place).is_some_and(|input| input.ptr == output.ptr)
                    && other.role == param.role
                    && self.same_view(place, at);
                if !in_place && own.overlaps(footprint) {
                    return Err(Error::Overlap {
                        op: op.name,
                        output: param.name,
                        other: other.name,
                    });
                }
            }
            earlier.push((own, param));
        }
        Ok(())
    }

    /// Whether two operands that start at one address have the same bytes at every point.
    fn same_view(&self, a: usize, b: usize) -> bool {
        let mut dims = self.outer.dims().iter().chain(self.inner.dims());
        self.operands()[a].dtype.size() == self.operands()[b].dtype.size()
            && dims.all(|dim| dim.strides[a] == dim.strides[b])
    }
}

const COORDINATE: Operand =
    Operand { ptr: std::ptr::null_mut(), dtype: DType::I64, access: Access::Coordinate };
