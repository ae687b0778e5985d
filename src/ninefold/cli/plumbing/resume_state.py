"""``FILE.resume``, which stands beside an unfinished FILE and says how far it has got."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import click

from ninefold.cli.plumbing.guard import resume_files
from ninefold.errors import NinefoldError

STATE_VERSION = 1
_MAY_CHANGE = ("jobs", "scheduler", "output", "resume")
_ANSWER_IN_WORDS = ("check", "explain", "steps")


class ResumeError(NinefoldError):
    """The file is not the start of what this command writes."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path} cannot be resumed: {reason}. Leave out --resume to start again.")


@dataclass
class State:
    """How far a run has got. ``size`` counts the file's bytes as they are on the disk."""

    command: dict[str, str]
    remembered: dict[str, Any] = field(default_factory=dict)
    items: int = 0
    size: int = 0
    status: int = 0
    tallies: dict[str, int] = field(default_factory=dict)

    def is_reworded(self, command: dict[str, str]) -> bool:
        """Whether an earlier version, known by its fewer options, gave answers in other words."""
        return command["command"] in _ANSWER_IN_WORDS and self.command.keys() < command.keys()


def running_command() -> dict[str, str]:
    """The command's name, and each of its options that could change what is written."""
    context = click.get_current_context()
    return {"command": str(context.info_name)} | {
        max(parameter.opts, key=len): _spelt(context.params[parameter.name])
        for parameter in context.command.params
        if isinstance(parameter, click.Option)
        and parameter.name in context.params
        and parameter.name not in _MAY_CHANGE
    }


def _spelt(value: object) -> str:
    """An option's value, the same in every process."""
    return str(sorted(map(str, value)) if isinstance(value, set | frozenset) else value)


def load_state(output: Path, command: dict[str, str]) -> State | None:
    """The state beside ``output``, if there is one. It must be that of the same command."""
    path, _ = resume_files(output)
    try:
        saved = json.loads(path.read_bytes())
        if saved.pop("version") != STATE_VERSION:
            raise ResumeError(output, "it was begun by a later version of Ninefold")
        state = State(**saved)
    except FileNotFoundError:
        return None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise ResumeError(output, f"{path.name} is damaged") from None
    numbers = [state.items, state.size, state.status]
    tables = [state.command, state.remembered, state.tallies]
    if any(type(table) is not dict for table in tables) or any(
        type(number) is not int or number < 0 for number in [*numbers, *state.tallies.values()]
    ):
        raise ResumeError(output, f"{path.name} is damaged")
    # An option that only one of two versions has cannot have been changed.
    for name, value in command.items():
        if state.command.get(name, value) != value:
            raise ResumeError(output, f"it was begun with a different {name}")
    return state


def save_state(output: Path, state: State) -> None:
    """Where this fails, an older state or the answers themselves still say where to resume."""
    path, draft = resume_files(output)
    with suppress(OSError):
        try:
            draft.write_text(json.dumps({"version": STATE_VERSION, **asdict(state)}))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def discard_state(output: Path) -> None:
    with suppress(OSError):
        resume_files(output)[0].unlink()
