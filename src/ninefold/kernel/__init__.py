"""The compiled kernel's Python side: the only package that touches ctypes."""

from ninefold.kernel.library import vector_path

__all__ = ["vector_path"]
