"""Times the cases of one suite in this process, and prints a line of JSON for each.

`bench.py` runs this once for each suite, because the libraries read their thread counts and
instruction sets when they load.
"""

from __future__ import annotations

import functools
import json
import math
import re
import sys
import time
import warnings
from collections.abc import Iterator
from typing import Any

import cases
import contenders
import numpy as np
import torch
from cases import Case, Cell
from contenders import Contender, Timer
from kerngen import Library
from peers import PEERS
from report import CHEAP, HOT

ELEMENTS = {"tiny": 16, "medium": 1_025_000}
CACHE_BYTES = 200e3
"""The size of the widest operand in cache, and below, beyond it."""
MEMORY_BYTES = {"cpu": 80e6, "cuda": 400e6}

SAMPLE = re.compile(
    "copy|add|lt|select|exp|tanh|gelu|silu_mul|rope|sum|max|argmax|var|softmax|rms_norm|cumsum|gather"
)
"""The ops that stand for all where all would take too long."""


def main() -> None:
    options = json.loads(sys.argv[1])
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    library, device, suite = (Library(options["library"]), options["device"], options["suite"])
    field: dict[str, Contender] = {
        "kerngen": functools.partial(contenders.kerngen, library),
        "torch": contenders.pytorch,
    }
    if device == "cpu":
        field["numpy"] = contenders.numpy
    if options["candle"]:
        field["candle"] = contenders.Candle(options["candle"])

    for size, layout, cell in _chosen(list(cases.cells(library.manifest)), options):
        widest = max(cases.TORCH[dtype].itemsize for dtype in cell.tensor_dtypes)
        room = CACHE_BYTES if size == "cache" else MEMORY_BYTES[device]
        elements = ELEMENTS.get(size) or int(room / widest)
        case = cases.make(cell, layout, cases.shape_for(cell, layout, elements), device)
        timers = _timers(_likely(field, cell, layout) if size == "memory" else field, case)
        idle: dict[str, Timer] = {}
        if size == "tiny":
            idle = {name: contenders.python_nothing() for name in ("torch", "numpy")}
            timers["kerngen"] = contenders.native(options["library"])(case)
        elif size != "memory":
            # For several rows candle enters a thread pool, which takes longer than one long row.
            least = (1 if layout == "long row" else 2, 2)
            idle = _timers(field, cases.make(cell, layout, least, device))
        if suite == "fused" and (compiled := contenders.compiled(case)):
            timers["compile"], idle["compile"] = compiled, contenders.compiled_nothing()
        if size == "memory" and cell.op in CHEAP or device != "cpu":
            timers |= _copies(case, device)
        times = _race(timers, idle, options["rounds"], pause=0.004 if suite == "threads" else 0)
        record = {"suite": suite, "op": cell.op, "key": cell.key, "size": size, "layout": layout}
        record |= {"elements": case.elements, "bytes": case.bytes, "seconds": times}
        print(json.dumps(record), flush=True)


def _chosen(table: list[Cell], options: dict[str, Any]) -> Iterator[tuple[str, str, Cell]]:
    """The suite's cases that pass the filters, with those that share operands together."""
    filtered = any(options[name] != ".*" for name in ("op", "dtype"))
    for size in ("cache", "tiny", "medium", "memory"):
        for cell in sorted(table, key=lambda cell: cell.key):
            for layout in cell.layouts:
                names = {"op": cell.op, "dtype": cell.key[0], "size": size, "layout": layout}
                if all(re.fullmatch(options[name], value) for name, value in names.items()) and (
                    _is_in(options["suite"], cell, size, layout, options["quick"], filtered)
                ):
                    yield size, layout, cell


