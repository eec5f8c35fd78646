//! The shape of a call: broadcasting, axes, and the shapes of the outputs.

use crate::table::{Op, Role};
use crate::tensor::{Raw, resolve_axis};
use crate::{Error, Layout, Result};
use kerngen_core::limits::MAX_RANK;

/// The shape that a call's operands broadcast to, and the axes that its rows lie along.
pub struct Geometry {
    rank: usize,
    shape: [usize; MAX_RANK],
    /// One bit for each dimension.
    axes: u32,
    rows: usize,
    row_len: usize,
}

impl Geometry {
    /// Room for a geometry, which is filled where it stands.
    pub const BLANK: Self = Self { rank: 0, shape: [1; MAX_RANK], axes: 0, rows: 1, row_len: 1 };

    /// `wanted` is the shape that the caller asks of an elementwise op, or is empty.
    #[inline(always)]
    pub fn fill(
        &mut self,
        op: &Op,
        inputs: &[&Raw],
        axes: &[isize],
        wanted: &[usize],
    ) -> Result<()> {
        let mut rank = wanted.len();
        for input in inputs {
            rank = rank.max(input.layout.rank());
        }
        if rank > MAX_RANK {
            return Err(Error::RankTooHigh { rank });
        }
        (self.rank, self.axes) = (rank, resolve(op, axes, rank)?);
        for (input, param) in inputs.iter().zip(op.tensor_params()) {
            let shape = input.layout.shape();
            for (dim, &extent) in (rank - shape.len()..rank).zip(shape) {
                if extent == 1 || param.role == Role::Lookup && self.is_axis(dim) {
                    continue;
                }
                if param.role == Role::Element && self.is_axis(dim) {
                    let (op, parameter, shape) = (op.name, param.name, shape.into());
                    return Err(Error::NotPerRow { op, parameter, shape });
                }
                if self.shape[dim] != 1 && self.shape[dim] != extent {
                    let shapes = inputs.iter().map(|input| input.layout.shape().into()).collect();
                    return Err(Error::Broadcast { op: op.name, shapes });
                }
                self.shape[dim] = extent;
            }
        }
        // Each operand has a size that fits, but their broadcast need not.
        let (mut size, mut rows, mut row_len) = (1_usize, 1_usize, 1_usize);
        for dim in 0..rank {
            // What does not fit the wanted shape is left for `check_output` to refuse.
            if self.shape[dim] == 1 && dim + wanted.len() >= rank {
                self.shape[dim] = wanted[dim + wanted.len() - rank];
            }
            size = size.saturating_mul(self.shape[dim].max(1));
            let count = if self.is_axis(dim) { &mut row_len } else { &mut rows };
            *count = count.wrapping_mul(self.shape[dim]);
        }
        if size > isize::MAX as usize {
            return Err(Error::TooLarge { shape: self.shape().into() });
        }
        if let Some(&axis) = op.coordinates.iter().find(|&&axis| axis >= rank as isize) {
            return Err(Error::AxisOutOfRange { axis, rank });
        }
        (self.rows, self.row_len) = (rows, row_len);
        Ok(())
    }

    /// The shape that the operands broadcast to.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.shape[..self.rank]
    }

    /// The shape of an output, written to `room`.
    pub fn output_shape<'a>(&self, role: Role, room: &'a mut [usize; MAX_RANK]) -> &'a [usize] {
        let slots = room.iter_mut().zip(self.output_dims(role));
        let rank = slots.map(|(slot, dim)| *slot = self.shape[dim]).count();
        &room[..rank]
    }

    /// Refuses an output of the wrong shape.
    #[inline(always)]
    pub fn check_output(&self, op: &Op, at: usize, found: &[usize]) -> Result<()> {
        let (output, mut extents) = (&op.outputs[at], found.iter());
        let fits =
            self.output_dims(output.role).all(|dim| extents.next() == Some(&self.shape[dim]));
        if !fits || extents.len() != 0 {
            let expected = self.output_shape(output.role, &mut [0; MAX_RANK]).into();
            let shapes = Box::new([expected, found.into()]);
            return Err(Error::OutputShape { op: op.name, output: output.name, shapes });
        }
        Ok(())
    }

    /// The number of elements in a row; 1 for an elementwise op.
    #[inline]
    pub fn row_len(&self) -> usize {
        self.row_len
    }

    /// Whether any output has an element.
    #[inline]
    pub fn has_work(&self, op: &Op) -> bool {
        self.rows != 0
            && (self.row_len != 0 || op.outputs.iter().any(|output| output.role != Role::Row))
    }

    /// The extent and stride of a `Lookup` along the one axis.
    pub fn table(&self, table: &Layout) -> (usize, i64) {
        let mut dims = self.input_dims(table).zip(table.dims());
        dims.find(|&(dim, _)| self.is_axis(dim)).map_or((1, 0), |(_, along)| along)
    }

    #[inline]
    pub(super) fn is_axis(&self, dim: usize) -> bool {
        self.axes >> dim & 1 == 1
    }

    /// The dimensions that an input has.
    #[inline(always)]
    pub(super) fn input_dims(&self, input: &Layout) -> impl Iterator<Item = usize> {
        self.rank - input.rank()..
    }

    /// The dimensions that an output has.
    #[inline(always)]
    pub(super) fn output_dims(&self, role: Role) -> impl Iterator<Item = usize> + use<> {
        set_bits(((1 << self.rank) - 1) & if role == Role::Row { !0 } else { !self.axes })
    }
}

#[inline(always)]
fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

#[inline(always)]
fn resolve(op: &Op, axes: &[isize], rank: usize) -> Result<u32> {
    let refuse = |reason| Err(Error::InvalidAxes { op: op.name, axes: axes.into(), reason });
    match (op.has_rows(), axes.len()) {
        (false, 0) => return Ok(0),
        (false, _) => return refuse("it works on elements, and takes none"),
        (true, 0) => return refuse("it needs at least one"),
        (true, 2..) if op.tensor_params().any(|param| param.role == Role::Lookup) => {
            return refuse("an op with a `Lookup` takes exactly one");
        }
        (true, _) => {}
    }
    let mut bits = 0;
    for &axis in axes {
        // A tensor of rank 0 is a row of one element.
        let dim =
            resolve_axis(axis, rank.max(1)).map_err(|_| Error::AxisOutOfRange { axis, rank })?;
        if bits >> dim & 1 == 1 {
            return refuse("one of them is named twice");
        }
        bits |= 1 << dim;
    }
    Ok(bits)
}
