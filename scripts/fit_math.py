"""Fits the math functions' polynomials and writes core/src/math/{coefficients32,coefficients64}.rs.

Run it with no arguments; it needs mpmath and rustfmt.
"""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from mpmath import mp, mpf  # type: ignore[import-untyped]
from remez import Function, fit, fit_ratio, nearest

MATH = Path(__file__).resolve().parent.parent / "core" / "src" / "math"
BITS = {32: 24, 64: 53}
# Close to 1 / sqrt(2 pi). Of 48 such values, this one leaves `gelu_f32` the least error once the
# coefficients are rounded; most of them break its bound.
DENSITY_PEAK = 0.39894113


@dataclass
class Polynomial:
    """`P` in `formula`. `weight` turns an error in `P` into the error that the caller suffers."""

    name: str
    formula: str
    target: Function
    weight: Function
    span: tuple[float, float]
    terms: dict[int, int]


def polynomials(width: int) -> Iterator[Polynomial]:
    """Every polynomial; `terms` says at which widths it is used, and how long it is there."""
    half_ln2 = 0.3467

    def per_ulp(y: mpf) -> mpf:
        return mp.ldexp(1, -mp.frexp(y)[1])

    yield Polynomial(
        "EXP",
        "exp(r) = 1 + r P(r)",
        lambda r: mp.expm1(r) / r,
        lambda r: r * per_ulp(mp.exp(r)),
        (-half_ln2, half_ln2),
        {32: 5, 64: 11},
    )
    exp2 = Polynomial(
        "EXP2",
        "2^r = 1 + r P(r)",
        lambda r: (2**r - 1) / r,
        lambda r: r * per_ulp(2**r),
        (-0.5, 0.5),
        {32: 5, 64: 11},
    )
    yield exp2
    yield Polynomial(
        "EXPM1",
        "exp(r) = 1 + r + r^2 P(r)",
        lambda r: (mp.expm1(r) - r) / r**2,
        lambda r: r**2 / mp.expm1(r),
        (-half_ln2, half_ln2),
        {32: 5, 64: 11},
    )

    def logarithm(name: str, formula: str, ln_base: mpf) -> Polynomial:
        return Polynomial(
            name,
            formula,
            lambda f: (mp.log1p(f) - f) / f**2 / ln_base,
            lambda f: f**2 / mp.log1p(f) * ln_base,
            (-0.2929, 0.4143),
            {32: 8},
        )

    natural = logarithm("LOG", "ln(1 + f) = f + f^2 P(f)", mpf(1))
    yield natural
    yield replace(natural, name="SOFTPLUS", span=(0, 1), terms={32: 9})
    yield logarithm("LOG2", "log2(1 + f) = f log2(e) + f^2 P(f)", mp.ln2)
    yield logarithm("LOG10", "log10(1 + f) = f log10(e) + f^2 P(f)", mp.ln10)

    def squared(
        name: str, formula: str, f: Function, lead: int, end: float, terms: dict[int, int]
    ) -> Polynomial:
        """`f(x) = x^lead (1 + x^2 P(x^2))` for `|x| <= end`, to a relative error."""

        def ratio(z: mpf) -> mpf:
            return f(mp.sqrt(z)) / mp.sqrt(z) ** lead

        return Polynomial(
            name, formula, lambda z: (ratio(z) - 1) / z, lambda z: z / ratio(z), (0, end**2), terms
        )

    def odd(f: Function, name: str, end: float, terms: dict[int, int]) -> Polynomial:
        return squared(name.upper(), f"{name}(x) = x + x^3 P(x^2)", f, 1, end, terms)

    def even(f: Function, name: str, end: float, terms: dict[int, int]) -> Polynomial:
        return squared(name.upper(), f"{name}(x) = 1 + x^2 P(x^2)", f, 0, end, terms)

    yield odd(mp.sin, "sin", {32: 1.61, 64: 0.786}[width], {32: 4, 64: 6})
    yield even(mp.cos, "cos", 0.786, {64: 7})
    yield odd(mp.tan, "tan", 0.83, {32: 6})
    yield odd(mp.asin, "asin", 0.5, {32: 5, 64: 12})
    yield odd(mp.atan, "atan", 1, {32: 8, 64: 20})
    yield odd(mp.sinh, "sinh", half_ln2, {32: 2, 64: 5})
    yield even(mp.cosh, "cosh", half_ln2, {32: 3, 64: 5})
    yield odd(mp.tanh, "tanh", 0.6875, {32: 5, 64: 12})
    yield odd(mp.atanh, "atanh", 0.27, {32: 4, 64: 9})

    def atanh_rest(z: mpf) -> mpf:
        return 2 * (mp.atanh(mp.sqrt(z)) / mp.sqrt(z) - 1) / z

    yield Polynomial(
        "LOG",
        "2 atanh(s) = 2 s + s^3 P(s^2)",
        atanh_rest,
        lambda z: z / 2,
        (0, 0.1716**2),
        {64: 7},
    )
    yield Polynomial(
        "POW_LOG2",
        "2 atanh(s) / ln(2) = s (2 / ln(2) + s^2 + s^2 P(s^2))",
        lambda z: atanh_rest(z) / mp.ln2 - 1,
        lambda z: z / 2 * mp.ln2 * {32: 104, 64: 745}[width],
        (0, 0.1716**2),
        {32: 4, 64: 8},
    )
    yield replace(exp2, name="POW_EXP2", terms={32: 6})
    yield Polynomial(
        "ERF_SMALL",
        "erf(x) = x + x P(x^2)",
        lambda z: mp.erf(mp.sqrt(z)) / mp.sqrt(z) - 1,
        lambda z: mp.sqrt(z) / mp.erf(mp.sqrt(z)),
        (0, 1),
        {32: 6, 64: 12},
    )

    def root_weight(u: mpf) -> mpf:
        # A secant rather than the slope, which vanishes where erfc is below the tolerance.
        tolerance, tail = mp.ldexp(0.25, -BITS[width]), mp.erfc(1 + u)
        return tolerance / (mp.root(tail + tolerance, 4) - mp.root(tail, 4))

    yield Polynomial(
        "ERF_LARGE",
        "erfc(1 + u) = P(u)^4",
        lambda u: mp.root(mp.erfc(1 + u), 4),
        root_weight,
        (0, {32: 3, 64: 5}[width]),
        {32: 9, 64: 21},
    )

    def tail_rest(u: mpf) -> mpf:
        t = u + 0.5
        a = 2 / t - 2
        return mp.log(4 * mp.ncdf(-a) / t) + a**2 / 2 - (t - 0.25)

    yield Polynomial(
        "NORMAL_TAIL",
        "norm_cdf(-a) = t/4 exp(t - 1/4 - a^2/2 + P(t - 1/2)), t = 2/(2 + a)",
        tail_rest,
        lambda u: mpf(1),
        (2 / (2 + {32: 14.3, 64: 38.6}[width]) - 0.5, 0.5),
        {32: 11, 64: 29},
    )
    yield Polynomial(
        "DENSITY",
        "P(-a^2) = 2^-26 density(a)",
        lambda r: density(-r) / 2**26,
        lambda r: 2**26 / density(-r),
        (-2 * half_ln2, 2 * half_ln2),
        {32: 7},
    )


