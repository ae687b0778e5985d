"""Worksheets for a class: whole puzzles, or positions in which one technique is the next move."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ninefold.collection.positions import NextMove
from ninefold.render.board import caption
from ninefold.render.book.cards import Card, puzzle_card
from ninefold.render.book.flow import Panels, paragraph
from ninefold.render.book.plain import FIRST_PART, Stationery, back_parts
from ninefold.render.book.sheets import loose
from ninefold.render.book.style import Body, Entry, Style, numbered
from ninefold.render.evidence import needs_no_notes, variant_of
from ninefold.render.panels import Paragraph
from ninefold.render.prose import set_lines
from ninefold.render.shapes import BLACK, INK, Block, Group, Path, Picture, Shape, Text
from ninefold.techniques import Step
from ninefold.techniques.catalogue import TECHNIQUES
from ninefold.techniques.wording.words import capital, series

_LONGEST_HEADING, _LONGEST_TITLE = 28, 300


def pages(entries: Sequence[Entry], style: Style, warm_ups: int = 0) -> Iterator[Picture]:
    """The first ``warm_ups`` entries have a sheet to themselves, as has each set of rules."""
    entries = numbered(entries)
    paper = Stationery(style, "Puzzle 000, step by step" if style.walkthrough else "Answers")

    def sheet_for(entry: Entry) -> tuple[bool, str]:
        return entry.number <= warm_ups, caption(entry.puzzle.variant, child=True)

    sheets = (
        sheet
        for (_, rules), group in groupby(entries, sheet_for)
        for sheet in _to_hand_out(
            rules, [_titled(entry, style) for entry in group], paper.body, style
        )
    )
    return paper.pages({FIRST_PART: sheets, **back_parts(entries, paper.body, style)})


def technique_pages(moves: Sequence[NextMove], style: Style) -> Iterator[Picture]:
    """The first position is worked as an example, and the rest are set, with a key."""
    example, *exercises = moves
    paper = Stationery(style, "Worked example")
    cards = [_position_card(number, move) for number, move in enumerate(exercises, 1)]
    steps = [move.steps[0] for move in exercises]
    wanted = series(dict.fromkeys(TECHNIQUES[step.technique].indefinite for step in steps), "or")
    task = (
        "Write in the digit that it gives."
        if steps[0].placements
        else "Cross out the small digits that it removes."
    )
    return paper.pages(
        {
            "Worked example": _example(example.steps[0], paper.body, style),
            FIRST_PART: _to_hand_out(
                f"In each grid, find {wanted}. {task}", cards, paper.body, style
            ),
            "Answers": _key(exercises, paper.body, style),
        }
    )


def _titled(entry: Entry, style: Style) -> Card:
    """The sheet states the rules, so the card says only what those leave out."""
    card = puzzle_card(entry, style)
    card = card._replace(rules=card.rules.removeprefix(caption(entry.puzzle.variant)).strip())
    return _with_title(card, entry.number, entry.title)


def _with_title(card: Card, number: int, title: str) -> Card:
    """A title that is too long for the heading goes under the board."""
    if len(title) > _LONGEST_HEADING:
        return card._replace(rules=f"{title:.{_LONGEST_TITLE}} {card.rules}")
    return card._replace(heading=f"{number}. {title}") if title else card


def _to_hand_out(words: str, cards: list[Card], body: Body, style: Style) -> Iterator[list[Shape]]:
    """Sheets that each start with a line for a name, and with what to do."""
    width, height = body
    size = style.text_size + 2
    name = _name_line(width, size, style)
    task = set_lines(words, width, size, style.measure)
    top = name.height + task.height + size
    for sheet in loose(cards, (width, height - top), style):
        yield [*name.shapes, Group(0, name.height, task.shapes), Group(0, top, sheet)]


def _name_line(width: float, size: float, style: Style) -> Block:
    shapes: list[Shape] = []
    for word, start, end in (("Name", 0, 0.63 * width), ("Date", 0.67 * width, width)):
        left = start + style.measure(word, size, True) + size / 2
        shapes.append(Text(start, size, word, size, BLACK, bold=True))
        shapes.append(Path((((left, size + 2), (end, size + 2)),), INK, 0.75))
    return Block(2.1 * size, shapes)


def _position_card(number: int, move: NextMove) -> Card:
    variant = move.givens.variant
    is_plain = needs_no_notes(move.steps[0])
    card = Card(
        f"Position {number}",
        move.givens,
        move.position.grid,
        () if is_plain else move.position.candidates,
        rules="" if variant.is_classic else caption(variant),
        has_labels=True,
    )
    return _with_title(card, number, move.title)


def _example(step: Step, body: Body, style: Style) -> Iterator[list[Shape]]:
    technique, variant = TECHNIQUES[step.technique], variant_of(step)
    panels = Panels(variant, body, style)
    lesson = list(paragraph(technique.lesson, body[0], style, capital(technique.title)))
    strip = panels.strip(variant, to_a_page=1)
    return panels.pages([*lesson, *strip.told(step, "")], gap=0)


def _key(moves: Sequence[NextMove], body: Body, style: Style) -> Iterator[list[Shape]]:
    panels = Panels(None, body, style)

    def blocks() -> Iterator[Block]:
        for number, move in enumerate(moves, 1):
            step, *others = move.steps
            title = capital(TECHNIQUES[step.technique].title)
            also = _other_answers(step, others)
            after = [Paragraph("Also right", also)] if also else []
            strip = panels.strip(variant_of(step))
            yield from strip.told(step, f"Position {number}: {title}", after)

    return panels.pages(blocks())


def _other_answers(shown: Step, others: Sequence[Step]) -> str:
    """What the technique also does in the same position."""
    variant = variant_of(shown)
    told = {*shown.placements, *shown.eliminations}
    effects = dict.fromkeys(
        f"{variant.cell_name(cell)} {'is' if step.placements else 'is not'} {variant.symbol(digit)}"
        for step in others
        for cell, digit in (*step.placements, *step.eliminations)
        if (cell, digit) not in told
    )
    return "; ".join(effects) + "." if effects else ""
