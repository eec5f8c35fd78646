"""Compares the values of every cell with NumPy's and PyTorch's, through the C ABI.

    cargo xtask values [OP_REGEX]

The peers compute floats in f64 and in the dtype that kerngen carries them in. An element must be
close to one of those results, or to what a number rule of `RULES` gives.
"""

from __future__ import annotations

import re
import sys
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parent.parent / "bindings" / "c" / "python"))

import cases
import ml_dtypes
import numpy as np
import torch
from cases import NUMPY, Case, Cell, as_numpy, as_torch
from kerngen import Library
from peers import PEERS

Array = np.ndarray[Any, Any]
SHAPE = (53, 67)
finfo: Callable[[Any], Any] = ml_dtypes.finfo

ULPS = {
    "rsqrt|exp.*|log(2|10|1p)?|a?(sin|cos|tan)h?|erf|pow|atan2|magnitude": 2,
    "sigmoid|silu.*|gelu.*|softplus|elu": 8,
}
"""The error allowed in the carrying dtype, before the store rounds. The default is none."""

CANCELLING = re.compile("affine|rope|arange|sum|prod|mean|var|.*softmax|logsumexp|.*_norm|cumsum")
"""Ops whose error follows their largest terms. Their inputs are moderate, but for a few."""


def _saturated(case: Case, inputs: list[Array], want: Array) -> Array | None:
    if case.cell.op != "cast" or inputs[0].dtype.kind != "f" or want.dtype.kind not in "iu":
        return None
    low, high = np.iinfo(want.dtype).min, np.iinfo(want.dtype).max
    exact = np.nan_to_num(inputs[0], posinf=1e30, neginf=-1e30).ravel()
    return np.array([min(max(int(x), low), high) for x in exact], want.dtype).reshape(want.shape)


def _ordered_zeros(case: Case, inputs: list[Array], want: Array) -> Array | None:
    form = PEERS[case.cell.op].numpy
    if not form or not re.fullmatch("(max|min)(imum)?|relu|clamp", case.cell.op):
        return None
    apart = [np.where(x == 0, np.copysign(5e-324, x), x) for x in inputs]
    ordered = form(None, *apart, *[] if case.axis is None else [case.axis])
    return np.where(want == 0, np.copysign(0, ordered), want)


def _uncancelled(case: Case, inputs: list[Array], want: Array) -> Array | None:
    if not case.cell.op.startswith("gelu"):
        return None
    x, pi = inputs[0].astype(np.longdouble), np.arccos(np.longdouble(-1))
    if case.cell.op == "gelu_tanh":
        inner = np.sqrt(2 / pi) * (x + np.longdouble("0.044715") * x**3)
        return np.asarray(x / (1 + np.exp(-2 * inner)), np.float64)
    z = -x / np.sqrt(np.longdouble(2))
    near = z.astype(np.float64)
    erfc = torch.erfc(torch.from_numpy(near)).numpy() - (z - near) * np.exp(-z * z) * 2 / pi**0.5
    return np.asarray(x * erfc / 2 * (inputs[1] if inputs[1:] else 1), np.float64)


def _rounded_gelu(case: Case, inputs: list[Array], want: Array) -> Array | None:
    if case.cell.op != "gelu_mul" or case.cell.key != ["f32"]:
        return None
    gate, up = inputs
    # There gelu is a little more than half of its argument, which decides a tie.
    half = np.nextafter(gate / 2, np.inf).astype(np.float32)
    return np.where(np.abs(gate) < np.finfo(np.float32).tiny, half * up, want)


def _scaled(case: Case, inputs: list[Array], want: Array) -> Array | None:
    if case.cell.op != "div" or want.dtype.kind != "c":
        return None
    a, b = (x.astype(np.clongdouble) for x in inputs)
    return np.where(np.isfinite(a) & np.isinf(b), 0, a / b).astype(np.complex128)


def _rounded_sum(case: Case, inputs: list[Array], want: Array) -> Array | None:
    if case.cell.op != "add_rms_norm":
        return None
    total = _widened((inputs[0] + inputs[1]).astype(NUMPY[case.cell.key[0]]))
    mean_square = np.mean(total * total, case.axis, keepdims=True)
    return np.asarray(total / np.sqrt(mean_square + case.args[-1]) * inputs[2])


