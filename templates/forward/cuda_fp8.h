// CUDA's 8-bit floats on top of kerngen's own. HIP's are another encoding on some GPUs.
#pragma once

#include "cuda_bf16.h"
#include <kerngen/narrow.h>

using __nv_fp8_e4m3 = kerngen::f8e4m3;
using __nv_fp8_e5m2 = kerngen::saturating_f8e5m2;
