from pathlib import Path

from playwright.sync_api import expect

from ninefold import Grid
from tests.browser.game.player import Player
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

FIXTURES = Path(__file__).parent / "fixtures"


def import_file(player, file):
    player.press("Saved games")
    with player.page.expect_file_chooser() as choosing:
        player.press("Import")
    choosing.value.set_files(file)


def export_file(player, path):
    player.press("Saved games")
    with player.page.expect_download() as downloading:
        player.press("Export")
    downloading.value.save_as(path)
    return path


def test_several_games_are_kept_and_can_be_resumed_or_deleted(player):
    player.write("R1C3", "4")
    player.deal("Hard")
    player.press("Fill notes", "Saved games")
    player.page.get_by_role("button", name="Easy, entered").filter(has_text="50 to go").click()
    player.hears("R1C3", "4")
    player.press("Saved games", "Delete Hard")
    expect(player.page.get_by_role("listitem")).to_have_count(1)


def test_two_tabs_keep_their_own_games(player):
    other = Player(player.page.context.new_page()).visit()
    other.deal("Hard")
    other.press("Fill notes")
    theirs = other.board
    player.write("R1C3", "4")
    player.reload()
    other.reload()
    player.hears("R1C3", "4")
    assert (other.board, other.cells("notes")) == (theirs, other.cells("empty"))


def test_two_tabs_on_one_game_follow_each_other(player):
    other = Player(player.page.context.new_page()).visit()
    player.write("R1C3", "4")
    other.hears("R1C3", "4")
    other.write("R1C4", "6")
    player.hears("R1C4", "6")
    player.reload()
    player.sees(Grid(CLASSIC).with_digit(2, 4).with_digit(3, 6))


def test_a_damaged_save_is_set_aside_and_exported(player, tmp_path):
    player.page.evaluate(
        "Object.keys(localStorage).filter(key => key.includes('.game.'))"
        ".forEach(key => localStorage[key] = 'cut sho')"
    )
    player.reload()
    expect(player.notices).to_contain_text("set aside")
    assert "cut sho" in export_file(player, tmp_path / "saves.json").read_text()


def test_full_storage_gets_a_notice_and_play_goes_on(player):
    player.page.evaluate(
        """() => {
            for (let size = 1 << 22, n = 0; size; n++) {
                try { localStorage[n] = "x".repeat(size) } catch { size >>= 1 }
            }
        }"""
    )
    player.press("Fill notes")
    expect(player.notices).to_contain_text("storage is full")
    player.page.evaluate("localStorage.removeItem(0)")
    player.write("R1C3", "4")
    expect(player.notices).to_be_empty()
    player.reload()
    player.hears("R2C2", "empty, notes 2 7")


def test_blocked_storage_gets_a_notice_and_play_goes_on(new_player, tmp_path):
    player = new_player()
    player.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
            window, name, {get() { throw new DOMException("denied", "SecurityError") }})"""
    )
    player.open().write("R1C3", "4")
    player.hears("R1C3", "4")
    expect(player.notices).to_contain_text("blocks storage")
    player.press("Dismiss")
    file = export_file(player, tmp_path / "saves.json")

    elsewhere = new_player().visit()
    import_file(elsewhere, file)
    elsewhere.page.get_by_role("button", name="Easy, entered").filter(has_text="50 to go").click()
    elsewhere.hears("R1C3", "4")


def test_a_file_that_is_not_saves_is_refused(player):
    import_file(player, {"name": "a.json", "mimeType": "application/json", "buffer": b"\xff{"})
    expect(player.page.get_by_role("dialog")).to_contain_text("not a file of Ninefold saves")


def test_saves_of_version_1_still_open(new_player):
    player = new_player().visit()
    import_file(player, FIXTURES / "saves-v1.json")
    expect(player.page.get_by_role("dialog")).to_contain_text(
        "Imported 1 unfinished game and 1 win"
    )
    player.page.get_by_role("button", name="Easy, entered 1 Mar · 1:05 · 50 to go").click()
    player.hears("R1C4", "empty, notes 2, centre notes 6, green")
    player.press("Redo")
    player.hears("R1C6", "8")
    player.press(*["Undo"] * 5)
    player.sees(CLASSIC)
    player.press("Menu", "Records")
    expect(player.page.get_by_role("row", name="Easy 1 3:20")).to_be_visible()


def test_links_of_version_1_still_open(new_player):
    player = new_player()
    player.page.goto((FIXTURES / "link-v1.txt").read_text().strip())
    player.hears("R1C3", "4")
    player.hears("R1C4", "empty, notes 6")


def test_saves_and_links_of_version_2_still_open(new_player):
    marked = "empty, notes 2, centre notes 3, green, in the 4 cage at R1C3, of 2 cells"
    player = new_player().visit()
    import_file(player, FIXTURES / "saves-v2.json")
    player.page.get_by_role("button", name="15 to go").click()
    player.hears("R1C4", marked)
    player.press(*["Undo"] * 4)
    player.hears("R1C1", "empty, in the 8 cage at R1C1, of 3 cells")

    player = new_player()
    player.page.goto((FIXTURES / "link-v2.txt").read_text().strip())
    player.hears("R1C1", "4, in the 8 cage at R1C1, of 3 cells")
    player.hears("R1C4", marked)
    player.press("Menu", "Share or copy")
    expect(player.page.get_by_role("dialog")).to_contain_text("Links lead to your own computer")


def test_saves_passed_to_and_fro_give_one_win_and_the_open_game_follows(new_player, tmp_path):
    first = new_player().open(CLASSIC, "53.." + CLASSIC_SOLVED[4:])
    first.write("R1C3", "4")
    old = export_file(first, tmp_path / "old.json")
    second = new_player().visit()
    import_file(second, old)
    second.page.get_by_role("button", name="1 to go").click()
    second.write("R1C4", "6")
    first.press("Close")
    import_file(first, export_file(second, tmp_path / "won.json"))
    expect(first.page.get_by_role("dialog")).to_contain_text("Imported 1 win")
    first.sees(CLASSIC_SOLVED)
    second.press("Close")
    import_file(second, old)
    expect(second.page.locator(".outcome")).not_to_be_empty()
    expect(second.page.get_by_role("button", name="Easy, entered")).to_have_count(0)
    second.press("Close", "Menu", "Records")
    expect(second.page.get_by_role("row", name="Easy 1")).to_be_visible()
