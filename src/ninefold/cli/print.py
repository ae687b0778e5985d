"""``ninefold print``: a puzzle book as PDF, or one picture as SVG."""

import sys
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from ninefold.cli.plumbing.answers import YES, exit_status_of
from ninefold.cli.plumbing.documents import format_suffix, save
from ninefold.cli.plumbing.inputs import Inputs
from ninefold.cli.plumbing.options import examples, puzzles_argument
from ninefold.cli.plumbing.progress import Progress
from ninefold.errors import NinefoldError, UnreadableError
from ninefold.hints import explain
from ninefold.levels import level_of
from ninefold.render.book import PAPERS, Book, Entry, Style
from ninefold.render.figures import grid_svg, steps_svg
from ninefold.render.shapes import Picture
from ninefold.search import solve

MAX_PUZZLES = 50_000
_REFUSALS_SHOWN = 100


@click.command(
    epilog=examples(
        'ninefold print puzzles.txt -o book.pdf --title "Friday club" --answers',
        "ninefold generate --level hard -n 12 | ninefold print -o book.pdf --per-page 6",
        "ninefold daily | ninefold print -o today.pdf --large-print --walkthrough",
    )
)
@puzzles_argument
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    metavar="FILE",
    help="The PDF to write; or, for a picture of one puzzle, a name ending in .svg.",
)
@click.option("--title", default="", metavar="TEXT", help="The heading of every page.")
@click.option(
    "--per-page",
    type=click.Choice([1, 2, 4, 6]),
    help="Puzzles to a page.  [default: 4; 1 in large print or for a single puzzle]",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option("--large-print", is_flag=True, help="Use big bold digits and heavy lines.")
@click.option(
    "--candidates", is_flag=True, help="Pencil in the input's candidates, or else all that fit."
)
@click.option("--answers", is_flag=True, help="End with an answer key.")
@click.option(
    "--walkthrough",
    type=click.IntRange(1),
    is_flag=False,
    flag_value=1,
    metavar="[N]",
    help="Solve puzzle N, or the first, step by step with pictures.",
)
@click.option(
    "--font",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Use this TrueType font. The built-in one has Latin, Greek and Cyrillic.",
)
def command(
    puzzles: tuple[str, ...],
    output: Path,
    title: str,
    per_page: int | None,
    paper: str,
    large_print: bool,
    candidates: bool,
    answers: bool,
    walkthrough: int | None,
    font: Path | None,
) -> None:
    """Lay puzzles out as a book, numbered and with their levels.

    PUZZLES is a file, a puzzle or link typed in place, or standard input. If any puzzle lacks
    exactly one solution, it is named and nothing is written.
    """
    entries = _entries(Inputs(puzzles))
    if walkthrough and walkthrough > len(entries):
        raise click.UsageError(f"--walkthrough {walkthrough}: the last puzzle is {len(entries)}")
    style = Style(
        title=unicodedata.normalize("NFC", " ".join(title.split())),
        paper=paper,
        per_page=per_page or (1 if large_print or len(entries) == 1 else 4),
        large=large_print,
        candidates=candidates,
        answers=answers,
        walkthrough=walkthrough,
    )
    if format_suffix(output) != ".svg":
        content = _pdf(entries, style, font)
    elif (
        entries[1:] or title or large_print or font or answers + candidates + bool(walkthrough) > 1
    ):
        raise click.UsageError(
            "an SVG shows one puzzle, with at most one of --candidates, --answers and "
            "--walkthrough; for anything else, write a PDF"
        )
    else:
        content = _svg(entries[0], style).encode()
    save(output, content)


def _entries(inputs: Inputs) -> list[Entry]:
    """Every puzzle, solved and graded. If any is refused, the command ends here."""
    entries: list[Entry] = []
    refusals: list[str] = []
    status = YES
    for number, (origin, record) in enumerate(inputs.readings(), 1):
        if number > MAX_PUZZLES:
            raise UnreadableError(f"a book holds at most {MAX_PUZZLES:,} puzzles")
        try:
            if isinstance(record, UnreadableError):
                raise record
            solution, level = solve(record, unique=True), level_of(record)
            board = record.board if record.candidates else record
            entries.append(Entry(number, record, solution, level, board, record.candidates))
        except NinefoldError as error:
            reason = error.reason if isinstance(error, UnreadableError) else error
            refusals.append(origin.message(record.line, f"puzzle {number}: {reason}"))
            status = max(status, exit_status_of(error))
    if refusals:
        summary = f"{len(refusals):,} of {number:,} refused, so nothing was written"
        for line in (*refusals[:_REFUSALS_SHOWN], summary):
            click.echo(f"ninefold: {line}", err=True)
        sys.exit(status)
    if not entries:
        raise UnreadableError("there are no puzzles to print")
    return entries


def _pdf(entries: Sequence[Entry], style: Style, font: Path | None) -> bytes:
    from ninefold.render.fonts import Fonts
    from ninefold.render.pdf import to_pdf

    fonts = Fonts(font)
    progress = Progress(lambda: None)

    def pages() -> Iterator[Picture]:
        for number, page in enumerate(Book(entries, style, fonts.width).pages(), 1):
            progress.show(number, number)
            yield page

    try:
        return to_pdf(pages(), fonts, style.title)
    finally:
        progress.hide()


def _svg(entry: Entry, style: Style) -> str:
    if style.walkthrough and (steps := steps_svg(explain(entry.puzzle).steps)):
        return steps
    if style.candidates:
        return grid_svg(entry.puzzle, entry.board, entry.notes())
    return grid_svg(entry.puzzle, entry.solution if style.answers else None)
