"""The built site: where it is, and copying it out for a static host."""

import shutil
from pathlib import Path

from ninefold.errors import NinefoldError

SITE = Path(__file__).resolve().parent.parent / "site"

_ENTRY_POINTS = ("index.html", "sw.js")


def built_site() -> Path:
    """The folder that the build filled."""
    if not (SITE / "index.html").is_file():
        raise NinefoldError(
            "this copy of Ninefold has no game in it; in a checkout, run python -m buildtools.site"
        )
    return SITE


def write_site(site: Path, folder: Path) -> None:
    """Copy the site into a folder that is new or empty, or over an earlier copy. Deletes nothing.

    The entry points go last, so a visitor during the copy gets one whole version or the other.
    """
    page = folder / "index.html"
    if folder.exists() and not folder.is_dir():
        raise NinefoldError(f"{folder} is a file; name a folder")
    if folder.resolve().is_relative_to(site.resolve()):
        raise NinefoldError(f"{folder} is inside the installed site; name another folder")
    ours = page.is_file() and b"<title>Ninefold</title>" in page.read_bytes()
    taken = [path.name for path in site.iterdir() if (folder / path.name).exists()]
    if taken and not ours:
        raise NinefoldError(
            f"{folder} already has {min(taken)}, and is not a Ninefold site; name another folder"
        )
    files = (path.relative_to(site) for path in site.rglob("*") if path.is_file())
    for file in sorted(files, key=lambda file: (str(file) in _ENTRY_POINTS, file)):
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        _replace(folder / file, site / file)


def _replace(old: Path, new: Path) -> None:
    """Copy beside the old file and rename, so that a failure leaves that one whole."""
    draft = old.with_name(f".{old.name}.draft")
    try:
        shutil.copyfile(new, draft)
        draft.replace(old)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(old)) from None
    finally:
        draft.unlink(missing_ok=True)
