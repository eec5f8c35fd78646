"""The cells of the table, and operands for each in several sizes and layouts."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np
import torch
from peers import PEERS

_NAMES = {
    "bool": "bool",
    **{f"u{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    "f8e4m3": "float8_e4m3fn",
    "f8e5m2": "float8_e5m2",
    "f16": "float16",
    "bf16": "bfloat16",
    "f32": "float32",
    "f64": "float64",
    "c64": "complex64",
    "c128": "complex128",
}
TORCH = {ours: getattr(torch, name) for ours, name in _NAMES.items()}
NUMPY = {ours: np.dtype(getattr(ml_dtypes, name, name)) for ours, name in _NAMES.items()}
OURS = {dtype: ours for ours, dtype in TORCH.items()}

DOMAINS: dict[str, Callable[[np.ndarray[Any, Any]], np.ndarray[Any, Any]]] = {
    "any": lambda u: 8 * u - 4,
    "positive": lambda u: 1 + 6 * u,
    "unit": lambda u: 1.8 * u - 0.9,
    "sign": lambda u: np.where(u < 0.5, -1.0, 1.0),
    "zero": lambda u: 0 * u,
    "any or false": lambda u: 8 * u - 4,
    "any or true": lambda u: 8 * u - 4,
    "index": lambda u: u,
}
"""Each maps numbers from 0 to 1 to inputs. Those of `any`, `all` and the reductions of `bool` leave
nobody an early answer."""

ELEMENTWISE = ("contiguous", "broadcast", "column", "transposed", "sliced", "narrow", "stepped")
ROWS = ("contiguous", "short rows", "long row", "strided axis")


@dataclass(frozen=True)
class Cell:
    """An op with the role and dtype of each parameter, then of each output."""

    op: str
    roles: tuple[str, ...]
    dtypes: tuple[str, ...]
    params: int

    @property
    def has_rows(self) -> bool:
        return "row" in self.roles

    @property
    def tensor_dtypes(self) -> list[str]:
        return [dtype for role, dtype in zip(self.roles, self.dtypes) if role != "scalar"]

    @property
    def key(self) -> list[str]:
        """The dtypes that tell the op's cells apart, the main one first."""
        dtypes = self.tensor_dtypes
        if self.op in ("cast", "gather", "quantize_rows"):
            return dtypes[:2]
        return [dtypes[self.op == "select"]]

    @property
    def layouts(self) -> list[str]:
        inputs = sum(role != "scalar" for role in self.roles[: self.params])
        needs = {"contiguous": 0, "broadcast": 2, "column": 2}
        found = ROWS if self.has_rows else ELEMENTWISE
        return [layout for layout in found if inputs >= needs.get(layout, 1)]


def cells(manifest: dict[str, Any]) -> Iterator[Cell]:
    """Every cell of a library's table."""
    for name, op in manifest["ops"].items():
        if name not in PEERS:
            raise SystemExit(f"error: `{name}` has no peers; add them to benches/peers.py")
        roles = tuple(param["role"].lower() for param in op["params"] + op["outputs"])
        for cell in op["cells"]:
            yield Cell(name, roles, tuple(cell["dtypes"]), len(op["params"]))


@dataclass(frozen=True)
class Case:
    """The operands of one call."""

    cell: Cell
    args: list[Any]
    outs: list[torch.Tensor]
    axis: int | None

    @property
    def tensors(self) -> list[torch.Tensor]:
        return [arg for arg in self.args if isinstance(arg, torch.Tensor)]

    @property
    def elements(self) -> int:
        return max(tensor.numel() for tensor in self.tensors + self.outs)

    @property
    def bytes(self) -> int:
        return sum(tensor.nbytes for tensor in self.tensors + self.outs)


