"""Fish, told by their bases, covers and fins."""

from collections.abc import Sequence

from ninefold.geometry import Digit
from ninefold.techniques.bits import CandidateSet, members
from ninefold.techniques.machinery.fishing import Fish
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.wording.words import NUMBERS, agreeing, capital, name_units


def fish(digit: Digit, group: Sequence[Fish], t: Telling) -> None:
    """One fish, or a Siamese pair."""
    tables, words, symbol = t.tables, t.words, t.words.digit(digit)
    first, *twins = group
    fins, body = (tables.digit_at(digit, cells) for cells in (first.fins, first.body))
    count, covers = NUMBERS[len(first.bases)], name_units(first.covers)
    t.add(
        f"{capital(name_units(first.bases))} are the bases: they need {count} {symbol}s.",
        roles={"pattern": body | fins},
        units=first.bases,
    )
    fin_words = agreeing(fins, "the fin", "the fins")
    if fins:
        text = f"Apart from {fin_words} at {words.places(fins)}, their places all lie in"
    else:
        text = "Their places all lie in"
    t.add(f"{text} the covers, {covers}.", roles={"fin": fins}, covers=first.covers)
    filled = f"the bases put one {symbol} in each cover"
    if first.victims & first.body:
        filled += ", and none where two covers cross"
    if fins:
        t.show(f"Either {agreeing(fins, 'the', 'a')} fin is {symbol}, or {filled}.")
        t.show(f"Any other cell of a cover that sees {fin_words} is blocked either way.")
    else:
        if len(first.bases) == 2 and first.shape == "plain" and body.bit_count() == 4:
            _diagonals(body, t)
        t.show(f"However they fall, {filled}. No other cell of a cover can be {symbol}.")
    for twin in twins:
        t.add_whole(
            f"It has a Siamese twin: the same holds for {name_units(twin.covers)}, with "
            f"{agreeing(twin.fins, 'a fin', 'fins')} at {words.cells(twin.fins)}."
        )


def _diagonals(corners: CandidateSet, t: Telling) -> None:
    top_left, top_right, bottom_left, bottom_right = (1 << corner for corner in members(corners))
    one, other = top_left | bottom_right, top_right | bottom_left
    ways = ", or in ".join(map(t.words.places, (one, other)))
    t.show(f"The {t.words.values(one)}s go either in {ways}.", roles={"second": other})
