"""The ways that a person reasons about a position, each a generator of ``Step``s."""

from ninefold.techniques.position import Position
from ninefold.techniques.step import Drawing, Link, Mark, Role, Step
from ninefold.techniques.technique import Technique

__all__ = ["Drawing", "Link", "Mark", "Position", "Role", "Step", "Technique"]