def shape_for(cell: Cell, layout: str, elements: int) -> tuple[int, int]:
    """A matrix with about this many elements, and no side a large power of two."""
    widths = {"short rows": 25, "narrow": 48, "long row": elements}
    cols = elements if cell.op == "arange" else widths.get(layout)
    usual = 4100 if elements > 1e6 else 1000 if cell.has_rows and layout == "contiguous" else 250
    cols = min(cols or usual, elements)
    return elements // cols, cols


def make(cell: Cell, layout: str, shape: tuple[int, int], device: str = "cpu") -> Case:
    """Operands for `cell`. Their memory is shared with other cases."""
    peers, (rows, cols) = PEERS[cell.op], shape
    axis = (0 if layout == "strided axis" else 1) if cell.has_rows else None
    scalars, domains = iter(peers.scalars), iter(peers.domains)
    last = max((at for at in range(cell.params) if cell.roles[at] != "scalar"), default=None)
    operands: list[Any] = []
    for at, (role, dtype) in enumerate(zip(cell.roles, cell.dtypes)):
        if role == "scalar":
            operands.append(next(scalars))
            continue
        is_input = at < cell.params
        domain = next(domains, "any") if is_input else "output"
        size: tuple[int, ...] = shape
        strides: tuple[int, ...] = (cols, 1)
        is_weight = cell.op.endswith("_norm") and is_input and at > cell.op.startswith("add")
        if axis is not None and role == "element":
            size, strides = (shape[1 - axis],), (1,)
        elif axis == 0 and (is_weight or domain == "index") or layout == "column" and at == last:
            size, strides = (rows, 1), (1, 1)
        elif is_weight or layout == "broadcast" and at == last:
            size, strides = (cols,), (1,)
        elif is_input and not (layout == "transposed" and at > 0):
            views = {"transposed": (1, rows), "sliced": (cols + 7, 1), "stepped": (2 * cols, 2)}
            strides = (views | {"narrow": (2 * cols, 1)}).get(layout, strides)
        length = max(extent * stride for extent, stride in zip(size, strides))
        entries = shape[axis or 0] if domain == "index" else 1
        operands.append(
            _memory(at, dtype, domain, entries, length, device).as_strided(size, strides)
        )
    return Case(cell, operands[: cell.params], operands[cell.params :], axis)


def as_numpy(value: Any) -> Any:
    """A NumPy view of a CPU tensor; anything else as it is."""
    if not isinstance(value, torch.Tensor):
        return value
    if value.is_complex():
        return value.numpy()
    return value.view(TORCH[f"i{8 * value.itemsize}"]).numpy().view(NUMPY[OURS[value.dtype]])


def as_torch(array: np.ndarray[Any, Any], dtype: str) -> torch.Tensor:
    """A tensor of the array's values, as NumPy converts them to `dtype`."""
    tensor = torch.empty(array.shape, dtype=TORCH[dtype])
    np.copyto(as_numpy(tensor), array, casting="unsafe")
    return tensor


@functools.lru_cache(maxsize=24)
def _memory(at: int, dtype: str, domain: str, entries: int, length: int, device: str) -> Any:
    if domain == "output":
        return torch.zeros(length, dtype=TORCH[dtype], device=device)
    values = _values(at, dtype, domain, entries).to(device)
    return values.view(torch.uint8).repeat(math.ceil(length / len(values))).view(values.dtype)


@functools.cache
def _values(at: int, dtype: str, domain: str, entries: int) -> torch.Tensor:
    uniform = np.random.default_rng(at).random((2, 50_021))
    first, second = DOMAINS[domain](uniform) * entries
    if dtype == "bool":
        constant = {"zero": 0, "any or false": 0, "any or true": 1, "sign": 1}.get(domain)
        return as_torch(uniform[0] < 0.5 if constant is None else 0 * first + constant, dtype)
    if dtype[0] == "c":
        return as_torch(first + 1j * second * (domain != "sign"), dtype)
    if dtype[0] in "iu":
        scale = 30 if domain.startswith("any") else 1
        return as_torch((first * scale).astype(np.int64), dtype)
    return as_torch(first, dtype)
