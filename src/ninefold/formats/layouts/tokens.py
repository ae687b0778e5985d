"""Which parts of a drawn row are its cells: its words, or its characters."""

import re

from ninefold.formats.layouts.alphabet import is_cell, plain_cell, plain_variant
from ninefold.formats.layouts.cells import BLANKS, SIDE_BY_CELLS, SYMBOLS, resembles_cells
from ninefold.formats.layouts.positions import MARKED, PLACED_CANDIDATES
from ninefold.variant import SIZES

WORD = re.compile(r"[A-Za-z][a-wyz]{2}")
_TOKEN = re.compile(r"\[.\]|\(.\)|\{[\dA-G]*\}|[^\s|!/,;:\"'\[({]+|[\[({]")
_LETTERED = re.compile(r"[-.*_?0-9A-Y]+|[-.*_?0-9a-y]+")


def drawn_cells(text: str) -> list[str] | None:
    """Tokens are cells if they are numbers, words or candidates. Otherwise characters are."""
    tokens = _TOKEN.findall(text)
    characters = "".join(tokens)
    if len(tokens) == 1 and re.fullmatch(r"\d\.0+e[-+]0+|\d\.0", characters):
        return [plain_cell(characters)]
    if len(characters) == 9 and SYMBOLS.issuperset(characters) and "-1" not in tokens:
        return tokens if _is_position(tokens) else list(characters)
    if len(tokens) >= 4:
        has_stray_dot = "." in tokens and any(re.fullmatch(r"\d\.", token) for token in tokens)
        if (
            all(map(_is_one_cell, tokens))
            and not has_stray_dot
            and not _are_groups_of_cells(tokens)
        ):
            return [plain_cell(token) or "." for token in tokens]
        if any(map(MARKED.fullmatch, tokens)):
            return None if WORD.search(characters) else _apart(tokens)
        is_placed = len(tokens) in (9, 81) and all(map(PLACED_CANDIDATES.fullmatch, tokens))
        if is_placed or (len(tokens) > 9 and _is_position(tokens)):
            return tokens
    elif any(map(MARKED.fullmatch, tokens)):
        return _apart(tokens) if len(_apart(tokens)) == 9 else None
    if _are_symbols(tokens, characters):
        return list(characters)
    if WORD.search(" ".join(tokens)) or not resembles_cells(characters):
        return tokens if _has_own_blank(tokens) else None
    if len(characters) == 81 and not all(map(is_group, tokens)):
        return list(characters)
    has_groups = len(tokens) >= 7 and len(characters) > 9 and not _are_groups_of_cells(tokens)
    return tokens if has_groups or _is_position(tokens) else list(characters)


def is_group(cell: str) -> bool:
    """Whether this could be a cell's candidates: different digits, in order."""
    return cell.isdecimal() and "0" not in cell and list(cell) == sorted(set(cell))


def _is_position(tokens: list[str]) -> bool:
    """Whether each token could be a cell's candidates in a grid of that many columns."""
    if len(tokens) not in SIZES:
        return False
    symbols = set(plain_variant(len(tokens)).symbols)
    return all(list(token) == sorted(symbols.intersection(token)) for token in tokens)


def _apart(tokens: list[str]) -> list[str]:
    """Where sets are in braces, bare digits may be run together."""
    cells = [cell for token in tokens for cell in ([token] if MARKED.fullmatch(token) else token)]
    return cells if len(tokens) != 9 and len(cells) in (9, 81) else tokens


def _is_one_cell(token: str) -> bool:
    return is_cell(plain_cell(token))


def _are_groups_of_cells(tokens: list[str]) -> bool:
    """Whether each token is a box's part of the row, as in ``53. .7. ...``."""
    lengths = set(map(len, tokens))
    if len(lengths) > 1 or lengths == {1} or not SYMBOLS.issuperset("".join(tokens)):
        return False
    are_floats = all(re.fullmatch(r"\d+\.0*", token) for token in tokens)
    are_padded_numbers = lengths == {2} and len(tokens) >= 9
    has_blanks = not set(BLANKS).isdisjoint("".join(tokens))
    return has_blanks and not are_floats and not are_padded_numbers and set(tokens) != {"-1"}


def _are_symbols(tokens: list[str], characters: str) -> bool:
    """Whether this is a row of a grid that has letters for digits, or a blank of its own."""
    if len(set(map(len, tokens))) != 1:
        return False
    if len(characters) in (9, 81) and len(set(characters) - set("123456789")) == 1:
        return len(tokens) != 9 or len(characters) == 9 or not characters.isdecimal()
    if not _LETTERED.fullmatch(characters) or not any(map(str.isalpha, characters)):
        return False
    if len(characters) in SIDE_BY_CELLS and len(characters) > 81:
        return len(tokens) ** 2 <= len(characters)
    if len(characters) not in SIZES and len(characters) != 25:
        return False
    letters = [character.upper() for character in characters if character.isalpha()]
    last = chr(ord("A") + len(characters) - 1)
    if len(letters) == len(characters):
        return len(set(letters)) == len(letters) and max(letters) == last
    is_word = len(characters) < 10 and not characters.isupper()
    return max(letters) <= last and not is_word


def _has_own_blank(tokens: list[str]) -> bool:
    """Whether the tokens are digits, and one other word or sign again and again."""
    others = {token for token in tokens if not (token.isdecimal() and is_cell(token))}
    return len(tokens) >= 9 and len(others) == 1
