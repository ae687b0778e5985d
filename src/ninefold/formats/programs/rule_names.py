"""The many names of rules, those that Ninefold has and those that it must refuse."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ninefold.errors import UnreadableError

_OURS = {
    "diagonal": r"diagonal|sudokux|xsudoku|maindiagonal",
    "falling-diagonal": r"(falling|primary|negative)diagonal",
    "rising-diagonal": r"(rising|secondary|positive)diagonal",
    "windoku": r"windoku|hyper",
    "disjoint": r"disjoint(group|set)?|colou?rsudoku",
    "anti-knight": r"(anti|no)knight(smove)?|knightsmove",
    "anti-king": r"(anti|no)king(smove)?|kingsmove",
    "killer": r"killer|(killer)?cage",
    "jigsaw": r"jigsaw|irregular|squiggly|nonomino",
}
_OTHERS = r"""thermo(meter)? | arrow | kropki(dot)? | xv | sandwich(sum)? | littlekiller(sum)?
    | renban(line)? | (german|dutch)?whisper(line)? | palindrome | (non)?consecutive | quadruple
    | betweenline | oddeven | evenodd | (odd|even)cell | greaterthan | inequalit(y|ie) | skyscraper
    | fortress | regionsum(line)? | entropic(line)? | antiqueen | antidiagonal | argyle | asterisk
    | girandola | cent(er|re)dot | xsum | extraregion | samurai | kenken | kendoku | calcudoku
    | mathdoku | kakuro | futoshiki | str8t | foglight"""
_FPUZZLES_WORDS = {"ratio": "ratio (black dots)", "difference": "difference (white dots)"}


@lru_cache(maxsize=256)
def rule_called(name: str) -> str | None:
    """Our name for the rule that a key or a word names; "" if we lack it; None if it is no rule.

    >>> [rule_called(name) for name in ("isAntiKnight", "Sudoku-X", "thermos", "difficulty")]
    ['anti-knight', 'diagonal', '', None]
    """
    word = re.sub(r"[^a-z0-9]", "", name.lower())
    around = r"(?:is|has|use|sudoku)?(?:{})s?(?:sudoku|constraints?|rules?)?(?:\d+x\d+)?"
    for rule, spellings in _OURS.items():
        if re.fullmatch(around.format(spellings), word):
            return rule
    return "" if re.fullmatch(around.format(_OTHERS), word, re.VERBOSE) else None


def rules_among(words: Iterable[str]) -> set[str]:
    """Our rules that the words name. One that we lack is refused."""
    named = {word: rule_called(word) for word in words}
    refuse_rules(word for word, rule in named.items() if rule == "")
    return set(filter(None, named.values()))


def refuse_rules(names: Iterable[str]) -> None:
    """Refuse a puzzle that has any of these rules, since to drop one would change its answer."""
    if shown := [_FPUZZLES_WORDS.get(name, f"{name:.40}") for name in dict.fromkeys(names)]:
        rules = "a rule that is" if len(shown) == 1 else "rules that are"
        raise UnreadableError(f"this puzzle has {rules} not supported: {', '.join(shown[:10])}")