def density(square: mpf) -> mpf:
    """The normal density of `gelu_f32`, with ln(2) rounded. `mills_ratio` makes up for that."""
    return mpf(DENSITY_PEAK) * 2 ** (-square / (2 * nearest(mp.ln2, BITS[32])))


def mills_ratio() -> Iterator[str]:
    """The two polynomials of `norm_cdf(-a) / density = P(a) / (a P(a) + S(a))`."""

    def inverse(a: mpf) -> mpf:
        return density(a * a) / mp.ncdf(-a)

    def weight(a: mpf) -> mpf:
        # The steps of `gelu_f32` round more for a small `a`, so the fit is made closer there.
        return (1 + 1 / (1 + a * a)) / inverse(a)

    rest, top, error = fit_ratio(lambda a: inverse(a) - a, weight, 0, 13.15, 4, BITS[32])
    doc = f"`norm_cdf(-a) = density P(a) / (a P(a) + S(a))`, {within(error)}."
    yield array("MILLS_TOP", doc, top, 32)
    yield array("MILLS_REST", "`S` of [`MILLS_TOP_F32`].", rest, 32)


def within(error: mpf) -> str:
    """An error, in words."""
    return f"within 2^{float(mp.log(error, 2)):.1f}"


def split_constants(width: int) -> Iterator[tuple[str, str, list[mpf]]]:
    """Constants as sums of floats: name, meaning, parts."""
    bits = BITS[width]

    def split(value: mpf, *lengths: int) -> list[mpf]:
        parts: list[mpf] = []
        for length in lengths:
            parts.append(nearest(value - sum(parts), length))
        return parts

    yield "LN_2", "ln(2)", split(mp.ln2, bits, bits)
    short = bits - {32: 8, 64: 11}[width]
    yield "LN_2_SHORT", "ln(2); the first times an exponent is exact", split(mp.ln2, short, bits)
    yield "LOG2_E", "log2(e)", split(1 / mp.ln2, bits, bits)
    yield "LOG10_E", "log10(e)", split(1 / mp.ln10, bits, bits)
    yield "LOG10_2", "log10(2)", split(mp.log10(2), bits, bits)
    yield "HALF_PI", "pi/2", split(mp.pi / 2, bits, bits, bits)
    yield "SQRT_HALF", "sqrt(1/2)", split(mp.sqrt(0.5), bits, bits)


