"""What the commands that give reasons share: ``--notes`` and ``--notation``."""

import click

from ninefold.formats import Record

notes_option = click.option(
    "--notes",
    is_flag=True,
    help="Start from the input's candidates, once they are seen to hold every true digit.",
)

notation_option = click.option(
    "--notation",
    type=click.Choice(["words", "eureka"]),
    default="words",
    show_default=True,
    help="Sentences, or the short forms of the forums.",
)


def remark_on_candidates(record: Record, notes: bool) -> str:
    """What a user must be told when the input and ``--notes`` do not go together."""
    has_candidates = any(record.candidates or ())
    if has_candidates and not notes:
        return "the input's candidates were ignored; add --notes to start from them"
    if notes and not has_candidates:
        return "the input has no candidates, so --notes starts from its digits"
    return ""
