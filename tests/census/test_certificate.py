import json
from pathlib import Path

import pytest

from ninefold import UnreadableError, prove
from ninefold.census import take_census
from ninefold.census.certificate import audit, certificate_of
from tests.puzzles import CLASSIC_SOLVED, IMPOSSIBLE

FIRST_VERSION = Path(__file__).with_name("certificate-v1.json")


@pytest.fixture
def faults_after(tmp_path):
    def faults(damage):
        document = json.loads(FIRST_VERSION.read_text())
        damage(document, document["classes"])
        (file := tmp_path / "damaged.json").write_text(json.dumps(document))
        return audit(file)[1]

    return faults


def test_a_certificate_of_the_first_version_still_opens():
    census, faults = audit(FIRST_VERSION)
    assert (census.entries, census.grids, faults) == (2, 255_150, [])


def test_the_certificate_for_five_entries_proves_the_census(tmp_path):
    census = take_census(5)
    (file := tmp_path / "five.json").write_text(certificate_of(census))
    assert audit(file) == (census, [])
    assert sum("proof" in claim for claim in json.loads(file.read_text())["classes"]) == 3


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"size": 1}, "its size is"),
        ({"completion": CLASSIC_SOLVED}, "does not keep its entries"),
        ({"completion": "12" + "." * 79}, "not a solved grid"),
        ({"grid": "11" + "." * 79}, "not a clash-free grid"),
        ({"grid": CLASSIC_SOLVED}, "not a clash-free grid of 2 entries"),
        ({"proof": IMPOSSIBLE}, "about another grid"),
        ({"proof": "12" + "." * 79}, "its proof falls short"),
    ],
)
def test_false_evidence_is_named(faults_after, change, fault):
    if "proof" in change:
        change = {"proof": prove(change["proof"]).to_xml()}
    first, *_ = faults_after(lambda _, classes: classes[0].update(change))
    assert first.startswith("class 1: ")
    assert fault in first


def test_a_class_left_out_or_listed_twice_is_a_fault(faults_after):
    assert "of 255,150 grids" in faults_after(lambda _, classes: classes.pop())[0]
    twice = faults_after(lambda _, classes: classes.append(classes[0]))
    assert twice == ["class 8: a symmetry maps it to an earlier class"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "needs a newer Ninefold"),
        ({"format": "other"}, "not a census certificate"),
        ({"entries": 40}, "up to 5 entries"),
        ({"classes": [7]}, "class 1: 'grid' is missing"),
    ],
)
def test_a_malformed_certificate_is_refused_with_the_cause(faults_after, change, cause):
    with pytest.raises(UnreadableError, match=cause):
        faults_after(lambda document, _: document.update(change))


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\xff", b"[" * 100_000])
def test_what_is_not_json_is_refused(tmp_path, content):
    (file := tmp_path / "junk").write_bytes(content)
    with pytest.raises(UnreadableError, match="is not JSON"):
        audit(file)
