"""Whatever the site and the wheel hold of other people's has its licence in `licences/`.

Each file there starts with a header. `Packages` names the npm packages that it covers, and `Files`
the files of the built package.
"""

import json
import re
import tomllib
from email import message_from_string
from fnmatch import fnmatch
from pathlib import Path

from buildtools.kernel import PAGE_MODULES
from ninefold.serving import built_site

ROOT = Path(__file__).parent.parent
PACKAGE = built_site().parent
TEXTS = [path.read_text(encoding="utf-8") for path in (ROOT / "licences").glob("*.txt")]
HEADERS = [message_from_string(text) for text in TEXTS]

OUR_OWN = [
    *("*.py", "*.pyc", "py.typed", "practice/*.txt"),
    *("photo/credits.txt", "photo/weights.bin"),
    *("site/index.html", "site/icon*", "site/licences.txt", "site/manifest.webmanifest"),
    # Built from our sources, and from the npm packages that the tests below account for.
    *("site/sw.js", "site/assets/*.js", "site/assets/*.css", "site/assets/package-*.zip"),
    *(f"site/assets/{Path(name).stem}-*.wasm" for name in PAGE_MODULES),
]
NEVER_BUNDLED = {"@types/emscripten", "ws"}
"""What Pyodide needs for its types, and under Node."""


def covered(field):
    return [word for header in HEADERS for word in header.get(field, "").split()]


def test_every_file_that_ships_is_ours_or_has_a_licence():
    names = [path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*") if path.is_file()]
    patterns = OUR_OWN + covered("Files")
    assert [name for name in names if not any(fnmatch(name, each) for each in patterns)] == []


def test_every_npm_package_that_the_page_may_bundle_has_its_licence():
    locked = json.loads((ROOT / "web" / "package-lock.json").read_bytes())["packages"]
    shipped = {
        path.rpartition("node_modules/")[2]: package["license"]
        for path, package in locked.items()
        if path and not (package.get("dev") or package.get("devOptional"))
    }
    stated = {
        name: each["Licence"] for each in HEADERS for name in each.get("Packages", "").split()
    }
    assert {name: shipped[name] for name in shipped.keys() - NEVER_BUNDLED} == stated


def test_the_page_imports_no_other_package():
    sources = [path for path in (ROOT / "web" / "src").rglob("*.*") if ".test." not in path.name]
    imports = re.compile(r'(?:\bfrom |\bimport[ (]|\burl\()"(@[\w-]+/[\w.-]+|\w[\w.-]*)[/"?]')
    found = {name for path in sources for name in imports.findall(path.read_text(encoding="utf-8"))}
    assert "preact" in found
    assert {name for name in found if not name.startswith("@engine/")} <= set(covered("Packages"))


def test_the_site_carries_every_text():
    carried = (built_site() / "licences.txt").read_text(encoding="utf-8")
    own = [ROOT / "LICENSE", *PACKAGE.glob("*/credits.txt")]
    assert all(text in carried for text in [*TEXTS, *(path.read_text("utf-8") for path in own)])


def test_the_wheels_metadata_names_every_licence():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    stated = {name for header in HEADERS for name in header["Licence"].split(" AND ")}
    assert set(project["license"].split(" AND ")) == stated
    assert "licences/*.txt" in project["license-files"]
