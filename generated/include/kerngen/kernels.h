// @generated include/kerngen/kernels.h from the templates. Do not edit: `cargo xtask codegen` rewrites it.
// Everything that generated kernels use. A dialect's header comes before it.
#pragma once

#include <kerngen/complex.h>
#include <kerngen/elementwise.h>
#include <kerngen/reduce.h>
#include <kerngen/rows.h>

// One cell of the table: the launcher that the Rust side links to.
#define KERNGEN_CELL(shape, name, width, packets, ...)                                \
    extern "C" int KERNGEN_SYMBOL(name)(const kg::Launch* launch, void* stream) {     \
        return kg::launch_##shape<__VA_ARGS__, width, packets>(*launch, stream);      \
    }
#define KERNGEN_ELEMENTWISE(name, ...) KERNGEN_CELL(elementwise, name, __VA_ARGS__)
#define KERNGEN_ROWS(name, ...) KERNGEN_CELL(rows, name, __VA_ARGS__)
