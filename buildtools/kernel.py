"""Compile the kernel with the clang in the ``ziglang`` package, for any target, from any host.

``python -m buildtools.kernel`` rebuilds the library that the checkout loads.
"""

import hashlib
import platform
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KERNEL = ROOT / "kernel"
OBJECTS = ROOT / "build" / "kernel"
LIBRARY_FOLDER = ROOT / "src" / "ninefold" / "kernel" / "lib"

Unit = tuple[Path, str, str]
"""A source file, the vector path that it is compiled as, and the processor features for that."""

FLAGS = [
    *("-std=c++20", "-O3", "-g0", "-ffreestanding", "-nostdinc++", "-fvisibility=hidden"),
    *("-fno-exceptions", "-fno-rtti", "-fno-stack-protector", "-fno-strict-aliasing"),
    *("-Wall", "-Wextra", "-Werror"),
    "-Wno-psabi",  # Wide vectors cross no call that leaves the file.
]

# kernel/cpu.cpp checks for the same features before a path is used.
_AVX2 = "x86_64+avx2+bmi+bmi2+popcnt"
_AVX512 = "+avx512f+avx512dq+avx512bw+avx512vl+avx512vbmi+avx512vbmi2+avx512vpopcntdq+evex512"
X86_PATHS = {"avx2": _AVX2, "avx512": _AVX2 + _AVX512}
WIDE_SOURCES = (
    "exports.cpp",
    "setting/setting.cpp",
    "photo/cutting.cpp",
    "photo/network.cpp",
    "variants/solving.cpp",
)
WASM_CPU = "generic+simd128+bulk_memory"

# The sources and the calls of the page's own workers. The rest is left out to keep them small.
_CLASSIC_CALLS = ("solve", "count", "grade", "generate", "daily")
_SEARCH_CALLS = ("search_size", "search")
_MAKING_CALLS = ("workshop_size", "grade", "generate", "has_level")
_RATING_CALLS = ("scorer_size", "start", "go_on")
PAGE_MODULES = {
    "kernel.wasm": (["exports.cpp"], [f"nf_baseline_{name}" for name in _CLASSIC_CALLS]),
    "rating.wasm": (["rating/rating.cpp"], [f"nf_rating_{name}" for name in _RATING_CALLS]),
    "variants.wasm": (
        ["variants/solving.cpp", "variants/making.cpp"],
        [f"nf_baseline_variant_{name}" for name in _SEARCH_CALLS]
        + [f"nf_variant_{name}" for name in _MAKING_CALLS],
    ),
}


def host_target() -> str:
    """The Zig name of the running Python's platform."""
    machine = platform.machine().lower()
    processor = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    system = {"darwin": "macos.11.0", "win32": "windows-gnu"}.get(sys.platform, "linux-gnu")
    return f"{processor}-{system}"


def library_name(target: str) -> str:
    """The file name that ``ninefold.kernel.library`` looks for on a target."""
    suffix = "dll" if "windows" in target else "dylib" if "macos" in target else "so"
    return f"ninefold.{suffix}"


def native_units(target: str) -> list[Unit]:
    """Every source file, and the search again for each wider path that the target can have."""
    units = [(source, "baseline", "baseline") for source in _sources()]
    if target.startswith("x86_64"):
        for name in WIDE_SOURCES:
            units += [(KERNEL / name, path, cpu) for path, cpu in X86_PATHS.items()]
    return units


def build_library(folder: Path = LIBRARY_FOLDER, target: str | None = None) -> Path:
    """Build the shared library that Python loads."""
    target = target or host_target()
    library = folder / library_name(target)
    build_shared(library, native_units(target), target)
    return library


def build_shared(library: Path, units: list[Unit], target: str, *extra_flags: str) -> None:
    """Compile and link any freestanding files as a shared library."""
    objects = _compile_all(units, target, *extra_flags)
    _link(library, "build-lib", "-dynamic", "-OReleaseFast", "-fstrip", "-target", target, *objects)


def build_wasm(path: Path) -> None:
    """Build the stand-alone WebAssembly of this name. The caller's grids go at ``__heap_base``."""
    sources, names = PAGE_MODULES[path.name]
    units = [(KERNEL / source, "baseline", WASM_CPU) for source in (*sources, "runtime.cpp")]
    exports = [f"--export={name}" for name in names]
    layout = ["--stack-first", "-z", "stack-size=262144", "--initial-memory=393216"]
    objects = _compile_all(units, "wasm32-freestanding")
    _link(path, "wasm-ld", "--no-entry", "-s", "--export=__heap_base", *exports, *layout, *objects)


def build_side_module(path: Path) -> None:
    """Build the whole kernel as an Emscripten side module, which ctypes loads in Pyodide."""
    units = [(source, "baseline", WASM_CPU) for source in _sources()]
    objects = _compile_all(units, "wasm32-emscripten")
    _link(path, "wasm-ld", "--experimental-pic", "-shared", "-S", *objects)


def _sources() -> list[Path]:
    return sorted(KERNEL.rglob("*.cpp"))


def _compile_all(units: list[Unit], target: str, *extra_flags: str) -> list[Path]:
    flags = [*FLAGS, "-target", target, f"-I{KERNEL}", *extra_flags]
    if target != "wasm32-freestanding":
        flags.append("-fPIC")
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda unit: _compile(flags, *unit), units))


def _compile(common_flags: list[str], source: Path, path: str, cpu: str) -> Path:
    """Compile one file. Zig caches by content, so an unchanged file costs almost nothing."""
    flags = [*common_flags, f"-mcpu={cpu}", f"-DNF_PATH={path}"]
    digest = hashlib.sha256(repr((source, flags)).encode()).hexdigest()[:12]
    output = OBJECTS / f"{source.stem}-{digest}.o"
    OBJECTS.mkdir(parents=True, exist_ok=True)
    _zig("cc", *flags, "-c", source, "-o", output)
    return output


def _link(output: Path, linker: str, *arguments: str | Path) -> None:
    """Link beside the output and rename, so that a running program keeps a whole library."""
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        draft = Path(scratch, output.name)
        destination = ["-o", draft] if linker == "wasm-ld" else [f"-femit-bin={draft}"]
        _zig(linker, *arguments, *destination)
        draft.replace(output)


def _zig(*arguments: object) -> None:
    package = find_spec("ziglang")
    zig = package and package.origin and shutil.which("zig", path=Path(package.origin).parent)
    if not zig:
        raise SystemExit("The kernel is compiled by the ziglang package, which is not installed.")
    subprocess.run([zig, *map(str, arguments)], check=True)


if __name__ == "__main__":
    print(build_library())
