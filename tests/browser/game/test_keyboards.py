from playwright.sync_api import expect

from tests.browser.visiting import cell


def send(page, *events):
    """Keys as other systems and layouts report them, which Playwright's US keyboard cannot."""
    page.evaluate(
        """events => events.forEach(([type, init]) => document.activeElement.dispatchEvent(
            new KeyboardEvent(type, {...init, bubbles: true, cancelable: true})))""",
        list(events),
    )


def test_shift_with_the_numpad_on_windows_toggles_a_note_and_stays_put(player):
    player.write("R1C3")
    send(
        player.page,
        ["keydown", {"key": "Shift", "code": "ShiftLeft", "shiftKey": True}],
        ["keyup", {"key": "Shift", "code": "ShiftLeft"}],
        ["keydown", {"key": "ArrowLeft", "code": "Numpad4"}],
    )
    player.hears("R1C3", "empty, notes 4")
    expect(cell(player.page, "R1C3")).to_be_focused()


def test_digits_work_on_other_layouts(player):
    player.write("R1C3")
    for key, shift, result in [
        ("&", False, "1"),
        ("1", True, "1"),  # AZERTY types its digits with Shift.
        ("\N{EXTENDED ARABIC-INDIC DIGIT ONE}", False, "1"),
        ("!", True, "empty, notes 1"),
    ]:
        send(player.page, ["keydown", {"key": key, "code": "Digit1", "shiftKey": shift}])
        player.hears("R1C3", result)
        player.keys("Delete")
        player.hears("R1C3", "empty")


def test_ctrl_and_cmd_undo_and_redo_across_note_edits(player):
    player.write("R1C3", "Shift+Digit1", "Shift+Digit2")
    for command in ("Control", "Meta"):
        player.keys(f"{command}+z")
        player.hears("R1C3", "empty, notes 1")
        player.keys(f"{command}+Shift+KeyZ")
        player.hears("R1C3", "empty, notes 1 2")


def test_the_board_is_one_tab_stop_and_the_arrows_find_it_from_anywhere(player):
    player.keys("ArrowRight", "ArrowRight", "ArrowRight", "n", "4", "Tab")
    player.hears("R1C3", "empty, notes 4")
    expect(player.page.locator(".cell:focus")).to_have_count(0)
    player.keys("ArrowDown")
    expect(cell(player.page, "R2C3")).to_be_focused()


def test_a_dialog_takes_the_keys_and_gives_the_focus_back(player):
    player.write("R1C3", "?")
    expect(player.page.get_by_role("dialog", name="Guide")).to_contain_text("Where to start")
    player.keys("4", "Escape")
    expect(cell(player.page, "R1C3")).to_be_focused()
    player.hears("R1C3", "empty")