def _is_in(suite: str, cell: Cell, size: str, layout: str, quick: bool, filtered: bool) -> bool:
    plain, main = layout == "contiguous", cell.key[0] in ("f32", "bf16")
    usual = all(dtype in (*HOT, "i64") for dtype in cell.key[1:])
    sample = filtered or main and usual and bool(SAMPLE.fullmatch(cell.op))
    if suite == "cuda":
        return size == "memory" and (sample or not quick and (plain or main and usual))
    if suite == "fused":
        return size == "medium" and plain and cell.key[0] in HOT and bool(PEERS[cell.op].fused)
    if suite == "threads":
        return sample and (size == "medium" or size == "memory" and plain)
    if suite == "avx2":
        return size == "cache" and (plain or sample)
    if size == "memory":
        cheap = cell.op in CHEAP and cell.key[0] in ("u8", "i32", "f16", "f64")
        if quick and not filtered:
            return plain and sample and cell.op in CHEAP
        return (
            sample
            or plain
            and usual
            and (cheap or main and cell.op in CHEAP or cell.key[0] == "f32")
        )
    if size == "tiny":
        return plain and (sample or not quick)
    return size == "cache" and (plain or sample or not quick)


def _timers(field: dict[str, Contender], case: Case) -> dict[str, Timer]:
    return {name: timer for name, enter in field.items() if (timer := enter(case))}


def _likely(field: dict[str, Contender], cell: Cell, layout: str) -> dict[str, Contender]:
    """The contenders, less peers that are too far behind on a small input to win on a large one."""
    if len(field) <= 2:
        return field
    small = cases.make(cell, layout, cases.shape_for(cell, layout, 200_000))
    peers = {name: enter for name, enter in field.items() if name != "kerngen"}
    times = _race(_timers(peers, small), {}, rounds=2, pause=0)
    close = [name for name in times if times[name] < 3 * min(times.values())]
    return {name: field[name] for name in ["kerngen", *close]}


def _copies(case: Case, device: str) -> dict[str, Timer]:
    """Plain copies that move as many bytes as the case reads and writes."""
    cell = Cell("copy", ("element", "element"), ("u8", "u8"), 1)
    copy = cases.make(cell, "contiguous", (1, int(MEMORY_BYTES[device])), device)
    found = {"torch": contenders.pytorch(copy)}
    if device == "cpu":
        found["numpy"] = contenders.numpy(copy)

    def scaled(timer: Timer) -> Timer:
        return lambda calls: timer(calls) * case.bytes / copy.bytes

    return {f"copy by {name}": scaled(timer) for name, timer in found.items() if timer}


def _race(
    timers: dict[str, Timer], idle: dict[str, Timer], rounds: int, pause: float
) -> dict[str, float]:
    """The least seconds a call of each contender, less those of its `idle` call.

    Contenders take turns. Each warms the caches before its turn, unless a call is too long for
    that to matter. `pause` lets the last one's threads stop spinning.
    """
    entries = {(name, False): timer for name, timer in timers.items()}
    entries |= {(name, True): timer for name, timer in idle.items() if name in timers}
    best = {entry: timer(1) for entry, timer in entries.items()}
    for turn in range(rounds):
        peers = [best[name, False] for name in timers if name in ("torch", "numpy", "candle")]
        for (name, is_idle), timer in entries.items():
            seconds = best[name, is_idle]
            hopeless = name != "kerngen" and best[name, False] > 3 * min(peers, default=math.inf)
            if turn > (seconds < 0.02) and hopeless or turn > 1 and seconds > 0.02:
                continue
            if pause and not is_idle:
                time.sleep(pause)
            if seconds < 0.02:
                timer(1)
            calls = math.ceil((3e-5 if is_idle else max(1e-4, pause)) / max(seconds, 1e-7))
            best[name, is_idle] = min(seconds, timer(calls) / calls)
    # What is left of a call that is all overhead is noise, so some of it is kept.
    return {
        name: max(best[name, False] - best.get((name, True), 0), 0.05 * best[name, False])
        for name in timers
    }


if __name__ == "__main__":
    with torch.inference_mode():
        main()
