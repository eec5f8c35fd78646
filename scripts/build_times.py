"""Times the generator and the CUDA build, beside candle's. It needs nvcc;

docs/build-times.md has the results.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))

# An elementwise op, an op over every dtype and a row op, each made unique by its number.
SHAPES = (
    "#[op(T = Float)] pub fn gate{n}<T>(a: T, b: T) -> T {{ a / ({n}.0 + (-a).exp()) * b }}",
    "#[op(T = Number)] pub fn mix{n}<T>(a: T, b: T) -> T {{ a * b + {n} as T }}",
    "#[op(T = Float)] pub fn norm{n}<T>(x: Row<T>) -> Row<T> {{"
    " let e = (x - x.max()).exp(); e / (e.sum() + {n}.0) }}",
)
NVCC = Path(shutil.which(os.environ.get("NVCC", "nvcc")) or "nvcc")

# An op's file, and an edit to its body. `cast` has the most cells, and `quantize_rows` is the
# largest row op.
EDITS = {
    "leaky_relu": ("activation", "{ slope * x }", "{ x * slope }"),
    "add": ("arithmetic", "    a + b\n", "    b + a\n"),
    "layer_norm": (
        "row",
        "normalized(x - x.mean(), eps) * weight",
        "weight * normalized(x - x.mean(), eps)",
    ),
    "quantize_rows": ("row", "x.abs().max_or(0.0) / limit", "(-x).abs().max_or(0.0) / limit"),
    "cast": ("cast", "    x as D\n", "    x as S as D\n"),
}


def timed(title: str, *command: str | Path, cwd: Path = ROOT) -> float:
    """Prints the wall time, the CPU time and the peak memory of a command, and gives the second."""
    start = time.perf_counter()
    child = subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"error: {title} failed")
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    print(f"| {title} | {wall:.2f} s | {cpu:.2f} s | {usage.ru_maxrss // 1024} MiB |", flush=True)
    return cpu


def per_kernel(cpu: float, ptx: str) -> None:
    count = ptx.count(".entry ")
    print(f"| for each of its {count:,} kernels | | {1000 * cpu / count:.0f} ms | |", flush=True)


def generating(scratch: Path) -> None:
    subprocess.run(["cargo", "build", "-q", "--release", "-p", "kerngen-cli"], cwd=ROOT, check=True)
    for count in (1000, 10_000):
        source = scratch / f"ops{count}.rs"
        source.write_text("\n".join(SHAPES[n % len(SHAPES)].format(n=n) for n in range(count)))
        command = (TARGET / "release/kerngen", "codegen", source, "--out", scratch / str(count))
        timed(f"generating {count:,} ops", *command)


def compiling(scratch: Path) -> None:
    """Builds the standard ops as a crate of attribute ops, where an edit needs no generating."""
    crate = scratch / "crate"
    shutil.copytree(ROOT / "ops", crate / "src")
    shutil.copy(ROOT / "Cargo.lock", crate)
    modules = "".join(f"pub mod {file.stem};\n" for file in sorted((crate / "src").iterdir()))
    (crate / "src/lib.rs").write_text(modules)
    (crate / "build.rs").write_text("fn main() { kerngen_codegen::build(); }\n")
    (crate / "Cargo.toml").write_text(
        '[package]\nname = "timed"\nedition = "2024"\n'
        f"[dependencies]\nkerngen = {{ path = '{ROOT}/runtime', features = ['cuda'] }}\n"
        f"[build-dependencies]\nkerngen-codegen = {{ path = '{ROOT}/codegen' }}\n"
    )
    os.environ["KERNGEN_CUDA_ARCHS"] = "90"
    os.environ["CARGO_TARGET_DIR"] = str(scratch / "target")
    os.environ.pop("KERNGEN_CACHE_DIR", None)
    build = ("cargo", "build", "-q", "--offline")
    cpu = timed("the standard ops for sm_90, cold, with all that they depend on", *build, cwd=crate)
    (archive,) = scratch.glob("target/debug/build/timed-*/out/*.a")
    per_kernel(
        cpu, subprocess.check_output([NVCC.with_name("cuobjdump"), "-ptx", archive], text=True)
    )
    for name, (file, old, new) in EDITS.items():
        source = crate / f"src/{file}.rs"
        source.write_text(source.read_text().replace(old, new))
        before = archive.read_bytes()
        timed(f"after an edit to `{name}`", *build, cwd=crate)
        if archive.read_bytes() == before:
            raise SystemExit(f"error: the edit to `{name}` changed no kernel; mend EDITS")


def candle(scratch: Path) -> None:
    """Compiles the kernels that candle's ops use, as the build script of candle-kernels does.

    That makes PTX, which the driver finishes at run time. It also builds a library of quantised
    matrix products, which kerngen has nothing like, and which is left out here.
    """
    metadata = ("cargo", "metadata", "--format-version=1", "--features=cuda")
    packages = json.loads(subprocess.check_output(metadata, cwd=ROOT / "bindings/candle"))[
        "packages"
    ]
    (manifest,) = (it["manifest_path"] for it in packages if it["name"] == "candle-kernels")
    sources = Path(manifest).with_name("src")

    def on_each(title: str, files: list[Path], *flags: str) -> float:
        (scratch / "files").write_text("\0".join(map(str, files)))
        xargs = ("xargs", "-0", "-a", "files", "-n1", f"-P{os.cpu_count()}")
        return timed(title, *xargs, NVCC, "-arch=sm_90a", "-w", *flags, cwd=scratch)

    flags = ("--default-stream=per-thread", "--expt-relaxed-constexpr", "-std=c++17", "-O3")
    files = [file for file in sorted(sources.glob("*.cu")) if file.stem != "mmvq_gguf"]
    cpu = on_each("candle-kernels for sm_90, to PTX", files, "--ptx", *flags)
    files = sorted(scratch.glob("*.ptx"))
    ptx = "".join(file.read_text() for file in files)
    per_kernel(cpu, ptx)
    per_kernel(on_each("from that PTX to machine code", files, "--cubin"), ptx)


def main() -> None:
    parts = {"generating": generating, "compiling": compiling, "candle": candle}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    print("| What | Wall time | CPU time | Peak memory |\n|---|--:|--:|--:|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, part in parts.items():
            if only in (None, name):
                part(Path(scratch))


if __name__ == "__main__":
    main()
