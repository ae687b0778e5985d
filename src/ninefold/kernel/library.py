"""Load the kernel, choose its vector path, and bind its functions."""

import ctypes
import os
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from ninefold.errors import NinefoldError

Buffer: TypeAlias = "bytes | bytearray | memoryview[Any]"

BYTES = ctypes.c_char_p
"""Argument type for ``bytes``, ``None``, or what ``pointer_to`` returns."""
INT = ctypes.c_int32
SIZE = ctypes.c_size_t
UINT64 = ctypes.c_uint64

PACKED_BYTES = 92
"""The size of a set of candidates, as in kernel/sieve/packed.h."""

_PATHS = ("baseline", "avx2", "avx512")
_SUFFIXES = {"win32": "dll", "darwin": "dylib", "emscripten": "wasm"}


@cache
def _library() -> ctypes.CDLL:
    # os.path, because importing pathlib is a measurable part of solving one puzzle from the shell.
    folder = os.path.dirname(__file__)  # noqa: PTH120
    file = f"{folder}/lib/ninefold.{_SUFFIXES.get(sys.platform, 'so')}"
    try:
        return ctypes.CDLL(file)
    except OSError as error:
        raise NinefoldError(f"the kernel did not load ({error}); install Ninefold again") from error


def bind(name: str, result: Any, *arguments: Any) -> Callable[..., Any]:
    """The kernel function ``name``, with its C types. A call releases the GIL.

    The library opens at the first call, because the page's memory snapshot cannot hold it.
    """
    found = cache(lambda: _find(name, result, *arguments))
    return lambda *values: found()(*values)


def bind_wide(name: str, result: Any, *arguments: Any) -> Callable[..., Any]:
    """The same for a function that is built for each vector path, as ``nf_PATH_name``."""
    found = cache(lambda path: _find(f"nf_{path}_{name}", result, *arguments))
    return lambda *values: found(vector_path())(*values)


def _find(name: str, result: Any, *arguments: Any) -> Callable[..., Any]:
    function = _library()[name]
    function.restype = result
    function.argtypes = arguments
    return function


def available_paths() -> tuple[str, ...]:
    """The vector paths that this processor can run, narrowest first."""
    return _PATHS[: _find("nf_widest_path", INT)() + 1]


@cache
def vector_path() -> str:
    """The path in use: the widest, unless ``NINEFOLD_VECTOR`` names another."""
    available = available_paths()
    wanted = os.environ.get("NINEFOLD_VECTOR") or available[-1]
    if wanted not in available:
        raise NinefoldError(
            f"NINEFOLD_VECTOR is {wanted!r}, but this processor runs {', '.join(available)}"
        )
    return wanted


def pointer_to(buffer: Buffer) -> Any:
    """Pass a buffer as ``BYTES``. A read-only view is copied; the kernel may write to others."""
    if isinstance(buffer, bytes):
        return buffer
    view = memoryview(buffer)
    if view.readonly or not view.nbytes:
        return view.tobytes()
    return ctypes.byref(ctypes.c_char.from_buffer(view))


Digits = ctypes.c_char * 81
"""Room for one grid; ``.raw`` reads it back."""


class Functions:
    """The functions of kernel/ninefold.h, on one vector path."""

    def __init__(self, path: str) -> None:
        rows = (BYTES, SIZE, SIZE, INT)
        prefix = f"nf_{path}_"
        self.solve = _find(prefix + "solve", INT, BYTES, INT, BYTES)
        self.count = _find(prefix + "count", INT, BYTES, INT, BYTES)
        self.grade = _find(prefix + "grade", INT, BYTES)
        self._room_size = _find(prefix + "room_size", SIZE)()
        self._spare_rooms: list[Any] = []
        self.solve_rows = self._with_room(prefix + "solve_rows", None, *rows, BYTES, BYTES)
        self.count_rows = self._with_room(prefix + "count_rows", None, *rows, INT, BYTES)
        self.grade_rows = self._with_room(prefix + "grade_rows", None, *rows, BYTES, BYTES)
        self.walk_size = _find(prefix + "walk_size", SIZE)
        self.walk_start = _find(prefix + "walk_start", None, BYTES, BYTES, INT)
        self.walk_next = _find(prefix + "walk_next", INT, BYTES, BYTES)
        self.walk_count = self._with_room(prefix + "walk_count", INT, BYTES, INT)
        self.generate = _find(
            prefix + "generate", INT, UINT64, UINT64, INT, INT, INT, INT, BYTES, BYTES
        )
        self.daily = _find(prefix + "daily", INT, INT, INT, INT, INT, BYTES, BYTES)

    def _with_room(self, name: str, result: Any, *arguments: Any) -> Callable[..., Any]:
        """A function whose last argument is memory to work in. Calls reuse it, one at a time."""
        function = _find(name, result, *arguments, BYTES)

        def call(*values: Any) -> Any:
            try:
                room = self._spare_rooms.pop()
            except IndexError:
                room = pointer_to(bytearray(self._room_size))
            try:
                return function(*values, room)
            finally:
                self._spare_rooms.append(room)

        return call


@cache
def functions() -> Functions:
    """The functions on the path in use."""
    return Functions(vector_path())


def check_rows(data: Buffer, rows: int, stride: int) -> None:
    """The kernel trusts its sizes, so they are checked on this side."""
    if rows < 0 or stride < 81 or (rows and (rows - 1) * stride + 81 > memoryview(data).nbytes):
        raise ValueError(f"the buffer does not hold {rows} rows of {stride} bytes")
