//! The table: what the generator knows about an op, for every dtype and back end.

use crate::{Stream, call::Stack, cpu::Program, gpu::Launcher, handwritten::Shim};
use kerngen_core::{Backend, DType, limits::MAX_GENERICS};
use std::{convert::Infallible, fmt};

/// One bit for each dtype that `KERNGEN_DTYPES` leaves on the GPUs.
const GPU_DTYPES: u64 = match u64::from_str_radix(env!("KERNGEN_GPU_DTYPE_BITS"), 10) {
    Ok(bits) => bits,
    Err(_) => panic!("build.rs writes a number"),
};

/// An op and its table. Each op's module has one, named `OP`.
pub struct Op {
    /// The op's name.
    pub name: &'static str,
    /// Its dtype and constant parameters.
    pub generics: &'static [Generic],
    /// Its parameters, without `Index`.
    pub params: &'static [Param],
    /// Its outputs, which are [`Role::Element`] or [`Role::Row`].
    pub outputs: &'static [Param],
    /// Every combination of the generics that it has, sorted by key.
    pub cells: &'static [Cell],
    /// The dimensions of `Index` that it reads. They follow the tensor parameters as operands.
    #[doc(hidden)]
    pub coordinates: &'static [isize],
    /// The lengths that it reads, which follow the `Scalar` parameters as `i64` scalars: that of
    /// the row, or of the `Lookup` that is this operand.
    #[doc(hidden)]
    pub lengths: &'static [Option<usize>],
    #[doc(hidden)]
    pub consistent: Consistent,
}

/// Shows that an [`Op`]'s fields describe its kernels. It cannot be copied, so safe code cannot
/// put an `Op` together from the parts of others.
///
/// ```compile_fail,E0507
/// fn forge(op: &kerngen::Op) -> kerngen::Op {
///     kerngen::Op { params: &[], ..*op }
/// }
/// ```
pub struct Consistent(());

impl Consistent {
    /// Vouches for one table.
    ///
    /// # Safety
    ///
    /// Every kernel of the table must take the operands that the table lists.
    pub const unsafe fn vouch() -> Self {
        Self(())
    }
}

/// A dtype or constant parameter: one axis of an op's table.
#[derive(Clone, Copy, Debug)]
pub struct Generic {
    /// The name, such as `T`.
    pub name: &'static str,
    /// Whether it is a constant, and not a dtype.
    pub constant: bool,
}

/// A parameter or an output.
#[derive(Clone, Copy, Debug)]
pub struct Param {
    /// The name.
    pub name: &'static str,
    /// What the op reads or writes of it at a time.
    pub role: Role,
    /// The position among the generics of the one that is exactly its dtype.
    pub generic: Option<usize>,
}

/// The shape of a parameter or output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// One element of a tensor; in a row op, one for each row.
    Element,
    /// One value for the call.
    Scalar,
    /// Everything along the call's axes.
    Row,
    /// A row that is read by index.
    Lookup,
    /// A tensor that a hand-written kernel gets a pointer to.
    Pointer,
    /// A struct or an untyped pointer of a hand-written kernel. Its dtype in a cell means nothing.
    Opaque,
}

/// One combination of an op's dtypes and constants, with its kernel for every back end.
pub struct Cell {
    /// The value of each generic.
    pub key: &'static [Key],
    /// The dtype of each parameter, then of each output.
    pub dtypes: &'static [DType],
    /// Whether an empty row is an error.
    pub needs_elements: bool,
    pub(crate) cpu: Kernel<Program>,
    /// In the order of [`Backend::GPU`].
    gpu: [Kernel<Launcher>; Backend::GPU.len()],
    /// How many elements a GPU thread moves in one access.
    pub(crate) width: usize,
    /// How many such packets it takes at a time.
    pub(crate) packets: usize,
    /// How many partial results a row that is split among GPU blocks has.
    pub(crate) partials: usize,
    /// Whether a pass over a row reads what an earlier one computed.
    pub(crate) keeps_values: bool,
}

/// The value of a generic in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// A dtype.
    DType(DType),
    /// A constant; `false` and `true` are 0 and 1.
    Const(i64),
}

/// A cell on one back end.
#[derive(Clone, Copy)]
pub enum Kernel<K> {
    /// A kernel that the linker has resolved.
    Linked(K),
    /// The same, for a hand-written op.
    HandWritten(Shim),
    /// The cell was left out, for this reason.
    Excluded(&'static str),
    /// The back end's cargo feature is off.
    Off,
}

/// Whether a cell can run on a back end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// It has a kernel.
    Kernel,
    /// It was left out, for this reason.
    Excluded(&'static str),
    /// The back end is not built in.
    BackendOff,
}

impl Op {
    /// An op that can be planned but not called.
    #[cfg(test)]
    pub(crate) const fn without_cells(params: &'static [Param], outputs: &'static [Param]) -> Self {
        Self {
            name: "op",
            generics: &[],
            params,
            outputs,
            cells: &[],
            coordinates: &[],
            lengths: &[],
            consistent: Consistent(()),
        }
    }

