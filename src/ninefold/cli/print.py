"""``ninefold print``: sheets, worksheets or a paperback as PDF, or one picture as SVG."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from ninefold.cli.plumbing.documents import format_suffix, save
from ninefold.cli.plumbing.entries import each_or_none, entry_of, say, tidied, warn_of_twins
from ninefold.cli.plumbing.inputs import Inputs
from ninefold.cli.plumbing.options import converted, examples, puzzles_argument
from ninefold.cli.plumbing.progress import Progress
from ninefold.collection.pencil_marks import givens_only
from ninefold.collection.positions import NextMove, next_move
from ninefold.errors import NinefoldError, UnreadableError
from ninefold.formats import Record
from ninefold.render.book import plain, worksheet
from ninefold.render.book.paperback import PAGE_COUNTS, Paperback
from ninefold.render.book.style import Entry, Style, paper_size
from ninefold.render.book.warm_up import warm_ups
from ninefold.render.figures import grid_svg, steps_svg
from ninefold.render.shapes import Picture
from ninefold.search import solve
from ninefold.techniques import Technique
from ninefold.techniques.listing import named
from ninefold.techniques.wording.words import series

# For each of these flags, the flags that cannot go with it.
_EXCLUDES = {
    "book": ("worksheet", "warm_up", "technique"),
    "technique": ("warm_up", "walkthrough", "qr"),
}
_IN_AN_SVG = ("candidates", "answers", "walkthrough")
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")


def _site(address: str) -> str:
    if not re.fullmatch(r"https?://[!-~]+", address) or "#" in address:
        raise ValueError("give the game's address, such as https://example.org/sudoku/")
    return address


@click.command(
    epilog=examples(
        'ninefold print puzzles.txt -o book.pdf --title "Friday club" --answers',
        "ninefold generate --level hard -n 12 | ninefold print -o book.pdf --per-page 6",
        "ninefold daily | ninefold print -o today.pdf --large-print --walkthrough",
        "ninefold generate --levels all -n 50 | ninefold print --book --paper 6x9 -o book.pdf",
        "ninefold generate --size 4 -n 8 | ninefold print --worksheet --warm-up -o class.pdf",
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
@click.option(
    "--title", default="", metavar="TEXT", help="The heading of every page, or the book's title."
)
@click.option(
    "--per-page",
    type=click.Choice([1, 2, 4, 6]),
    help="Puzzles to a page.  [default: as many as suit the paper, up to 4, or 6 in a book]",
)
@click.option(
    "--paper",
    default="a4",
    callback=converted(paper_size),
    metavar="SIZE",
    help="a4, a5, letter, inches as 6x9, or 148x210mm.  [default: a4]",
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
@click.option("--book", is_flag=True, help="Lay out a paperback, in sections and with answers.")
@click.option("--author", default="", metavar="TEXT", help="The name on the book's title page.")
@click.option(
    "--qr",
    metavar="SITE",
    callback=converted(_site),
    help="Add a QR code that opens each puzzle in the game at this address.",
)
@click.option("--worksheet", is_flag=True, help="Add a name line, a child's rules and titles.")
@click.option(
    "--warm-up", is_flag=True, help="Start a worksheet with a sheet of nearly full grids."
)
@click.option(
    "--technique",
    metavar="NAME",
    callback=converted(named),
    help="A worksheet of positions in which it is the next move, with an example and a key.",
)
def command(puzzles: tuple[str, ...], output: Path, font: Path | None, **options: Any) -> None:
    """Lay puzzles out for printing, numbered and with their levels.

    PUZZLES is a file, a puzzle or link typed in place, or standard input. If any puzzle lacks
    exactly one solution, it is named and nothing is written. Twins get a warning.
    """
    _check_flags(options)
    style = Style(
        title=tidied(options["title"]),
        author=tidied(options["author"]),
        large=options["large_print"],
        site=options["qr"] or "",
        **{name: options[name] for name in ("paper", "per_page", *_IN_AN_SVG)},
    )
    if format_suffix(output) == ".svg":
        save(output, _svg(Inputs(puzzles), style, {**options, "font": font}))
        return
    if format_suffix(output) in _PICTURE_SUFFIXES:
        say(f"warning: {output} will be a PDF; for a picture, give a name that ends in .svg")
    from ninefold.render.fonts import Fonts
    from ninefold.render.pdf import to_pdf

    fonts = Fonts(font)
    pages = _pages(Inputs(puzzles), replace(style, measure=fonts.width), options)
    save(output, to_pdf(_with_progress(pages), fonts, style.title, grey=options["book"]))


def _check_flags(options: dict[str, Any]) -> None:
    for flag, others in _EXCLUDES.items():
        for other in others:
            if options[flag] and options[other]:
                raise click.UsageError(f"give --{flag} or --{other.replace('_', '-')}, not both")
    if options["author"] and not options["book"]:
        raise click.UsageError("--author needs --book")


def _pages(inputs: Inputs, style: Style, options: dict[str, Any]) -> Iterator[Picture]:
    if options["technique"]:
        moves = each_or_none(inputs, partial(_next_move, options["technique"]))
        if len(moves) < 2:
            raise UnreadableError("give two puzzles or more: the first becomes the worked example")
        return worksheet.technique_pages(moves, style)
    entries = each_or_none(inputs, _linked_entry if style.site else entry_of)
    warn_of_twins(entries)
    first = warm_ups(entries[0].puzzle.variant, style) if options["warm_up"] else []
    entries = [*first, *entries]
    _check_walkthrough(entries, style)
    if options["book"]:
        return _paperback(entries, style)
    if options["worksheet"] or first:
        return worksheet.pages(entries, style, len(first))
    return plain.pages(entries, style)


def _linked_entry(record: Record) -> Entry:
    givens_only(record, "the link in a QR code")
    return entry_of(record)


def _next_move(techniques: Sequence[Technique], record: Record) -> NextMove:
    solve(givens_only(record, "--technique"), unique=True)
    if move := next_move(record, techniques, tidied(record.title)):
        return move
    wanted = series((technique.indefinite for technique in techniques), "or")
    raise NinefoldError(
        f"{wanted} is never its next move; `select --technique` finds puzzles for it"
    )


def _check_walkthrough(entries: Sequence[Entry], style: Style) -> None:
    if style.walkthrough and style.walkthrough > len(entries):
        raise click.UsageError(
            f"--walkthrough {style.walkthrough}: the last puzzle is {len(entries)}"
        )


def _paperback(entries: Sequence[Entry], style: Style) -> Iterator[Picture]:
    book = Paperback(entries, style)
    if book.page_count not in PAGE_COUNTS:
        say(
            f"warning: the book has {book.page_count:,} pages, and printers usually take "
            f"{PAGE_COUNTS[0]} to {PAGE_COUNTS[-1]}"
        )
    return book.pages()


def _with_progress(pages: Iterable[Picture]) -> Iterator[Picture]:
    progress = Progress(lambda: None)
    try:
        for number, page in enumerate(pages, 1):
            progress.show(number, number)
            yield page
    finally:
        progress.hide()


def _svg(inputs: Inputs, style: Style, options: dict[str, Any]) -> str:
    entry, *others = each_or_none(inputs, entry_of)
    _check_walkthrough([entry], style)
    asked = {name for name, value in options.items() if value} - {"paper", "per_page"}
    if others or len(asked) > 1 or asked.difference(_IN_AN_SVG):
        raise click.UsageError(
            "an SVG shows one puzzle, with at most one of --candidates, --answers and "
            "--walkthrough; for anything else, write a PDF"
        )
    if style.walkthrough and (steps := steps_svg(entry.steps())):
        return steps
    if style.answers:
        return grid_svg(entry.puzzle, entry.solution)
    if style.candidates or not entry.level:
        return grid_svg(entry.puzzle, entry.board, entry.notes())
    return grid_svg(entry.puzzle)
