import base64

import pytest
from PIL import Image
from playwright.sync_api import expect

from ninefold import read
from tests.browser.game.picturing import offer, reading_of, shown_reading
from tests.browser.visiting import PHONE, axe_violations, button
from tests.photo.drawing import BEGUN, CELL, DARK, MARGIN, drawn, photographed, saved
from tests.photo.test_decoding import claiming
from tests.puzzles import CLASSIC, THREE_SOLUTIONS

HAND_OVER = """([kind, data]) => {
  const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
  const files = new DataTransfer();
  files.items.add(new File([bytes], "screenshot.png", { type: "image/png" }));
  const options = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files };
  document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


@pytest.fixture
def picture(tmp_path):
    def write(data):
        (file := tmp_path / "picture").write_bytes(data)
        return file

    return write


def entering(new_player, **options):
    player = new_player(**{"python": True} | options).visit()
    if options.get("is_mobile"):
        player.press("New game")
    player.press("Enter a puzzle")
    return player


def test_offline_a_photo_is_read_as_the_library_reads_it_corrected_and_played(new_player, picture):
    smudged = Image.blend(drawn(CLASSIC, BEGUN), drawn(CLASSIC, "6" + BEGUN[1:]), 0.62)
    exif = Image.Exif()
    exif[0x0112] = 6
    file = picture(saved(photographed(smudged).resize((2301, 2203)), "JPEG", exif=exif))
    player = entering(new_player, service_workers="allow", **PHONE)
    page = player.page
    expect(page.get_by_text("Works offline")).to_be_attached()
    page.context.set_offline(True)
    offer(page, file)
    assert shown_reading(page) == reading_of(*read(file)) == (CLASSIC, BEGUN, (0,))
    assert axe_violations(page) == []

    dialog = page.get_by_role("dialog")
    button(dialog, "5").tap()
    expect(dialog).to_contain_text("No cell is in doubt")
    button(dialog, "Play").tap()
    expect(player.rating).to_contain_text("Easy")
    player.sees(BEGUN)
    player.hears("R1C1", "5, given")
    player.hears("R1C3", "4")


def test_a_picture_may_be_pasted_or_dropped_and_a_misprint_is_diagnosed(new_player):
    player = new_player(python=True).open()
    for kind, givens in [("paste", CLASSIC), ("drop", THREE_SOLUTIONS)]:
        data = base64.b64encode(saved(drawn(givens, theme=DARK))).decode()
        player.page.evaluate(HAND_OVER, [kind, data])
        assert shown_reading(player.page)[0] == givens
        button(player.page.get_by_role("dialog"), "Close" if kind == "paste" else "Play").click()
    expect(player.card).to_contain_text("more than one solution")
    player.sees(THREE_SOLUTIONS)


def test_a_grid_that_was_not_found_is_read_from_its_dragged_corners(new_player, picture):
    page = entering(new_player).page
    # With three more columns and rows, only a proper puzzle would show where the grid lies.
    rows = [THREE_SOLUTIONS[start : start + 9] + "..." for start in range(0, 81, 9)]
    image = drawn("".join(rows) + "." * 36)
    offer(page, picture(saved(image)))
    expect(page.get_by_role("alert").filter(has_text="12 cells by 12")).to_be_visible()
    assert axe_violations(page) == []
    box = page.get_by_role("img", name="Your picture").bounding_box()
    near, far = (box["width"] * at / image.width for at in (MARGIN, MARGIN + 9 * CELL))
    for name, x, y in [
        ("Bottom right", far, far),
        ("Top right", far, near),
        ("Bottom left", near, far),
        ("Top left", near, near),
    ]:
        button(page, f"{name} corner").hover()
        page.mouse.down()
        page.mouse.move(box["x"] + x, box["y"] + y)
        page.mouse.up()
    button(page, "Read").click()
    assert shown_reading(page)[0] == THREE_SOLUTIONS


def test_files_that_cannot_be_read_are_refused_with_their_cause(new_player, picture):
    page = entering(new_player, python=False).page
    for data, cause in [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "export it as a JPEG"),
        (claiming(20_000, 20_000), "limit of 250 megapixels"),
        (b"words", "is no JPEG, PNG or WebP"),
        (saved(drawn()), "could not be loaded"),
    ]:
        offer(page, picture(data))
        expect(page.get_by_role("dialog")).to_contain_text(cause)
        button(page, "Close").click()


def test_a_phone_opens_its_camera_app_and_a_computer_shows_its_camera(new_player):
    phone = entering(new_player, python=False, **PHONE)
    with phone.page.expect_file_chooser() as choosing:
        phone.press("Camera")
    assert choosing.value.element.get_attribute("capture") == "environment"

    laptop = entering(new_player)
    laptop.page.evaluate(
        """async (data) => {
          const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
          const image = await createImageBitmap(new Blob([bytes]));
          const canvas = document.createElement("canvas");
          canvas.width = canvas.height = image.width;
          setInterval(() => canvas.getContext("2d").drawImage(image, 0, 0), 100);
          navigator.mediaDevices.getUserMedia = async () => (window.film = canvas.captureStream());
        }""",
        base64.b64encode(saved(photographed(drawn()))).decode(),
    )
    laptop.press("Camera", "Take picture")
    assert shown_reading(laptop.page)[0] == CLASSIC
    assert not laptop.page.evaluate("film.active")