    /// The cell with these values of the generics.
    #[inline(always)]
    pub fn cell(&self, key: &[Key]) -> Option<&'static Cell> {
        // The standard search takes three times the instructions, which a small call feels.
        let mut cells = self.cells;
        while let (before, [cell, after @ ..]) = cells.split_at(cells.len() / 2) {
            match cell.key.iter().zip(key).find(|(own, wanted)| own != wanted) {
                Some((own, wanted)) => cells = if own < wanted { after } else { before },
                None => return (cell.key.len() == key.len()).then_some(cell),
            }
        }
        None
    }

    /// The same, for a key that may leave generics open. No cell has such a key.
    #[inline(always)]
    pub(crate) fn cell_so_far(
        &self,
        key: impl IntoIterator<Item = Option<Key>>,
    ) -> Option<&'static Cell> {
        let mut values = Stack::<_, MAX_GENERICS>::default();
        for value in key {
            values.push(value?);
        }
        self.cell(values.as_slice())
    }

    /// Whether the op has a kernel on `backend` for these values of its generics.
    pub fn supports(&self, backend: Backend, key: &[Key]) -> bool {
        self.cell(key).is_some_and(|cell| cell.support(backend) == Support::Kernel)
    }

    /// [`supports`](Self::supports), on the very device of `stream`. It differs for a hand-written
    /// op that is limited to some architectures.
    pub fn supports_on(&self, stream: Stream, key: &[Key]) -> bool {
        let kernel = self.cell(key).map(|cell| cell.shim(stream.backend()));
        self.supports(stream.backend(), key)
            && !matches!(kernel, Some(Kernel::HandWritten(shim)) if !shim.runs_on(stream))
    }

    /// Whether it is an [`extern_op`](crate::extern_op), which only its own function can call.
    #[inline]
    pub fn is_hand_written(&self) -> bool {
        self.outputs.is_empty()
    }

    /// The parameters that are tensors.
    #[inline]
    pub fn tensor_params(&self) -> impl Iterator<Item = &'static Param> + Clone + use<> {
        self.params.iter().filter(|param| param.role != Role::Scalar)
    }

    /// Whether a call names axes.
    #[inline]
    pub fn has_rows(&self) -> bool {
        self.params.iter().any(|param| matches!(param.role, Role::Row | Role::Lookup))
    }
}

impl Cell {
    #[doc(hidden)]
    pub const fn new(
        key: &'static [Key],
        dtypes: &'static [DType],
        [width, packets]: [usize; 2],
        cpu: Kernel<Program>,
        mut gpu: [Kernel<Launcher>; Backend::GPU.len()],
    ) -> Self {
        // A symbol that no table refers to need not exist.
        let mut at = 0;
        while at < key.len() * gpu.len() {
            if let Key::DType(dtype) = key[at / gpu.len()]
                && GPU_DTYPES >> dtype as u8 & 1 == 0
                && matches!(gpu[at % gpu.len()], Kernel::Linked(_) | Kernel::HandWritten(_))
            {
                gpu[at % gpu.len()] = Kernel::Excluded(Backend::NARROWED);
            }
            at += 1;
        }
        Self {
            key,
            dtypes,
            needs_elements: false,
            cpu,
            gpu,
            width,
            packets,
            partials: 0,
            keeps_values: false,
        }
    }

    #[doc(hidden)]
    pub const fn reducing(self, partials: usize, needs_elements: bool, keeps_values: bool) -> Self {
        Self { partials, needs_elements, keeps_values, ..self }
    }

    /// Whether the cell can run on `backend`.
    pub fn support(&self, backend: Backend) -> Support {
        self.launcher(backend).map_or(self.cpu.support(), Kernel::support)
    }

    /// The cell of a hand-written op on `backend`.
    pub(crate) fn shim(&self, backend: Backend) -> Kernel<Infallible> {
        self.launcher(backend).map_or(self.cpu.without_generated(), Kernel::without_generated)
    }

    /// The cell on a GPU back end, or `None` for the CPU.
    #[inline]
    pub(crate) fn launcher(&self, backend: Backend) -> Option<Kernel<Launcher>> {
        Backend::GPU.iter().position(|&gpu| gpu == backend).map(|at| self.gpu[at])
    }
}

impl<K> Kernel<K> {
    fn support(self) -> Support {
        match self {
            Self::Linked(_) | Self::HandWritten(_) => Support::Kernel,
            Self::Excluded(reason) => Support::Excluded(reason),
            Self::Off => Support::BackendOff,
        }
    }

    fn without_generated(self) -> Kernel<Infallible> {
        match self {
            Self::HandWritten(shim) => Kernel::HandWritten(shim),
            Self::Excluded(reason) => Kernel::Excluded(reason),
            Self::Linked(_) | Self::Off => Kernel::Off,
        }
    }
}

impl From<DType> for Key {
    fn from(dtype: DType) -> Self {
        Self::DType(dtype)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DType(dtype) => dtype.fmt(f),
            Self::Const(value) => value.fmt(f),
        }
    }
}
