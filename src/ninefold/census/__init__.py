"""Every clash-free grid of up to five entries, sorted by whether it can be completed."""

from ninefold.census.result import MAX_ENTRIES, Census, take_census

__all__ = ["MAX_ENTRIES", "Census", "take_census"]
