//! Everything that can go wrong at run time.

use crate::{Backend, DType, Device, Number, Stream};
use kerngen_core::limits::MAX_RANK;

/// The result of a kerngen call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. Match on the variant; the text is for people and may change.
#[derive(Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message shows what its fields hold")]
pub enum Error {
    /// An integer was divided by zero.
    #[error("`{op}` divided an integer by zero")]
    ZeroDivisor { op: &'static str },

    /// An index into a `Lookup` was out of range.
    #[error("`{op}` was given an index that is out of range")]
    IndexOutOfRange { op: &'static str },

    /// Operands that share a dtype parameter have different dtypes.
    #[error("`{op}` needs one dtype, but {}; cast them first", mixed(operands))]
    MixedDTypes { op: &'static str, operands: Box<[(&'static str, DType)]> },

    /// An operand does not have the dtype that the op and the other operands give it.
    #[error("`{op}` needs `{operand}` to be {expected}, not {found}")]
    OperandDType { op: &'static str, operand: &'static str, expected: DType, found: DType },

    /// The op's table has no such cell.
    #[error("`{op}` is not defined for {cell}; {supported}")]
    NotInTable { op: &'static str, cell: Box<str>, supported: Box<str> },

    /// The cell was left out on this back end.
    #[error("`{op}` has no {backend} kernel for {cell}: {reason}")]
    Excluded { op: &'static str, cell: Box<str>, backend: Backend, reason: &'static str },

    /// Nothing in the call says what a dtype or constant parameter is.
    #[error("the call of `{op}` leaves {generic} open")]
    OpenGeneric { op: &'static str, generic: &'static str },

    /// A call by name or by table has too many or too few arguments.
    #[error("`{op}` takes {expected} {what}, not {found}")]
    ArgumentCount { op: &'static str, what: &'static str, expected: usize, found: usize },

    /// A `Scalar` parameter cannot hold the value exactly.
    #[error("`{op}` takes `{parameter}` as {dtype}, which cannot hold {value}")]
    BadScalar { op: &'static str, parameter: &'static str, value: Box<Number>, dtype: DType },

    /// The operands of a call are on different streams.
    #[error("`{op}` has operands on {first} and on {second}; move them to one stream with `to`")]
    MixedStreams { op: &'static str, first: Stream, second: Stream },

    /// The inputs do not broadcast together.
    #[error("`{op}` cannot broadcast shapes {shapes:?} together")]
    Broadcast { op: &'static str, shapes: Box<[Box<[usize]>]> },

    /// An output has the wrong shape. `shapes` holds the right one, then the one given.
    #[error("`{op}` needs shape {:?} for its output `{output}`, not {:?}", shapes[0], shapes[1])]
    OutputShape { op: &'static str, output: &'static str, shapes: Box<[Box<[usize]>; 2]> },

    /// A row op cannot work along these axes.
    #[error("`{op}` cannot take axes {axes:?}: {reason}")]
    InvalidAxes { op: &'static str, axes: Box<[isize]>, reason: &'static str },

    /// A parameter with one value for each row extends along the rows.
    #[error(
        "`{op}` takes one `{parameter}` for each row, so its shape {shape:?} needs extent 1 along the axes"
    )]
    NotPerRow { op: &'static str, parameter: &'static str, shape: Box<[usize]> },

    /// The op has no result for a row with no elements.
    #[error("`{op}` has no result for an empty row")]
    EmptyRow { op: &'static str },

    /// Two indices of an output name one element, or its strides are too tangled to tell.
    #[error(
        "the output `{output}` of `{op}` overlaps itself; give it strides that do not repeat elements"
    )]
    SelfOverlap { op: &'static str, output: &'static str },

