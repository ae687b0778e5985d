from ninefold import Grid
from ninefold.kernel.photo import Frame
from ninefold.photo.cells import Sight
from ninefold.photo.roles import PLAIN
from ninefold.photo.settling import settle
from tests.puzzles import CLASSIC

GIVENS = bytes(Grid(CLASSIC))
ROLES = [PLAIN if digit else -PLAIN for digit in GIVENS]


def settled(unsure, roles=ROLES, handwritten=-9):
    """The classic puzzle plainly seen, but for the chances of the digits in some cells."""
    sights = []
    for cell, digit in enumerate(GIVENS):
        chances = [unsure.get(cell, {digit: 1}).get(each, 0.0001) for each in range(10)]
        sights.append(Sight(Frame(0, 1, 1j), chances, [1, 0, 0, 0], handwritten, 0.5, 0.1, 0))
    return settle(sights, roles)


def test_the_solver_picks_the_likely_digit_that_fits_and_says_so():
    found = settled({0: {6: 0.95, 5: 0.05}, 1: {8: 0.6, 3: 0.4}})
    assert (found.givens, found.doubtful, found.is_proper) == (GIVENS, (0, 1), True)


def test_a_plain_digit_is_never_altered():
    found = settled({0: {6: 0.995, 5: 0.005}})
    assert (found.givens, found.is_proper) == (b"\6" + GIVENS[1:], False)


def test_a_close_call_is_doubtful_even_when_it_fits():
    assert settled({0: {5: 0.7, 6: 0.3}}).doubtful == (0,)


def test_a_players_unclear_digit_is_read_as_the_one_that_fits():
    found = settled({2: {9: 0.8, 4: 0.2}})
    assert (found.givens, found.board[2], found.doubtful) == (GIVENS, 4, (2,))


def test_a_handwritten_digit_that_does_not_fit_is_kept_and_marked():
    found = settled({2: {9: 1}}, handwritten=9)
    assert (found.board[2], found.doubtful) == (9, (2,))


def test_a_digit_that_spoils_the_puzzle_is_the_players_if_it_may_be():
    found = settled({2: {9: 1}}, [*ROLES[:2], 1.0, *ROLES[3:]])
    assert (found.givens, found.board[2], found.doubtful) == (GIVENS, 9, (2,))
