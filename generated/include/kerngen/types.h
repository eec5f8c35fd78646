// @generated include/kerngen/types.h from the dtype table. Do not edit: `cargo xtask codegen` rewrites it.
#pragma once

#include <stdint.h>

#if defined(KERNGEN_FORWARDED)
#include <complex>
#include <cuda_fp8.h>
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <kerngen/narrow.h>
namespace kerngen::types {
using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using i8 = int8_t;
using i16 = int16_t;
using i32 = int32_t;
using i64 = int64_t;
using f8e4m3 = kerngen::f8e4m3;
using f8e5m2 = __nv_fp8_e5m2;
using f16 = __half;
using bf16 = __hip_bfloat16;
using f32 = float;
using f64 = double;
using c64 = std::complex<float>;
using c128 = std::complex<double>;
}
#elif defined(__HIP__)
#include <complex>
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <kerngen/narrow.h>
namespace kerngen::types {
using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using i8 = int8_t;
using i16 = int16_t;
using i32 = int32_t;
using i64 = int64_t;
using f8e4m3 = kerngen::f8e4m3;
using f8e5m2 = kerngen::f8e5m2;
using f16 = __half;
using bf16 = __hip_bfloat16;
using f32 = float;
using f64 = double;
using c64 = std::complex<float>;
using c128 = std::complex<double>;
}
#elif defined(__CUDACC__)
#include <cuda/std/complex>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
namespace kerngen::types {
using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using i8 = int8_t;
using i16 = int16_t;
using i32 = int32_t;
using i64 = int64_t;
using f8e4m3 = __nv_fp8_e4m3;
using f8e5m2 = __nv_fp8_e5m2;
using f16 = __half;
using bf16 = __nv_bfloat16;
using f32 = float;
using f64 = double;
using c64 = cuda::std::complex<float>;
using c128 = cuda::std::complex<double>;
}
#else
#include <complex>
#include <kerngen/narrow.h>
namespace kerngen::types {
using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using i8 = int8_t;
using i16 = int16_t;
using i32 = int32_t;
using i64 = int64_t;
using f8e4m3 = kerngen::f8e4m3;
using f8e5m2 = kerngen::f8e5m2;
using f16 = kerngen::f16;
using bf16 = kerngen::bf16;
using f32 = float;
using f64 = double;
using c64 = std::complex<float>;
using c128 = std::complex<double>;
}
#endif
