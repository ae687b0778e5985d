"""Expanding ``~`` and wildcards in files' names, which a Windows shell leaves to the program."""

import os
from glob import glob
from itertools import pairwise

import click

from ninefold.cli.plumbing.guard import is_input, is_output


def expanded(command: click.Command, words: list[str]) -> list[str]:
    """The command's words as a Unix shell would give them, had the user quoted every title."""
    take_text = {
        flag
        for option in command.params
        if isinstance(option, click.Option)
        and not (option.is_flag or is_input(option) or is_output(option))
        for flag in option.opts
    }
    result = []
    for before, word in pairwise(["", *words]):
        if before in take_text or word.startswith("-"):
            result.append(word)
        else:
            name = os.path.expanduser(word)  # noqa: PTH111  A Path would respell a link.
            matches = [] if os.path.lexists(name) else glob(name, recursive=True)  # noqa: PTH207
            result += sorted(matches) or [name]
    return result
