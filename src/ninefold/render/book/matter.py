"""A paperback's pages of words: the title, the contents, the rules, and each section's opening."""

from collections.abc import Iterator, Sequence

from ninefold.errors import UnreadableError
from ninefold.generator import generate
from ninefold.levels import LEVELS, Level
from ninefold.render.board import PLAIN, board, caption
from ninefold.render.book.cards import dots
from ninefold.render.book.flow import flowed, paragraph
from ninefold.render.book.sections import Section
from ninefold.render.book.style import Body, Style
from ninefold.render.evidence import LOOKED_AT
from ninefold.render.frame import Frame
from ninefold.render.prose import set_lines, shortened
from ninefold.render.rules import moves
from ninefold.render.rules.units import tint
from ninefold.render.shapes import BLACK, FAINT, GREY, INK, Block, Group, Path, Shape, Text
from ninefold.search import solve
from ninefold.variant import CLASSIC

_WHAT_LEVELS_NEED = {
    Level.EASY: "There is always a cell in which only one digit fits.",
    Level.MEDIUM: "Look also for a digit that has only one place left in a row, column or box.",
    Level.HARD: "Pencil marks help. Look for pairs, triples, and digits held to one line.",
    Level.EXPERT: "These need longer reasoning, and pencil marks throughout.",
}
_WHAT_KILLERS_NEED = "Start from the totals that few sets of digits can make."


def title_page(sections: Sequence[Section], body: Body, style: Style) -> list[Shape]:
    width, height = body
    count = sum(len(section.entries) for section in sections)
    levels = sorted({each.level for each in sections if each.level}, key=LEVELS.index)
    facts = [f"{count:,} puzzle{'s' * (count > 1)}"]
    facts += [" to ".join(dict.fromkeys(each.title() for each in levels[:1] + levels[-1:]))]
    facts += ["Large print"] * style.large
    title = _title(width, 0.3 * height, style)
    size = style.text_size + 3
    line = _centred(" \u00b7 ".join(filter(None, facts)), width, size, style)
    y = 0.24 * height
    below = y + title.height + size
    shapes: list[Shape] = [
        Group(0, y, title.shapes),
        Path((((0.4 * width, below), (0.6 * width, below)),), BLACK, 1.2),
        Group(0, below + size, line.shapes),
    ]
    if style.author:
        author = _centred(style.author, width, size + 2, style)
        words = style.author.split()
        if author.height > 0.2 * height or any(
            style.measure(w, size + 2, False) > width for w in words
        ):
            raise UnreadableError("the author's name is too long for the title page")
        shapes.append(Group(0, 0.92 * height - author.height, author.shapes))
    return shapes


def contents(
    lines: Sequence[tuple[str, str, int]], body: Body, style: Style
) -> Iterator[list[Shape]]:
    """A line for each part: its name, its puzzles' numbers, and its page."""
    width, size = body[0], style.text_size + 1

    def line(name: str, numbers: str, page: int) -> Block:
        right = width - 3 * size
        room = right - style.measure(numbers, size, False) - size
        name, name_size = shortened(name, room, size, style.measure)
        shapes: list[Shape] = [
            Text(0, 1.2 * size, name, name_size),
            Text(right, 1.2 * size, numbers, size, GREY, anchor="end"),
            Text(width, 1.2 * size, str(page), size, bold=True, anchor="end"),
            Path((((0, 1.75 * size), (width, 1.75 * size)),), FAINT, 0.75),
        ]
        return Block(1.9 * size, shapes)

    return flowed([_heading("Contents", style), *(line(*each) for each in lines)], body[1])


def how_to_play(sections: Sequence[Section], body: Body, style: Style) -> Iterator[list[Shape]]:
    return flowed(_how_to_play(sections, body[0], style), body[1])


