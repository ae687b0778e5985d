import csv

from playwright.sync_api import expect

from ninefold import Grid, check, read
from ninefold.variant import CLASSIC as RULES
from tests.browser.visiting import button, cell
from tests.puzzles import CLASHING, CLASSIC, EMPTY, IMPOSSIBLE, THREE_SOLUTIONS, edge_cases


def entering(new_player, **options):
    player = new_player(**options).visit()
    player.press("Enter a puzzle")
    player.sees(EMPTY)
    return player


def framed(line, rule):
    rows = [
        " | ".join(" ".join(line[n : n + 3]) for n in range(start, start + 9, 3))
        for start in range(0, 81, 9)
    ]
    return "\n".join([*rows[:3], rule, *rows[3:6], rule, *rows[6:]])


def test_typing_moves_on_and_the_puzzle_is_rated_and_saved(new_player):
    player = entering(new_player)
    player.page.keyboard.type("59")
    player.keys("Backspace")
    player.page.keyboard.type(CLASSIC[1:40] + CLASSIC[40:].replace(".", "0"))
    player.reload()
    player.sees(CLASSIC)
    player.press("Play")
    expect(player.rating).to_contain_text("Easy")
    player.write("R1C3", "4")
    player.reload()
    player.hears("R1C3", "4")
    player.hears("R1C1", "5, given")


def test_without_python_flaws_are_still_named_and_the_grid_is_kept(new_player):
    player = entering(new_player)
    for givens, reason in [
        (CLASHING, "R1C1 and R1C2 both hold 1 in row 1"),
        (IMPOSSIBLE, "no solution"),
        (THREE_SOLUTIONS, "more than one solution"),
    ]:
        player.paste(givens)
        player.press("Play")
        expect(player.card).to_contain_text(reason)
        assert player.board == givens


def test_pasted_text_is_read_by_the_library(new_player):
    player = entering(new_player, python=True)
    rows = "\n".join(CLASSIC[n : n + 9] for n in range(0, 81, 9))
    for text in [
        framed(CLASSIC, "------+-------+------"),
        "*-----------*\n" + framed(CLASSIC, "|---+---+---|") + "\n*-----------*",
        "Grid 01\n" + rows.replace(".", "0"),
        "#B 2024-01-31\n#L 3\n" + rows,
    ]:
        player.paste(text)
        player.sees(CLASSIC)
        player.press("Clear")

    field = player.page.get_by_role("textbox")
    field.fill(rows.replace("8...6...3", "8...6..3"))
    expect(player.card).to_contain_text("row 4 has 8 cells")
    field.fill(f"{CLASSIC}\n{THREE_SOLUTIONS}")
    expect(player.card).to_contain_text("the first of 2 puzzles")
    player.sees(CLASSIC)


def test_every_shared_format_can_be_pasted(corpus, new_player):
    player = entering(new_player, python=True)
    with (corpus / "formats" / "expected.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
            encoding = "utf-16" if "utf16" in row["file"] else "utf-8-sig"
            player.paste((corpus / "formats" / row["file"]).read_text(encoding))
            player.sees(next(read(corpus / "formats" / row["file"])).board)
            assert player.cells("given") == list(
                map(RULES.cell_name, Grid(row["first_puzzle"]).filled)
            )


def test_a_typo_shows_its_core_and_one_tap_repairs_it(new_player):
    mistyped = Grid(CLASSIC).with_digit(1, 1)
    diagnosis = check(mistyped)
    player = new_player(python=True).open(mistyped)
    expect(player.card).to_contain_text(diagnosis.reason)
    assert player.cells("highlighted") == [RULES.cell_name(each) for each in diagnosis.core.filled]
    player.card.get_by_role("button").first.click()
    player.sees(diagnosis.suggestions[0].puzzle)
    player.press("Start this puzzle")
    expect(button(player.page, "Hint")).to_be_visible()


def test_a_dropped_given_shows_the_open_cells_and_what_would_settle_them(new_player):
    diagnosis = check(THREE_SOLUTIONS)
    player = new_player(python=True).open(THREE_SOLUTIONS)
    expect(player.card).to_contain_text(diagnosis.reason)
    assert player.cells("not settled") == [RULES.cell_name(each) for each in diagnosis.open_cells]
    player.press(f"{len(diagnosis.suggestions) - 3} more")
    for suggestion in diagnosis.suggestions:
        expect(player.card).to_contain_text(suggestion.text, ignore_case=True)


def test_every_awkward_grid_gets_its_verdict_from_a_link_and_the_page_stays_alive(
    corpus, new_player
):
    verdicts = {"conflict": "clash", "0": "no solution"}
    player = new_player()
    for _, givens, count in edge_cases(corpus):
        player.open(givens)
        if count == "1":
            expect(player.clock).to_be_visible()
        else:
            expect(player.card).to_contain_text(verdicts.get(count, "more than one solution"))
    cell(player.page, "R9C9").click()
    player.keys("1")
    player.hears("R9C9", "1, given")


def test_a_damaged_link_is_explained_and_a_game_is_dealt(new_player):
    player = new_player()
    player.page.goto(f"#puzzle={CLASSIC[:70]}")
    expect(player.notices).to_contain_text("70 cells, not 81")
    expect(player.clock).to_be_visible()


def test_on_a_small_phone_a_refusal_and_its_first_repair_come_into_view(new_player):
    player = new_player(python=True, viewport={"width": 320, "height": 568}).visit()
    player.paste(
        "2...8.3...1..7..84.3.5..2.9...1.54.8.........4.27.6...3.1..7.4.72..4..6...4.1...3"
    )
    player.page.get_by_placeholder("A line, a grid or a link").scroll_into_view_if_needed()
    player.press("Play")
    expect(player.page.get_by_role("button", name="Put 6 in R2C2")).to_be_in_viewport(ratio=0.5)
    expect(player.page.get_by_text("more than one solution")).to_be_in_viewport()
