//! The primitive operations: what each back end implements itself, under the same names.

use kerngen_core::DTypeSet;

/// An operation whose arguments all have one type, but for a shift's count.
#[derive(PartialEq, Eq, Hash)]
pub struct Prim {
    pub name: &'static str,
    /// The runtime's trait that has it.
    pub family: &'static str,
    pub arity: usize,
    pub accepts: DTypeSet,
    pub yields: Yields,
    /// Whether it is a method of this name in the op language, and not an operator.
    pub is_method: bool,
    /// Whether its result is worth keeping for a later pass.
    pub is_costly: bool,
    /// Whether it has a slow path that CPU loops take apart from the rest.
    pub has_far: bool,
}

/// The type of a primitive's result.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Yields {
    Same,
    Bool,
    U32,
    Component,
    Complex,
}

impl std::fmt::Debug for Prim {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

impl Prim {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        BASIC.iter().chain(MATH)
    }

    /// The primitive that the checker's own code means by `name`.
    pub fn named(name: &str) -> &'static Self {
        Self::all().find(|prim| prim.name == name).expect("the checker names only what exists")
    }

    const fn new(name: &'static str, family: (&'static str, DTypeSet), arity: usize) -> Self {
        let (family, accepts) = family;
        let (is_method, is_costly, has_far) = (false, false, false);
        Self { name, family, arity, accepts, yields: Yields::Same, is_method, is_costly, has_far }
    }

    const fn yields(self, yields: Yields) -> Self {
        Self { yields, ..self }
    }

    const fn method(self) -> Self {
        Self { is_method: true, ..self }
    }

    const fn costly(self) -> Self {
        Self { is_costly: true, ..self }
    }
}

const VALUE: (&str, DTypeSet) = ("Value", DTypeSet::ALL);
const ORDER: (&str, DTypeSet) = ("Order", DTypeSet::REAL.union(DTypeSet::BOOL));
const ARITH: (&str, DTypeSet) = ("Arith", DTypeSet::NUMBER);
const BITS: (&str, DTypeSet) = ("Bits", DTypeSet::INT.union(DTypeSet::BOOL));
const INT: (&str, DTypeSet) = ("Int", DTypeSet::INT);
const FLOAT: (&str, DTypeSet) = ("Float", DTypeSet::FLOAT);
const COMPLEX: (&str, DTypeSet) = ("Complex", DTypeSet::COMPLEX);

static BASIC: &[Prim] = &[
    Prim::new("add", ARITH, 2),
    Prim::new("sub", ARITH, 2),
    Prim::new("mul", ARITH, 2),
    Prim::new("div", ARITH, 2).costly(),
    Prim::new("neg", ARITH, 1),
    Prim::new("equal", VALUE, 2).yields(Yields::Bool),
    Prim::new("unequal", VALUE, 2).yields(Yields::Bool),
    Prim::new("less", ORDER, 2).yields(Yields::Bool),
    Prim::new("less_equal", ORDER, 2).yields(Yields::Bool),
    Prim::new("maximum", ORDER, 2).method(),
    Prim::new("minimum", ORDER, 2).method(),
    Prim::new("bit_and", BITS, 2),
    Prim::new("bit_or", BITS, 2),
    Prim::new("bit_xor", BITS, 2),
    Prim::new("bit_not", BITS, 1),
    // On floats it becomes `fmod`, once the types are known.
    Prim::new("rem", ("Int", DTypeSet::REAL), 2).costly(),
    Prim::new("shl", INT, 2),
    Prim::new("shr", INT, 2),
    Prim::new("count_ones", INT, 1).method().yields(Yields::U32),
    Prim::new("leading_zeros", INT, 1).method().yields(Yields::U32),
    Prim::new("abs", FLOAT, 1).method(),
    Prim::new("sqrt", FLOAT, 1).method().costly(),
    Prim::new("floor", FLOAT, 1).method(),
    Prim::new("ceil", FLOAT, 1).method(),
    Prim::new("trunc", FLOAT, 1).method(),
    Prim::new("round_ties_even", FLOAT, 1).method(),
    Prim::new("copysign", FLOAT, 2).method(),
    Prim::new("mul_add", FLOAT, 3).method(),
    Prim::new("is_nan", FLOAT, 1).method().yields(Yields::Bool),
    Prim::new("is_infinite", FLOAT, 1).method().yields(Yields::Bool),
    Prim::new("is_finite", FLOAT, 1).method().yields(Yields::Bool),
    // Only the math sources reach these three, so the CPU has them as those functions.
    Prim::new("moderate_div", FLOAT, 2),
    Prim::new("moderate_recip", FLOAT, 1),
    Prim::new("moderate_sqrt", FLOAT, 1),
    Prim::new("re", COMPLEX, 1).method().yields(Yields::Component),
    Prim::new("im", COMPLEX, 1).method().yields(Yields::Component),
    Prim::new("complex", ("Complex", DTypeSet::FLOAT), 2).yields(Yields::Complex),
];

macro_rules! math_prims {
    ($(($name:ident($($arg:ident),*), $($_a:tt)*))*; $(($slow:ident($($slow_arg:ident),*), $($_b:tt)*))*) => {
        static MATH: &[Prim] = &[
            $(math_prims!($name $($arg)*),)*
            $(Prim { has_far: true, ..math_prims!($slow $($slow_arg)*) },)*
        ];
    };
    ($name:ident $($arg:ident)*) => {
        Prim::new(stringify!($name), FLOAT, [$(stringify!($arg)),*].len()).method().costly()
    };
}
kerngen_core::math_table!(math_prims);
