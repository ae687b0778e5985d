"""Other sizes and rules are dealt, played, saved and spoken as the classic game is."""

import re

import pytest
from playwright.sync_api import expect

from ninefold import Grid, Variant, daily, generate, solve
from ninefold.formats import read_one
from ninefold.levels import level_of
from tests.browser.game.player import CLIPBOARD, NOON
from tests.browser.visiting import PHONE, TABLET, axe_violations, button, cell, go_offline

KILLER = generate("easy", variant="killer", seed=1)


def choose(player, size, *rules):
    player.press("New game")
    player.page.get_by_text("Other sizes").click()
    player.page.get_by_role("radio", name=str(size), exact=True).check()
    player.press(*rules)


def puzzle_on_show(player):
    player.press("Menu", "Share or copy")
    puzzle = read_one(player.copy("link to the puzzle"))
    player.press("Close")
    return puzzle


def test_a_child_deals_a_4x4_wins_it_and_has_a_record_of_its_own(new_player):
    player = new_player(**PHONE, **CLIPBOARD).visit()
    choose(player, 4)
    expect(button(player.page, "Daily Hard")).to_be_disabled()
    player.page.get_by_role("button", name=re.compile("^Easy")).click()
    expect(player.rating).to_have_text("Easy · 4\N{MULTIPLICATION SIGN}4")
    expect(player.page.get_by_role("group", name="Number pad").get_by_role("button")).to_have_count(
        4
    )
    player.finish(solve(puzzle_on_show(player), unique=True))
    player.press("Menu", "Records")
    expect(player.page.get_by_role("row", name="Easy 1")).to_be_visible()
    player.press("Close")
    player.open().press("Menu", "Records")
    expect(player.page.get_by_role("row", name="Easy 0")).to_be_visible()
    player.page.get_by_label("Kind of puzzle").select_option("4\N{MULTIPLICATION SIGN}4")
    expect(player.page.get_by_role("row", name="Easy 1")).to_be_visible()
    assert axe_violations(player.page) == []


@pytest.mark.parametrize(
    ("size", "rules"), [(6, ["Jigsaw", "Diagonal"]), (9, ["Killer", "Anti-knight"])]
)
def test_a_variants_daily_is_the_librarys(new_player, size, rules):
    player = new_player(**PHONE, **CLIPBOARD, timezone_id="UTC").stop_time(NOON).visit()
    choose(player, size, *rules)
    player.press("Daily Medium")
    expect(player.rating).to_contain_text("Daily, 1 Mar")
    expected = daily("medium", "2027-03-01", size=size, variant=[it.lower() for it in rules])
    assert puzzle_on_show(player) == expected


def test_rules_that_allow_no_grid_are_not_dealt(new_player):
    player = new_player(**PHONE).visit()
    choose(player, 4, "Anti-king")
    expect(player.page.get_by_role("button", name="allow no grid").first).to_be_disabled()
    assert axe_violations(player.page) == []


def test_a_16x16_takes_letters_and_keeps_them_through_a_reload(new_player):
    puzzle = generate("easy", size=16, seed=1)
    player = new_player(**TABLET).open(puzzle)
    solution = solve(puzzle)
    empty = max(n for n in puzzle.variant.cells if not puzzle[n] and solution[n] == 12)
    name = puzzle.variant.cell_name(empty)
    player.write(name, "Shift+KeyG")
    player.hears(name, "empty, notes G")
    player.press("C", "Check")
    expect(player.card).to_contain_text("No digits differ")
    player.page.reload()
    player.sees(puzzle.with_digit(empty, 12))
    assert min(cell(player.page, name).bounding_box()[side] for side in ("width", "height")) >= 40


def test_a_knights_move_makes_peers_conflicts_and_notes(new_player):
    puzzle = generate("easy", size=6, variant="anti-knight", seed=1)
    variant = puzzle.variant
    given, empty = next(
        (a, b)
        for a, b in variant.moves[0].pairs(6)
        if puzzle[a] and not puzzle[b] and variant.rule_between(a, b) in variant.moves
    )
    player = new_player().open(puzzle)
    player.press("Fill notes")
    player.write(variant.cell_name(empty))
    fitting = set(variant.digits) - {puzzle[peer] for peer in variant.peers[empty]}
    player.hears(variant.cell_name(empty), "empty, notes " + " ".join(map(str, sorted(fitting))))
    expect(player.page.locator(".cell.peer")).to_have_count(len(variant.peers[empty]))
    player.keys(str(puzzle[given]))
    assert variant.cell_name(given) in player.cells("conflict")


def test_a_cage_is_spoken_its_combinations_are_struck_out_and_cages_are_summed(new_player):
    variant = KILLER.variant
    cage = next(cage for cage in variant.cages if len(cage.cells) == 2 and 7 < cage.total < 13)
    first, second = map(variant.cell_name, cage.cells)
    player = new_player().open(KILLER)
    player.hears(second, f"empty, in the {cage.total} cage at {first}, of 2 cells")
    player.write(first)
    low = max(1, cage.total - 9)
    struck = f"Strike out {low} {cage.total - low}"
    player.press(struck)
    assert axe_violations(player.page) == []
    player.page.reload()
    player.write(second)
    expect(button(player.page, struck)).to_have_attribute("aria-pressed", "true")
    player.press("Undo")
    expect(button(player.page, struck)).to_have_attribute("aria-pressed", "false")

    other = next(each for each in variant.cages if each != cage)
    for each in (cage.cells[0], *other.cells):
        cell(player.page, variant.cell_name(each)).click(modifiers=["Shift"])
    expect(player.page.locator(".cage-help")).to_contain_text(f"up to {cage.total + other.total}.")

    player.write(first, "1")
    player.write(second, "2")
    assert player.cells("conflict") == [first, second]


def test_notes_keep_clear_of_a_cages_total(new_player):
    player = new_player(**PHONE).open(KILLER)
    player.press("Fill notes")
    total = cell(player.page, "R1C1").locator(".total").bounding_box()
    for note in cell(player.page, "R1C1").locator(".note").all():
        assert note.bounding_box()["y"] >= total["y"] + total["height"] - 0.5


def test_a_puzzle_in_its_own_symbols_is_played_in_them(new_player):
    plain = generate("easy", size=4, seed=1)
    puzzle = Grid(plain.rows, Variant(4, symbols="WXYZ"))
    player = new_player().open(puzzle)
    player.finish(solve(puzzle))


def test_a_variant_is_dealt_offline(new_player):
    player = new_player(python=True, service_workers="allow", **PHONE, **CLIPBOARD).visit()
    go_offline(player.page)
    player.page.reload()
    choose(player, 6, "Killer")
    player.page.get_by_role("button", name=re.compile("^Medium")).click()
    expect(player.rating).to_have_text("Medium · 6\N{MULTIPLICATION SIGN}6 Killer")
    assert level_of(puzzle_on_show(player)) == "medium"


def test_a_further_unit_is_told_of_after_the_rule_that_it_refers_to(new_player):
    player = new_player().open(generate("easy", variant="windoku", seed=1))
    expect(player.page.locator(".caption")).to_contain_text("once each. So does each shaded window")
