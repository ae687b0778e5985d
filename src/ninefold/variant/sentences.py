"""A puzzle's rules in words, for drawings, books and the game."""

import string

from ninefold.variant.arguments import SYMBOLS
from ninefold.variant.value import Variant

# Each rule's name, its sentence for an adult, and its sentence for a child.
_RULES = {
    "diagonal": (
        "diagonal",
        "So do both marked diagonals.",
        "The two slanting lines, from corner to corner, need all of them too.",
    ),
    "falling-diagonal": (
        "one diagonal",
        "So does the diagonal from the top left.",
        "The slanting line from the top left corner needs all of them too.",
    ),
    "rising-diagonal": (
        "one diagonal",
        "So does the diagonal from the bottom left.",
        "The slanting line from the bottom left corner needs all of them too.",
    ),
    "windoku": (
        "windoku",
        "So does each shaded window.",
        "Each grey window needs all of them too.",
    ),
    "extra": (
        "extra areas",
        "So does each shaded area.",
        "Each coloured area needs all of them too.",
    ),
    "disjoint": (
        "disjoint",
        "Cells in the same place in their {box} differ.",
        "Squares in the same place in their {box}, such as all the first ones, must be different.",
    ),
    "anti-knight": (
        "anti-knight",
        "Cells a knight's move apart differ.",
        "A chess knight jumps two squares one way and one square sideways. "
        "It must never jump from a {symbol} to the same {symbol}.",
    ),
    "anti-king": (
        "anti-king",
        "Cells that touch at a corner differ.",
        "Two squares that touch, even at a corner, must be different.",
    ),
    "killer": (
        "Killer",
        "The digits in a cage differ{and_add_up}.",
        "The numbers inside a dashed cage must be different{and_add_up}.",
    ),
}


def rule_sentences(variant: Variant, *, child: bool = False) -> dict[str, str]:
    """What each rule asks, in the order to read them.

    The keys are ``basic``, the names in ``variant.rules`` but for ``jigsaw``, which changes the
    basic rule, and ``extra`` for the extra units.

    >>> rule_sentences(Variant(6, "anti-king"))["anti-king"]
    'Cells that touch at a corner differ.'
    """
    words = {
        "box": "piece" if variant.pieces else "box",
        "symbol": _noun(variant),
        "and_add_up": _adding_up(variant, child),
    }
    sentences = {"basic": _basic_for_a_child(variant) if child else _basic(variant)}
    for rule in _further_rules(variant):
        _, for_adult, for_child = _RULES[rule]
        sentences[rule] = (for_child if child else for_adult).format(**words)
    return sentences


def rules_line(variant: Variant, *, child: bool = False) -> str:
    """All the rules as one paragraph.

    >>> rules_line(Variant(6, "diagonal"))
    'Each row, column and box holds 1 to 6 once each. So do both marked diagonals.'
    """
    return " ".join(rule_sentences(variant, child=child).values())


def kind_name(variant: Variant) -> str:
    """What a heading calls puzzles of this kind, whatever their pieces or cages.

    >>> kind_name(Variant()), kind_name(Variant(9, "windoku")), kind_name(Variant(6, "diagonal"))
    ('Classic', 'Windoku', '6x6 diagonal')
    """
    names = [] if variant.box else ["jigsaw" if variant.pieces else "Latin square"]
    names += [_RULES[rule][0] for rule in _further_rules(variant)]
    size = "" if variant.size == 9 else f"{variant.size}x{variant.size} "
    name = (size + ", ".join(names)).strip() or "classic"
    return name[0].upper() + name[1:]


def _further_rules(variant: Variant) -> list[str]:
    present = {*variant.rules, *(["extra"] if variant.extra else [])}
    return [rule for rule in _RULES if rule in present]


def _basic(variant: Variant) -> str:
    last = "outlined piece" if variant.pieces else "box"
    units = f"row, column and {last}" if variant.boxes else "row and column"
    return f"Each {units} holds {_symbols(variant)} once each."


def _basic_for_a_child(variant: Variant) -> str:
    last = "piece with a thick edge" if variant.pieces else "box"
    units = f"row, every column and every {last}" if variant.boxes else "row and every column"
    noun = _noun(variant)
    return (
        f"Write a {noun} in each empty square. "
        f"Every {units} needs {_symbols(variant)}, with no {noun} twice."
    )


def _noun(variant: Variant) -> str:
    if variant.symbols.isdigit():
        return "number"
    return "letter" if variant.symbols.isalpha() else "symbol"


def _symbols(variant: Variant) -> str:
    """Such as ``1 to 9 and A to G``; symbols that follow no order are listed."""
    figures = "".join(sorted(filter(str.isdigit, variant.symbols)))
    letters = "".join(sorted(filter(str.isalpha, variant.symbols)))
    *others, last = [*_runs(figures), *_runs(letters)]
    return f"{', '.join(others)} and {last}" if others else last


def _runs(symbols: str) -> list[str]:
    in_order = symbols in string.digits or symbols in string.ascii_letters
    return [f"{symbols[0]} to {symbols[-1]}"] if in_order and symbols[2:] else list(symbols)


def _adding_up(variant: Variant, child: bool) -> str:
    totals = [cage.total for cage in variant.cages]
    if not any(totals):
        return ""
    text = ", and add up to " + ("the small number in its corner" if child else "its total")
    if not all(totals):
        text += " if it has one"
    if variant.symbols != SYMBOLS[: variant.size]:
        text += f" ({' '.join(variant.symbols)} count as 1 to {variant.size})"
    elif variant.size > 9:
        text += " (letters count on from A, which is 10)"
    return text
