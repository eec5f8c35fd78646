//! What generated tables are written in. Their GPU kernels are symbols, so the linker checks them.

/// The names that the cells of a table use.
pub mod cells {
    pub use crate::table::{Cell, Kernel::*, Key::*};
    pub use crate::{__launcher as launcher, __launchers as launchers, __shim as shim};
    pub use kerngen_core::DType::*;
}

/// The names that CPU kernels use.
pub mod kernels {
    pub use crate::cpu::{
        MapKernel, Mask, Phase, Program, ReduceKernel, Rows, ScanKernel, Slot::*, Step, Table,
        Tabled,
    };
    pub use crate::{Element, lane::*, types::*};

    /// The program of an elementwise op.
    pub const fn elementwise<M: Map>() -> Program {
        Program::Elementwise(MapKernel::of::<M>())
    }
}

// The features are this crate's, so it must be what chooses between the two branches.
#[cfg(not(feature = "cuda"))]
pub use crate::__off as if_cuda;
#[cfg(not(feature = "emulator"))]
pub use crate::__off as if_emulator;
#[cfg(not(feature = "hip"))]
pub use crate::__off as if_hip;
pub use crate::__on as if_cpu;
#[cfg(feature = "cuda")]
pub use crate::__on as if_cuda;
#[cfg(feature = "emulator")]
pub use crate::__on as if_emulator;
#[cfg(feature = "hip")]
pub use crate::__on as if_hip;

#[doc(hidden)]
#[macro_export]
macro_rules! __on {
    ({ $($on:tt)* } else { $($off:tt)* }) => { $($on)* };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __off {
    ({ $($on:tt)* } else { $($off:tt)* }) => { $($off)* };
}

/// A cell's kernel on one GPU back end.
#[doc(hidden)]
#[macro_export]
macro_rules! __launcher {
    ($if_on:ident, $backend:literal, $symbol:literal) => {
        $crate::__private::$if_on!({{
            unsafe extern "C" {
                #[link_name = ::core::concat!("kerngen_", $backend, "_", $symbol)]
                fn launch(launch: *const ::core::ffi::c_void, stream: *mut ::core::ffi::c_void) -> i32;
            }
            $crate::__private::Kernel::Linked(launch as $crate::__private::Launcher)
        }} else {
            $crate::__private::Kernel::Off
        })
    };
}

/// A cell's kernels on all GPU back ends.
#[doc(hidden)]
#[macro_export]
macro_rules! __launchers {
    ($symbol:literal) => {
        [
            $crate::__launcher!(if_cuda, "cuda", $symbol),
            $crate::__launcher!(if_hip, "hip", $symbol),
            $crate::__launcher!(if_emulator, "emulator", $symbol),
        ]
    };
}

/// A hand-written cell's C++ kernel on one back end.
#[doc(hidden)]
#[macro_export]
macro_rules! __shim {
    ($if_on:ident, $symbol:literal, $archs:expr) => {
        $crate::__private::$if_on!({{
            unsafe extern "C-unwind" {
                #[link_name = $symbol]
                fn run(frame: &mut $crate::__private::Frame, stream: *mut ::core::ffi::c_void) -> i32;
            }
            $crate::__private::Kernel::HandWritten($crate::__private::Shim { run, archs: $archs })
        }} else {
            $crate::__private::Kernel::Off
        })
    };
}

/// Links the library that `build.rs` made, and fails to compile unless that has the op.
#[doc(hidden)]
#[macro_export]
macro_rules! __link {
    (if_cpu, $backend:literal, $library:literal, $op:literal, $built:literal) => {
        #[link(name = $library, kind = "static")]
        unsafe extern "C" {}

        const _: () = if ::core::option_env!("KERNGEN_BUILD_HAS_RUN").is_none() {
            ::core::panic!(::core::concat!(
                "the CPU kernel of `", $op, "` is C++, but nothing builds it\n",
                "help: add `kerngen-codegen` under [build-dependencies], and a build.rs with `fn main() {{ kerngen_codegen::build(); }}`",
            ))
        } else if ::core::option_env!($built).is_none() {
            ::core::panic!(::core::concat!(
                "`build.rs` did not find `", $op, "`, so its C++ kernel is not built\n",
                "help: it sees `#[extern_op]` and `#[kerngen::extern_op]` in the package's source files, but not in doctests or in what a macro writes\n",
                "help: cargo cannot watch a folder that is not there, so after making `tests`, `examples` or `benches`, touch build.rs",
            ))
        };
    };
    ($if_on:ident, $backend:literal, $library:literal, $op:literal, $built:literal) => {
        $crate::__private::$if_on! {{
            // A binary, test or example gets no library from a build script but by naming it.
            #[link(name = $library, kind = "static")]
            unsafe extern "C" {}

            const _: () = if ::core::option_env!("KERNGEN_BUILD_IS_INDIRECT").is_some() {
                ::core::panic!(::core::concat!(
                    "cargo does not tell `build.rs` that kerngen's `", $backend, "` feature is on, so `", $op, "` has no kernels for it\n",
                    "help: list `kerngen` itself under [dependencies]; [dev-dependencies] or a re-export is not enough",
                ))
            } else if ::core::option_env!("KERNGEN_BUILD_HAS_RUN").is_none() {
                ::core::panic!(::core::concat!(
                    "kerngen's `", $backend, "` feature is on, but nothing builds the kernels of `", $op, "`\n",
                    "help: add `kerngen-codegen` under [build-dependencies], and a build.rs with `fn main() {{ kerngen_codegen::build(); }}`\n",
                    "help: or keep the op off that back end with `unsupported(", $backend, ", reason = \"..\")`",
                ))
            } else if ::core::option_env!($built).is_none() {
                ::core::panic!(::core::concat!(
                    "`build.rs` did not find `", $op, "`, so it has no ", $backend, " kernels\n",
                    "help: it sees `#[op]` and `#[kerngen::op]` in the package's source files, but not in doctests or in what a macro writes\n",
                    "help: cargo cannot watch a folder that is not there, so after making `tests`, `examples` or `benches`, touch build.rs\n",
                    "help: move the op, or keep it off that back end with `unsupported(", $backend, ", reason = \"..\")`",
                ))
            };
        } else {}}
    };
}
