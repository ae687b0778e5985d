"""The ways that a person reasons about a position, each a generator of ``Step``s."""

from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Drawing, Link, Mark, Role, Step
from ninefold.techniques.model.technique import Technique

__all__ = ["Drawing", "Link", "Mark", "Position", "Role", "Step", "Technique"]