def opening(section: Section, body: Body, style: Style) -> list[Shape]:
    """The kind and the level, and what they ask of a player."""
    width, size = body[0], style.text_size + 1
    blocks = [_centred(section.kind, width, 1.4 * size, style, GREY)]
    if level := section.level:
        is_killer = bool(section.entries[0].puzzle.variant.cages)
        blocks += [
            set_lines(level.title(), width, 2.8 * size, style.measure, BLACK, True, "middle"),
            Block(2 * size, list(dots(level, width / 2 - 1.98 * size, size / 2, 2 * size))),
            _centred(
                _WHAT_KILLERS_NEED if is_killer else _WHAT_LEVELS_NEED[level], width, size, style
            ),
        ]
    plural = "s" * (len(section.entries) > 1)
    blocks.append(_centred(f"Puzzle{plural} {numbers_of(section)}", width, size, style, GREY))
    spare = body[1] - sum(block.height + size for block in blocks)
    return [Group(0, max(spare, 0) / 2.6, next(flowed(blocks, 1e9, size)))]


def numbers_of(section: Section) -> str:
    ends = section.entries[0].number, section.entries[-1].number
    return "\u2013".join(map(str, dict.fromkeys(ends)))


def _how_to_play(sections: Sequence[Section], width: float, style: Style) -> Iterator[Block]:
    yield _heading("How to play", style)
    yield from paragraph(
        "Fill every empty cell. Each puzzle has exactly one solution, which reasoning alone will "
        "find. Its answer is at the back, on the page that the puzzle names.",
        width,
        style,
    )
    kinds = {section.kind: section.entries[0] for section in sections}
    for kind, entry in kinds.items():
        variant = entry.puzzle.variant
        marks = "" if entry.level else " Each cell holds one of its small digits."
        yield from paragraph(caption(variant) + marks, width, style, kind)
        if variant.is_classic and entry.level:
            yield from _example(width, style)
        for move in variant.moves:
            side, symbol = min(9 * style.text_size, width), variant.symbol(1)
            diagram = Group(0, 0, list(moves.diagram(move, symbol)), side / moves.DIAGRAM.side)
            yield Block(side + style.text_size / 2, [diagram])
            legend = f"The crossed cells are {move} from the {symbol}, so none can repeat it."
            yield from paragraph(legend, width, style)
    yield from paragraph(
        "One full dot is Easy, two Medium, three Hard and four Expert. Within each section, the "
        "puzzles grow harder.",
        width,
        style,
        "Levels",
    )
    if style.site:
        hints = (
            "Scan the square code by a puzzle to open it on your phone, and ask for a hint there."
        )
        yield from paragraph(hints, width, style, "If you are stuck")


def _example(width: float, style: Style) -> Iterator[Block]:
    solution = solve(generate(seed="how to play"))
    frame, side = Frame.of(CLASSIC), min(0.7 * width, 17 * style.text_size)
    shown = (CLASSIC.rows[1], CLASSIC.columns[1], CLASSIC.boxes[8])
    tints = [tint(frame, unit.cells, LOOKED_AT) for unit in shown]
    shapes = list(board(solution, look=PLAIN._replace(cell_line=1.6, box_line=3), beneath=tints))
    yield Block(side + style.text_size, [Group(2, 0, shapes, side / frame.side)])
    yield from paragraph("A finished grid, with a row, a column and a box shaded.", width, style)


def _title(width: float, height: float, style: Style) -> Block:
    title = style.title or "Sudoku"
    for size in (38, 32, 27, 22, 18):
        block = set_lines(title, width, size, style.measure, BLACK, True, "middle")
        widest = max(style.measure(word, size, True) for word in title.split())
        if block.height <= height and widest <= width:
            return block
    raise UnreadableError("the title is too long for the title page")


def _heading(text: str, style: Style) -> Block:
    size = style.text_size + 10
    return Block(2.2 * size, [Text(0, size, text, size, BLACK, bold=True)])


def _centred(text: str, width: float, size: float, style: Style, colour: str = INK) -> Block:
    return set_lines(text, width, size, style.measure, colour, anchor="middle")
