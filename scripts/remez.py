"""Weighted minimax polynomials with coefficients that a float format can hold."""

from collections.abc import Callable

from mpmath import mp, mpf  # type: ignore[import-untyped]

Function = Callable[[mpf], mpf]

mp.prec = 320
GRID = 1200


def fit(
    target: Function, weight: Function, low: mpf, high: mpf, terms: int, bits: int
) -> tuple[list[mpf], mpf]:
    """Minimises `|weight * (polynomial - target)|` over `low..high`.

    Returns the coefficients, lowest first, of `bits` bits each, and the worst weighted error.
    """
    xs = grid(low, high)
    weights = [abs(weight(x)) for x in xs]
    rows = [[w * x**k for k in range(terms)] for x, w in zip(xs, weights)]
    return minimax(rows, [w * target(x) for x, w in zip(xs, weights)], bits)


def fit_ratio(
    target: Function, weight: Function, low: mpf, high: mpf, terms: int, bits: int
) -> tuple[list[mpf], list[mpf], mpf]:
    """Like `fit`, for a ratio of two polynomials. The divisor has one more term, `x^terms`.

    Each round minimises `top - target * bottom`, over the `bottom` of the round before.
    """
    xs = grid(low, high)
    points = [(x, target(x), abs(weight(x))) for x in xs]
    divisors = [(x + 2) ** terms for x in xs]
    for each in [mp.prec] * 3 + [bits]:
        rows = [
            [w / d * x**k * factor for k in range(terms) for factor in (1, -y)]
            for (x, y, w), d in zip(points, divisors)
        ]
        values = [w / d * y * x**terms for (x, y, w), d in zip(points, divisors)]
        both, _ = minimax(rows, values, each)
        top, bottom = both[::2], [*both[1::2], mpf(1)]
        divisors = [mp.polyval(bottom[::-1], x) for x in xs]
    errors = (w * (mp.polyval(top[::-1], x) / d - y) for (x, y, w), d in zip(points, divisors))
    return top, bottom, max(map(abs, errors))


def nearest(value: mpf, bits: int) -> mpf:
    """`value` rounded to `bits` significant bits."""
    with mp.workprec(bits):
        return +value


def grid(low: mpf, high: mpf) -> list[mpf]:
    """Chebyshev nodes. They miss the ends and the middle, where targets divide zero by zero."""
    angles = [mp.pi * (i + 0.5) / GRID for i in range(GRID)]
    return [(high + low) / 2 - (high - low) / 2 * mp.cos(angle) for angle in angles]


def minimax(rows: list[list[mpf]], values: list[mpf], bits: int) -> tuple[list[mpf], mpf]:
    """The coefficients that bring each row closest to its value, and the worst distance."""
    terms = len(rows[0])

    def errors(coefficients: list[mpf]) -> list[mpf]:
        return [mp.fdot(row, coefficients) - v for row, v in zip(rows, values)]

    reference = [int((i + 0.4) * GRID / (terms + 1)) for i in range(terms + 1)]
    for _ in range(100):
        system = [[*rows[j], (-1) ** i] for i, j in enumerate(reference)]
        *exact, level = mp.lu_solve(system, [values[j] for j in reference])
        error = errors(exact)
        if max(map(abs, error)) <= 1.001 * abs(level):
            rounded = round_together(exact, [rows[j] for j in reference], bits)
            return rounded, max(map(abs, errors(rounded)))
        reference = alternating_peaks(error, terms + 1)
    raise ArithmeticError("the Remez exchange did not converge")


def alternating_peaks(error: list[mpf], count: int) -> list[int]:
    """The indices of `count` large errors of alternating sign, the largest among them."""
    peaks = [0]
    for i, e in enumerate(error):
        if (e > 0) != (error[peaks[-1]] > 0):
            peaks.append(i)
        elif abs(e) > abs(error[peaks[-1]]):
            peaks[-1] = i
    while len(peaks) > count:
        peaks.pop(0 if abs(error[peaks[0]]) < abs(error[peaks[-1]]) else -1)
    return peaks


def round_together(exact: list[mpf], rows: list[list[mpf]], bits: int) -> list[mpf]:
    """Rounds from the lowest coefficient up, letting the later ones absorb each rounding."""
    _, r = mp.qr(mp.matrix([[*row[::-1], 0] for row in rows]))
    goal = exact[::-1]
    rounded = list(goal)
    for i in reversed(range(len(goal))):
        drift = sum(r[i, j] * (rounded[j] - goal[j]) for j in range(i + 1, len(goal)))
        rounded[i] = nearest(goal[i] - drift / r[i, i], bits)
    return rounded[::-1]