    /// An output shares memory with another operand, or their strides are too tangled to tell.
    #[error(
        "the output `{output}` of `{op}` overlaps `{other}`; only the very same view can be worked on in place, so copy one"
    )]
    Overlap { op: &'static str, output: &'static str, other: &'static str },

    /// A shape has too many dimensions.
    #[error("a tensor may have at most {MAX_RANK} dimensions, but this one has {rank}")]
    RankTooHigh { rank: usize },

    /// A layout's element count or reach does not fit the address space.
    #[error("a tensor of shape {shape:?}, with its strides, is too large to address")]
    TooLarge { shape: Box<[usize]> },

    /// There is not one stride for each dimension.
    #[error("a shape of rank {rank} needs as many strides, but {strides} were given")]
    StrideCount { rank: usize, strides: usize },

    /// A slice has more or fewer elements than the shape.
    #[error("shape {shape:?} does not hold exactly the {len} elements given")]
    LengthMismatch { shape: Box<[usize]>, len: usize },

    /// A strided view would reach outside its slice.
    #[error("the view reaches elements {first} to {last}, but the slice has {len}")]
    OutOfBounds { first: i128, last: i128, len: usize },

    /// An axis that the tensor does not have.
    #[error("axis {axis} is out of range for a tensor of rank {rank}")]
    AxisOutOfRange { axis: isize, rank: usize },

    /// A view cannot be transformed as asked.
    #[error("cannot {action} a view of shape {shape:?}: {reason}")]
    InvalidView { action: &'static str, shape: Box<[usize]>, reason: Box<str> },

    /// Elements were asked for as another type than the tensor's.
    #[error("the tensor holds {found}, not {expected}")]
    WrongDType { expected: DType, found: DType },

    /// A data pointer is null or misaligned.
    #[error("{dtype} data needs a non-null address aligned to {} bytes, not {address:#x}", dtype.align())]
    BadPointer { address: usize, dtype: DType },

    /// Host access to memory that is on a device.
    #[error("the tensor is on {device}; copy it to the CPU with `to_vec` or `to`")]
    NotOnCpu { device: Device },

    /// A DLPack descriptor is malformed, or describes what kerngen does not have.
    #[error("cannot use this DLPack tensor: {reason}")]
    DLPack { reason: Box<str> },

    /// Read-only memory was asked for in a way that would allow writing.
    #[error("the tensor is read-only, so it cannot be {action}")]
    ReadOnly { action: &'static str },

    /// A checker found a fault.
    #[error(transparent)]
    Check(Box<crate::check::Finding>),

    /// `KERNGEN_CHECK` names no checker.
    #[error("KERNGEN_CHECK names `{name}`; write sanity, dispatch or all")]
    UnknownChecker { name: Box<str> },

    /// An allocation failed.
    #[error("{device} is out of memory: cannot allocate {bytes} bytes")]
    OutOfMemory { device: Device, bytes: usize },

    /// A string that names no device.
    #[error("unknown device `{name}`; write cpu, cuda:N, hip:N, emulator:32 or emulator:64")]
    UnknownDevice { name: Box<str> },

    /// The back end was compiled out.
    #[error("the {backend} back end is not built in; turn on kerngen's `{backend}` feature")]
    BackendNotBuilt { backend: Backend },

    /// The back end is built in, but has no such device, or no driver.
    #[error("there is no device {device}: this machine has {count} {} devices", device.backend())]
    NoDevice { device: Device, count: usize },

    /// A GPU was used in a child forked after the parent had used one.
    #[error("{device} cannot be used in a forked child; spawn the process instead of forking it")]
    Forked { device: Device },

    /// A per-thread stream, or a tensor on it, was used on another thread than its own.
    #[error(
        "this per-thread stream of {device} is another thread's; use it there, or use a stream that threads can share"
    )]
    OtherThread { device: Device },

    /// A `cudarc` stream is of another context than the one that the CUDA runtime uses.
    #[error("kerngen runs in the primary context of {device}; take it from `CudaContext::new`")]
    OtherContext { device: Device },

    /// The build has no code for this GPU.
    #[error(
        "`{op}` was not built for {device}, which is {arch}; add that to {variable} and rebuild"
    )]
    NoKernelImage { op: &'static str, device: Device, arch: Box<str>, variable: &'static str },

    /// A hand-written op is limited to other architectures than the device's.
    #[error("`{op}` is written for {archs} only, and {device} is {arch}")]
    OtherArchitecture { op: &'static str, device: Device, arch: Box<str>, archs: &'static str },

    /// A pointer parameter was given a view with gaps, or in another order.
    #[error("`{op}` needs `{parameter}` to be contiguous; copy it, or declare it `Strided`")]
    NotContiguous { op: &'static str, parameter: &'static str },

    /// A hand-written kernel returned an error code.
    #[error("`{op}` returned status {status}")]
    Status { op: &'static str, status: i32 },

    /// A hand-written kernel threw an exception, or its arguments do not fit its C++ types.
    #[error("`{op}` failed: {message}")]
    Kernel { op: &'static str, message: Box<str> },

    /// A hand-written op was called through its table.
    #[error("`{op}` is hand-written, so only its own function can call it")]
    HandWritten { op: &'static str },

    /// The CUDA or HIP runtime reported a failure. `during` is an op's name or a runtime call.
    #[error("`{during}` failed on {device}: {message} (error {code})")]
    Driver { during: &'static str, device: Device, code: i32, message: Box<str> },
}

/// The message, since this is what `unwrap` and a `main` that returns the error print.
impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

fn mixed(operands: &[(&str, DType)]) -> String {
    let each: Vec<_> =
        operands.iter().map(|(name, dtype)| format!("`{name}` is {dtype}")).collect();
    each.join(" and ")
}