RULES: dict[str, Callable[[Case, list[Array], Array], Array | None]] = {
    "float to integer saturates, and NaN gives 0": _saturated,
    "-0 is less than +0": _ordered_zeros,
    "the gelus keep their relative accuracy in the tail": _uncancelled,
    "gelu_mul multiplies a gelu that is rounded to nearest, also a subnormal one": _rounded_gelu,
    "complex division does not overflow early, and finite over infinite is 0": _scaled,
    "add_rms_norm normalises the rounded sum": _rounded_sum,
}
"""From a case, its widened inputs and a peer's result, each gives the result by that rule."""


def main() -> None:
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    library, pattern = Library(sys.argv[1]), (sys.argv[2:] or [".*"])[0]
    table = [cell for cell in cases.cells(library.manifest) if re.fullmatch(pattern, cell.op)]
    ruled: Counter[str] = Counter()
    differences = [
        difference
        for cell in table
        for layout in ["contiguous", *["strided axis"] * cell.has_rows]
        for difference in _compare(library, _case(cell, layout), ruled)
    ]
    for rule, count in ruled.items():
        print(f"{count} elements differ by the rule: {rule}")
    print(*differences, f"{len(table)} cells, {len(differences)} differences", sep="\n")
    sys.exit(bool(differences) or not table)


def _case(cell: Cell, layout: str) -> Case:
    """The benchmark's operands, with harder values in them."""
    case = cases.make(cell, layout, SHAPE)
    args = [arg.clone() if isinstance(arg, torch.Tensor) else arg for arg in case.args]
    case = Case(cell, args, [out.clone() for out in case.outs], case.axis)
    random = np.random.default_rng(0)
    for at, (tensor, dtype) in enumerate(zip(case.tensors, cell.tensor_dtypes)):
        array = as_numpy(tensor)
        if cell.op == "gather" and at == 1:
            array -= (
                random.integers(0, 1 + (dtype[0] == "i"), array.shape, array.dtype)
                * SHAPE[case.axis or 0]
            )
            continue
        if cell.op in ("any", "all") or dtype == "bool":
            chosen = random.random(array.shape) < 0.02
            np.copyto(array, array == 0, "unsafe", chosen)
        tame = bool(CANCELLING.fullmatch(cell.op)) or cell.has_rows
        hard = _hard_values(dtype, array.shape, random, tame)
        np.copyto(array, hard, "unsafe", random.random(array.shape) < (0.004 if tame else 0.7))
        if at == 1 and _divides_integers(cell):
            array[array == 0] = 1
    return case


def _divides_integers(cell: Cell) -> bool:
    return cell.op in ("div", "floor_div", "remainder", "fmod") and cell.key[0][0] in "iu"


def _hard_values(
    dtype: str, shape: tuple[int, ...], random: np.random.Generator, tame: bool
) -> Array:
    """Special values and, unless `tame`, random bits."""
    kind = NUMPY[dtype]
    if dtype == "bool":
        return random.random(shape) < 0.5
    if dtype[0] == "c":
        parts = [_hard_values(f"f{4 * kind.itemsize}", shape, random, tame) for _ in range(2)]
        return np.stack(parts, -1).view(kind)[..., 0]
    if dtype[0] in "iu":
        info = np.iinfo(kind)
        special = np.array([0, 1, 2, info.bits - 1, info.bits, info.min, info.max], kind)
        special = np.append(special, ~special)
    else:
        limits = finfo(kind)
        extreme = (
            [] if tame else [0.5, 2.5, 88.5, limits.max, limits.tiny, limits.smallest_subnormal]
        )
        values = np.array([0, 1, np.inf, np.nan, *map(float, extreme)])
        special = np.append(values, -values).astype(kind)
    bits = random.integers(0, 256, (*shape, kind.itemsize), np.uint8).view(kind)[..., 0]
    return np.where((random.random(shape) < 0.5) | tame, random.choice(special, shape), bits)


