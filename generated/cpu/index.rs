// @generated cpu/index.rs from index.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! CPU kernels.

pub mod gather {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0();

    impl Body0 {
        const ROWS: Rows = Rows::new(
            &[],
            &[],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Fetch { table: 0, index: Operand(1), to: Operand(2), checked: true },
                ] },
            ],
        );
    }

    pub const CELL_bool_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_bool_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_bool_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u8_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u8_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u8_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u16_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u16_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u16_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u32_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u32_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u32_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u64_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u64_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_u64_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i8_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i8_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i8_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i16_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i16_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i16_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i32_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i32_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i32_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i64_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i64_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_i64_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f8e4m3_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f8e4m3_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f8e4m3_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f8e5m2_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f8e5m2_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f8e5m2_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f16_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f16_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f16_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_bf16_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_bf16_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_bf16_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f32_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f32_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f32_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f64_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f64_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_f64_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_c64_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_c64_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_c64_i64: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_c128_u32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_c128_i32: Program = Program::Rows(&<Body0>::ROWS);
    pub const CELL_c128_i64: Program = Program::Rows(&<Body0>::ROWS);
}
