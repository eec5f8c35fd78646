//! Compiles the GPU kernels for every back end that is on.

fn main() {
    kerngen_codegen::build();
}
