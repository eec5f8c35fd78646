//! The C++ headers that the generator embeds.

macro_rules! headers {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../", $folder, "/", $name)))),*]
    };
}

/// The headers of generated GPU kernels, by their names under `kerngen/`.
pub const KERNEL_HEADERS: &[(&str, &str)] = headers!("kernels":
    "complex.h" "convert.h" "cuda.h" "elementwise.h" "emulator.h" "hip.h" "kernels.h" "lanes.h"
    "launch.h" "prims.h" "reduce.h" "rows.h" "team.h" "walk.h"
);

/// What hand-written kernels can include, by their names under `kerngen/`.
pub const HAND_WRITTEN_HEADERS: &[(&str, &str)] = headers!("handwritten": "extern.h" "narrow.h");

/// CUDA's headers, as HIP reads them.
pub const FORWARDING_HEADERS: &[(&str, &str)] =
    headers!("forward": "cuda_bf16.h" "cuda_fp16.h" "cuda_fp8.h" "cuda_runtime.h");
