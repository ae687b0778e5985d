"""The ways that a person reasons about a position, each a generator of ``Step``s."""

from ninefold.techniques.model.drawing import Drawing, Link, Mark, Role
from ninefold.techniques.model.inference import Inference
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique

__all__ = ["Drawing", "Inference", "Link", "Mark", "Position", "Role", "Step", "Technique"]
