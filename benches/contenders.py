"""Turns a case into something that can be timed, for kerngen and for each peer."""

from __future__ import annotations

import ctypes
import functools
import timeit
import weakref
from collections.abc import Callable
from ctypes import c_char_p, c_double, c_size_t, c_void_p
from pathlib import Path
from typing import Any

import torch
from cases import OURS, Case, as_numpy
from kerngen import Library
from peers import PEERS, Form

Timer = Callable[[int], float]
"""Makes a call that many times, and returns the seconds that this took."""

Contender = Callable[[Case], Timer | None]
"""Gives no timer for a cell that it lacks."""


def kerngen(library: Library, case: Case) -> Timer:
    axes = () if case.axis is None else (case.axis,)
    return _timer(library[case.cell.op].bind(case.outs, *case.args, axes=axes), case)


def pytorch(case: Case) -> Timer | None:
    return _tried(PEERS[case.cell.op].torch, case, [_output(case.outs), *case.args])


def numpy(case: Case) -> Timer | None:
    args = [_output([as_numpy(out) for out in case.outs]), *map(as_numpy, case.args)]
    return _tried(PEERS[case.cell.op].numpy, case, args)


def compiled(case: Case) -> Timer | None:
    fused = PEERS[case.cell.op].fused
    if fused is None:
        return None
    from torch._inductor.cpu_vec_isa import pick_vec_isa

    if not pick_vec_isa():
        raise SystemExit("error: torch.compile cannot build vector code here, so it is no peer")
    torch.compiler.reset()
    axis = [] if case.axis is None else [case.axis]
    call = functools.partial(torch.compile(fused, dynamic=False, fullgraph=True), *case.args, *axis)
    call()
    return _timer(call, case)


@functools.cache
def compiled_nothing() -> Timer:
    """The least that a call of a compiled function costs."""
    call = functools.partial(torch.compile(torch.neg, dynamic=False), torch.zeros(1))
    call()
    return timeit.Timer(call).timeit


def python_nothing() -> Timer:
    """What Python adds to a call of a peer's form."""
    return timeit.Timer(functools.partial(lambda *args: None, 0, 0, 0)).timeit


@functools.cache
def native(path: str) -> Callable[[Case], Timer]:
    """kerngen, called from the loop of `src/repeat.rs`, which is built beside the library."""
    library, times, file = Library(path), c_size_t(), Path(path)
    call = library.c.kerngen_call
    repeat = ctypes.CDLL(str(file.with_name(file.name.replace("_c.", "_repeat.")))).repeat
    repeat.argtypes = (c_void_p, c_size_t, *call.argtypes)
    vars(library.c)["kerngen_call"] = functools.partial(repeat, call, times)

    def enter(case: Case) -> Timer:
        once = kerngen(library, case)

        def timer(calls: int) -> float:
            times.value = calls
            return once(1)

        return timer

    return enter


class Candle:
    """The library of `benches/candle`."""

    class _Matrix(ctypes.Structure):
        _fields_ = (
            ("data", c_void_p),
            ("dtype", c_char_p),
            ("shape", c_size_t * 2),
            ("strides", c_size_t * 2),
        )

    def __init__(self, path: str) -> None:
        self._c = c = ctypes.CDLL(path)
        c.candle_prepare.argtypes = [c_char_p, c_void_p, c_size_t, c_void_p, c_size_t]
        c.candle_prepare.restype = c_void_p
        c.candle_time.argtypes, c.candle_time.restype = [c_void_p, c_size_t], c_double
        c.candle_free.argtypes = [c_void_p]

    def __call__(self, case: Case) -> Timer | None:
        # candle's conditions and comparisons are `u8`, and it has no other `bool` cell. Its cast
        # from f8e4m3 to f64 never returns.
        if "bool" in case.cell.key or case.cell.key == ["f8e4m3", "f64"]:
            return None
        tensors = [tensor[(None,) * (2 - tensor.ndim)] for tensor in case.tensors + case.outs[:1]]
        matrices = (self._Matrix * len(tensors))(*map(self._describe, tensors))
        scalars = (c_double * 2)(*PEERS[case.cell.op].scalars)
        name, inputs = case.cell.op.encode(), len(case.tensors)
        handle = self._c.candle_prepare(name, matrices, inputs, scalars, case.axis or 0)
        if not handle:
            return None
        timer = functools.partial(self._c.candle_time, handle)
        weakref.finalize(timer, self._c.candle_free, handle)
        return timer

    def _describe(self, tensor: torch.Tensor) -> _Matrix:
        dtype = OURS[tensor.dtype].replace("bool", "u8").encode()
        strides = (tensor.shape[1], 1) if tensor.is_contiguous() else tensor.stride()
        return self._Matrix(tensor.data_ptr(), dtype, tuple(tensor.shape), strides)


def _output(outs: list[Any]) -> Any:
    return outs[0] if len(outs) == 1 else tuple(outs)


def _tried(form: Form | None, case: Case, args: list[Any]) -> Timer | None:
    if form is None:
        return None
    call = functools.partial(form, *args, *([] if case.axis is None else [case.axis]))
    try:
        call()
    except (RuntimeError, TypeError, ValueError):
        return None
    return _timer(call, case)


def _timer(call: Callable[[], Any], case: Case) -> Timer:
    if not case.outs[0].is_cuda:
        return timeit.Timer(call).timeit

    def on_device(calls: int) -> float:
        start, end = (torch.Event("cuda", enable_timing=True) for _ in range(2))
        call()  # Keeps the device busy while the first timed call is enqueued.
        start.record()
        for _ in range(calls):
            call()
        end.record()
        end.synchronize()
        return float(start.elapsed_time(end)) / 1e3

    return on_device