def _compare(library: Library, case: Case, ruled: Counter[str]) -> Iterator[str]:
    axes = () if case.axis is None else (case.axis,)
    library[case.cell.op].into(case.outs, *case.args, axes=axes)
    name = f"{case.cell.op} {' '.join(case.cell.key)}" + f" along {case.axis}" * len(axes)
    inputs = [_widened(as_numpy(tensor)) for tensor in case.tensors]
    references = list(_references(case))
    if not references:
        yield f"{name}: no peer has it"
    for at, out in enumerate(case.outs if references else []):
        got, dtype = _widened(as_numpy(out)), case.cell.dtypes[case.cell.params + at]
        wants = [_widened(results[at]) for results in references]
        right = np.any([_agrees(case, got, want, dtype) for want in wants], 0)
        for rule, apply in RULES.items():
            if not right.all() and (want := apply(case, inputs, wants[0])) is not None:
                explained = _agrees(case, got, want, dtype) & ~right
                ruled.update({rule: int(explained.sum())} if explained.any() else {})
                right |= explained
        if not right.all():
            where = tuple(np.argwhere(~right)[0])
            args = [x[where] for x in inputs if x.shape == got.shape]
            peers = [want[where].item() for want in wants]
            example = f"{np.array(args)} -> {got[where]}, not {peers}"
            yield f"{name}: {(~right).sum()} elements, such as {example}"


def _references(case: Case) -> Iterator[list[Array]]:
    """Each peer's outputs, computed in f64 and in the carrying dtype."""
    peers, axis = PEERS[case.cell.op], [] if case.axis is None else [case.axis]
    narrow = dict.fromkeys(("f8e4m3", "f8e5m2", "f16", "bf16"), "f32")
    wide = dict.fromkeys((*narrow, "f32"), "f64") | {"c64": "c128"}
    # `MIN / -1` in PyTorch kills the process.
    in_torch = None if _divides_integers(case.cell) else peers.torch
    for carried in (wide, narrow):
        for form, view in ((peers.numpy, as_numpy), (in_torch, lambda value: value)):

            def carry(value: Any, carried: dict[str, str] = carried) -> Any:
                if not isinstance(value, torch.Tensor):
                    return value
                dtype = cases.OURS[value.dtype]
                return as_torch(as_numpy(value), carried.get(dtype, dtype))

            outs = case.outs if case.cell.op == "quantize_rows" else map(carry, case.outs)
            views = tuple(map(view, outs))
            args = [views[0] if len(views) == 1 else views, *map(view, map(carry, case.args))]
            try:
                results = form(*args, *axis) if form else None
            except (RuntimeError, TypeError, ValueError, IndexError):
                continue
            if results is not None:
                yield list(map(as_numpy, results if isinstance(results, tuple) else [results]))


def _widened(array: Array) -> Array:
    kind = array.dtype.kind
    return array if kind in "biu" else array.astype(np.complex128 if kind == "c" else np.float64)


def _agrees(case: Case, got: Array, want: Array, dtype: str) -> Array:
    if got.dtype.kind in "biu":
        return np.asarray(got == want)
    stored = finfo(NUMPY[dtype])
    carried = np.finfo(np.float64 if dtype in ("f64", "c128") else np.float32)
    op, size = case.cell.op, np.fmax(np.abs(want.real), np.abs(want.imag))
    ulps = next((ulps for ops, ulps in ULPS.items() if re.fullmatch(ops, op)), 0)
    is_complex_product = got.dtype.kind == "c" and op in ("mul", "div", "square")
    if CANCELLING.fullmatch(op):
        ulps, size = 64, np.maximum(np.nan_to_num(size, posinf=64), 0 if op == "prod" else 8)
    elif is_complex_product or op == "quantize_rows":
        ulps = 4
    # In f64 the peer's own error counts as well.
    slack = ulps * (2 if carried.bits == 64 else 1) * _ulp(size, carried)

    def close(got: Array, want: Array) -> Array:
        limit = float(stored.max)
        if dtype == "f8e4m3":
            want = np.clip(want, -limit, limit)
        half = _ulp(np.abs(want), stored) / 2
        near = (np.abs(got - want) <= half + slack) & np.isfinite(want)
        overflows = np.isinf(got) & (want * np.sign(got) + slack >= limit + _ulp(limit, stored) / 2)
        signed = (
            (got != 0)
            | (want != 0)
            | (np.signbit(got) == np.signbit(want))
            | (ulps > 8)
            | is_complex_product
        )
        return np.asarray(
            (near | overflows | (got == want)) & signed | np.isnan(got) & np.isnan(want)
        )

    return np.asarray(close(got.real, want.real) & close(got.imag, want.imag))


def _ulp(size: Any, info: Any) -> Array:
    exponent = np.frexp(np.maximum(np.nan_to_num(size, posinf=float(info.max)), float(info.tiny)))[
        1
    ]
    return np.asarray(np.ldexp(float(info.eps), exponent - 1))


if __name__ == "__main__":
    main()
