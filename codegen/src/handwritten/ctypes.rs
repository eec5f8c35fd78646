//! The C++ type of each dtype in hand-written kernels.

use super::options::BACKENDS;
use kerngen_core::{Backend, DType, DTypeSet, Kind};
use std::collections::BTreeSet;

/// The macro of a unit in which HIP reads CUDA source.
pub(super) const FORWARDED: &str = "KERNGEN_FORWARDED";

/// `kerngen/types.h`: those types under the dtypes' names, for whichever compiler reads it.
pub fn header() -> String {
    let branch = |backend, forwarded| {
        let typed = move |dtype| (dtype, standard_type(dtype, backend, forwarded));
        let types = || DTypeSet::ALL.iter().map(typed);
        let headers: BTreeSet<_> = types().filter_map(|(_, (_, header))| header).collect();
        let headers: String = headers.iter().map(|name| format!("#include <{name}>\n")).collect();
        let named = types().filter(|(dtype, (ty, _))| ty != dtype.name());
        let aliases: String =
            named.map(|(dtype, (ty, _))| format!("using {dtype} = {ty};\n")).collect();
        format!("{headers}namespace kerngen::types {{\n{aliases}}}\n")
    };
    let [cpu, cuda, hip] = BACKENDS.map(|backend| branch(backend, false));
    let forwarded = branch(Backend::Hip, true);
    format!(
        "#pragma once\n\n#include <stdint.h>\n\n\
         #if defined({FORWARDED})\n{forwarded}#elif defined(__HIP__)\n{hip}\
         #elif defined(__CUDACC__)\n{cuda}#else\n{cpu}#endif\n"
    )
}

/// The type that kernels get for `dtype` unless they ask for another, and its header.
pub(super) fn standard_type(
    dtype: DType,
    backend: Backend,
    forwarded: bool,
) -> (String, Option<&'static str>) {
    // CUDA source expects NVIDIA's overflow.
    let backend = if forwarded && dtype == DType::F8E5M2 { Backend::Cuda } else { backend };
    let bits = 8 * dtype.size();
    let vendors = [
        (Backend::Cuda, DType::F8E4M3, "__nv_fp8_e4m3", "cuda_fp8.h"),
        (Backend::Cuda, DType::F8E5M2, "__nv_fp8_e5m2", "cuda_fp8.h"),
        (Backend::Cuda, DType::F16, "__half", "cuda_fp16.h"),
        (Backend::Cuda, DType::BF16, "__nv_bfloat16", "cuda_bf16.h"),
        (Backend::Hip, DType::F16, "__half", "hip/hip_fp16.h"),
        (Backend::Hip, DType::BF16, "__hip_bfloat16", "hip/hip_bf16.h"),
    ];
    if let Some((.., ty, header)) =
        vendors.into_iter().find(|row| (row.0, row.1) == (backend, dtype))
    {
        return (ty.to_owned(), Some(header));
    }
    let component = || standard_type(dtype.real(), backend, forwarded).0;
    match dtype.kind() {
        Kind::Bool => ("bool".to_owned(), None),
        Kind::Unsigned => (format!("uint{bits}_t"), None),
        Kind::Signed => (format!("int{bits}_t"), None),
        Kind::Float if bits < 32 => (format!("kerngen::{dtype}"), Some("kerngen/narrow.h")),
        Kind::Float => (if bits == 32 { "float" } else { "double" }.to_owned(), None),
        Kind::Complex if backend == Backend::Cuda => {
            (format!("cuda::std::complex<{}>", component()), Some("cuda/std/complex"))
        }
        Kind::Complex => (format!("std::complex<{}>", component()), Some("complex")),
    }
}
