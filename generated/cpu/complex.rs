// @generated cpu/complex.rs from complex.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! CPU kernels.

pub mod conj {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TReal>(T, TReal);

    impl<T: Complex<Real = TReal> + Value, TReal: Arith + Value> Map for Body0<T, TReal> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_PARTS: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            let v4 = <T as Complex>::complex(Complex::re(x_), Arith::neg(Complex::im(x_)));
            (v4,)
        }
    }

    pub const CELL_c64: Program = elementwise::<Body0<c64, f32>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128, f64>>();
}

pub mod real {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TReal>(T, TReal);

    impl<T: Complex<Real = TReal> + Value, TReal: Value> Map for Body0<T, TReal> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (TReal,);
        const HAS_PARTS: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (TReal,) {
            (Complex::re(x_),)
        }
    }

    pub const CELL_c64: Program = elementwise::<Body0<c64, f32>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128, f64>>();
}

pub mod imag {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TReal>(T, TReal);

    impl<T: Complex<Real = TReal> + Value, TReal: Value> Map for Body0<T, TReal> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (TReal,);
        const HAS_PARTS: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (TReal,) {
            (Complex::im(x_),)
        }
    }

    pub const CELL_c64: Program = elementwise::<Body0<c64, f32>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128, f64>>();
}

pub mod magnitude {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TReal>(T, TReal);

    impl<T: Complex<Real = TReal> + Value, TReal: Float + Value> Map for Body0<T, TReal> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (TReal,);
        const HAS_PARTS: bool = true;
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (TReal,) {
            (Float::hypot(Complex::re(x_), Complex::im(x_)),)
        }
    }

    pub const CELL_c64: Program = elementwise::<Body0<c64, f32>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128, f64>>();
}
