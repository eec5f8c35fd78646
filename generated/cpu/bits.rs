// @generated cpu/bits.rs from bits.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! CPU kernels.

pub mod bit_and {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Bits + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            (Bits::bit_and(a_, b_),)
        }
    }

    pub const CELL_bool: Program = elementwise::<Body0<bool>>();
    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();
}

pub mod bit_or {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Bits + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            (Bits::bit_or(a_, b_),)
        }
    }

    pub const CELL_bool: Program = elementwise::<Body0<bool>>();
    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();
}

pub mod bit_xor {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Bits + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            (Bits::bit_xor(a_, b_),)
        }
    }

    pub const CELL_bool: Program = elementwise::<Body0<bool>>();
    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();
}

pub mod bit_not {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Bits + Value> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            (Bits::bit_not(x_),)
        }
    }

    pub const CELL_bool: Program = elementwise::<Body0<bool>>();
    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();
}

pub mod shl {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Int + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            (Int::shl(a_, b_),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64>>();
}

pub mod shr {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Int + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            (Int::shr_each(a_, b_),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64>>();
}