def two_over_pi() -> str:
    """The table that reduces the largest `f64` modulo pi/2."""
    count = 20
    with mp.workprec(64 * count + 64):
        fraction = int(mp.ldexp(2 / mp.pi, 64 * (count - 1)))
    words = ", ".join(f"{(fraction >> 64 * i) % 2**64:#018x}" for i in reversed(range(count)))
    return (
        "/// The bits of 2/pi, after one word for its whole part.\n"
        f"pub const TWO_OVER_PI_BITS: [u64; {count}] = [{words}];\n"
    )


def array(name: str, doc: str, values: list[mpf], width: int) -> str:
    """A Rust constant, with the fewest digits that give each value."""

    def literal(value: mpf) -> str:
        texts = (f"{float(value):.{digits}e}" for digits in range(1, 17))
        return next(text for text in texts if nearest(mpf(text), BITS[width]) == value)

    items = ", ".join(map(literal, values))
    return f"/// {doc}\npub const {name}_F{width}: [f{width}; {len(values)}] = [{items}];\n"


def source(width: int) -> str:
    """The text of one width's file."""
    items = [
        f"//! The `f{width}` coefficients, lowest power first. Written by `scripts/fit_math.py`.\n"
    ]
    for p in polynomials(width):
        if width in p.terms:
            low, high = map(mpf, p.span)
            values, error = fit(p.target, p.weight, low, high, p.terms[width], BITS[width])
            items.append(array(p.name, f"`{p.formula}`, {within(error)}.", values, width))
    if width == 32:
        items.extend(mills_ratio())
    for name, meaning, parts in split_constants(width):
        items.append(array(name, f"The parts of {meaning}.", parts, width))
    if width == 64:
        items.append(two_over_pi())
    return "\n".join(items)


if __name__ == "__main__":
    for each in BITS:
        path = MATH / f"coefficients{each}.rs"
        path.write_text(source(each), newline="\n")
        subprocess.run(["rustfmt", "--edition", "2024", path], check=True)
