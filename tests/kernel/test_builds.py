import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from buildtools import kernel
from ninefold.kernel.library import available_paths


@pytest.mark.parametrize(
    ("target", "magic"),
    [
        ("aarch64-linux-gnu", b"\x7fELF"),
        ("aarch64-macos.11.0", b"\xcf\xfa\xed\xfe"),
        ("x86_64-windows-gnu", b"MZ"),
    ],
)
def test_the_kernel_builds_for_other_platforms(tmp_path, target, magic):
    library = kernel.build_library(tmp_path, target).read_bytes()
    assert library.startswith(magic)
    assert b"nf_baseline_solve_rows" in library


@pytest.mark.parametrize("name", kernel.PAGE_MODULES)
def test_the_kernel_builds_as_webassembly(tmp_path, name):
    kernel.build_wasm(tmp_path / name)
    module = (tmp_path / name).read_bytes()
    assert module.startswith(b"\0asm")
    assert all(call.encode() in module for call in kernel.PAGE_MODULES[name][1])


def address_sanitizer():
    """GCC's runtime, which serves clang's instrumentation too; Zig brings none."""
    if sys.platform == "linux" and shutil.which("gcc"):
        found = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
        if Path(found).is_file():
            return found
    pytest.skip("the address sanitizer's runtime comes with gcc on Linux, and was not found")


def workout(**environment):
    done = subprocess.run(
        [sys.executable, "-m", "tests.kernel.workout"],
        env={**os.environ, **environment},
        cwd=kernel.ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


def test_every_path_gives_the_same_answers_under_the_sanitizers(tmp_path):
    runtime = address_sanitizer()
    package = tmp_path / "ninefold"
    shutil.copytree(
        kernel.ROOT / "src" / "ninefold", package, ignore=shutil.ignore_patterns("site", "lib")
    )
    target = kernel.host_target()
    library = package / "kernel" / "lib" / kernel.library_name(target)
    sanitizers = ["-O1", "-fsanitize=undefined", "-fsanitize-trap=undefined"]
    sanitizers += ["-Xclang", "-fsanitize=address"]  # Zig keeps the plain flag from clang.
    widest = "-DNF_SLICE_BYTES=64"  # As on AVX-512, which this processor may lack.
    kernel.build_shared(library, kernel.native_units(target), target, *sanitizers, widest)
    assert b"__asan_report_load" in library.read_bytes()

    expected = workout()
    for path in available_paths():
        assert expected == workout(
            NINEFOLD_VECTOR=path,
            PYTHONPATH=str(tmp_path),
            PYTHONMALLOC="malloc",
            LD_PRELOAD=runtime,
            ASAN_OPTIONS="detect_leaks=0",
        )
