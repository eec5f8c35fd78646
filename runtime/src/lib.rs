//! Tensor kernels for CUDA, HIP and the CPU from one definition and one dtype list.

mod call;
pub mod check;
mod cpu;
mod device;
pub mod dlpack;
mod element;
mod error;
mod gpu;
mod handwritten;
mod interop;
mod lane;
mod link;
mod plan;
mod process;
mod scalar;
mod table;
mod tensor;
pub mod testing;

pub use call::{Axes, TensorSpec};
pub use cpu::CpuLevel;
pub use device::{Device, Stream, backends};
pub use element::{Element, types};
pub use error::{Error, Result};
pub use handwritten::{Launch, Status, Strided, Writable};
#[cfg(feature = "cudarc")]
pub use interop::cudarc;
pub use kerngen_core::{Backend, DType, DTypeSet, Kind};
pub use kerngen_macros::{extern_op, foreach_dtype, match_dtype, module, op};
pub use scalar::Number;
pub use table::{Cell, Generic, Key, Op, Param, Role, Support};
pub use tensor::{Input, Layout, Output, Tensor, View, ViewMut};
pub use types::{bf16, c64, c128, f8e4m3, f8e5m2, f16};

/// What generated code needs. It is no part of the public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::call::{Args, Stack, call, call_into, expect_count, output_specs, outputs};
    pub use crate::cpu::{MapKernel, Phase, Program, ReduceKernel, Rows, ScanKernel, Slot, Step};
    #[cfg(feature = "emulator")]
    pub use crate::device::record_emulator_calls;
    pub use crate::gpu::Launcher;
    pub use crate::handwritten::{Arg, Call, Frame, Shim};
    pub use crate::plan::overlap;
    pub use crate::process::pin_library;
    pub use crate::table::{Consistent, Generic, Kernel, Param, Role};
    pub use crate::tensor::Raw;
    pub use crate::tensor::foreign::{Owner, Request, into_owner, with_allocator};
    pub use crate::{__link as link, link::*};

    /// The op language's meaning on the CPU, one element at a time.
    pub mod lane {
        pub use crate::lane::*;
    }
}
