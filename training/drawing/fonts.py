"""The openly licensed fonts that digits are drawn in, unpacked from Debian's packages."""

import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Mask = NDArray[np.uint8]
"""A shape: 255 where there is ink."""

FOLDER = Path(__file__).resolve().parents[2] / "build" / "fonts"

PRINTED = (
    *("adf-gillius", "adf-universalis", "b612", "cabin", "cantarell", "comfortaa"),
    *("crosextra-carlito", "dejavu-core", "dosis", "ebgaramond", "firacode", "go", "inter"),
    *("jura", "lato", "league-spartan", "liberation2", "linuxlibertine", "oldstandard"),
    *("open-sans", "play", "quicksand", "roboto-slab", "roboto-unhinted", "sil-andika"),
    *("tuffy", "urw-base35", "vollkorn"),
)
HANDWRITTEN = (
    *("breip", "bwht", "comic-neue", "dkg-handwriting", "humor-sans", "rufscript"),
    *("tlwg-purisa-ttf", "yusei-magic"),
)
# Kept out of training, for the benchmark.
UNSEEN_HANDWRITTEN = ("sjfonts", "tomsontalks")

# Faces in those packages whose digits are symbols, ornaments or hairlines.
_LEFT_OUT = ("d050000l", "symbol", "z003", "initials", "_i.", "_k.", "hairline", "thin", "math")
_SIZE = 64


@dataclass(frozen=True)
class Face:
    """A font's digits 0 to 9, each trimmed to its ink."""

    digits: list[Mask]
    height: float
    weight: float
    """The thickness of a stroke, as a share of the height."""
    slanted: bool


def families(packages: Iterable[str]) -> list[list[Face]]:
    """The faces of each package, which is downloaded the first time."""
    return [[_face(file) for file in _files(package)] for package in packages]


def regular_and_bold(package: str) -> tuple[Path, Path]:
    """The files of a package's plainest face, and of its bold one."""
    files = sorted(_files(package), key=lambda file: len(file.name))
    styles = [(ImageFont.truetype(file).getname()[1], file) for file in files]
    regular = next(file for style, file in styles if style in ("Regular", "Book", "Medium"))
    return regular, next(file for style, file in styles if style == "Bold")


def trim(mask: Mask) -> Mask:
    """The mask without its empty margins."""
    left, top, width, height = cv2.boundingRect(mask)
    return mask[top : top + height, left : left + width]


def _files(package: str) -> list[Path]:
    folder = FOLDER / package
    if not folder.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run(["apt-get", "download", f"fonts-{package}"], cwd=scratch, check=True)
            subprocess.run(["dpkg-deb", "-x", *Path(scratch).glob("*.deb"), folder], check=True)
    files = sorted(file for file in folder.rglob("*.[ot]tf") if not file.is_symlink())
    return [file for file in files if not any(word in file.name.lower() for word in _LEFT_OUT)]


def _face(file: Path) -> Face:
    font = ImageFont.truetype(file, _SIZE, layout_engine=ImageFont.Layout.BASIC)
    digits = []
    for digit in "0123456789":
        image = Image.new("L", (2 * _SIZE, 2 * _SIZE))
        ImageDraw.Draw(image).text((_SIZE, _SIZE), digit, 255, font, anchor="mm")
        digits.append(trim(np.array(image)))
    height = float(np.median([len(mask) for mask in digits]))
    # A stroke has two edges, so its thickness is twice its area over its outline.
    area = sum(float(mask.sum()) for mask in digits)
    slopes = (np.gradient(np.pad(mask, 1).astype(float)) for mask in digits)
    outline = sum(float(np.hypot(*slope).sum()) for slope in slopes)
    style = (font.getname()[1] or "").lower()
    return Face(digits, height, 2 * area / outline / height, "ital" in style or "obl" in style)
