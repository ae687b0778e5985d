import pytest

from ninefold import Variant
from ninefold.variant import RULE_NAMES
from ninefold.variant.sentences import kind_name, rule_sentences, rules_line


@pytest.mark.parametrize("child", [False, True])
def test_every_rule_has_a_sentence_of_its_own(child):
    names = [name for name in RULE_NAMES if name not in ("jigsaw", "killer")]
    variant = Variant(9, names, cages=[([0, 1], 3)], extra=[range(1, 10)])
    sentences = rule_sentences(variant, child=child)
    assert set(sentences) == {"basic", "extra", "killer", *names}
    assert len(set(sentences.values())) == len(sentences)


@pytest.mark.parametrize(
    ("variant", "words"),
    [
        (Variant(16), "holds 1 to 9 and A to G once"),
        (Variant(16, symbols="0123456789ABCDEF"), "holds 0 to 9 and A to F once"),
        (Variant(11), "Each row and column holds 1 to 9, A and B once"),
        (Variant(4, symbols="WORD"), "holds D, O, R and W once"),
        (Variant(4, pieces="aaabacbbccdbcddd"), "outlined piece"),
        (Variant(4, cages=[([0, 1], None)]), "in a cage differ."),
        (Variant(4, cages=[([0, 1], None), ([2, 3], 3)]), "its total if it has one."),
        (Variant(4, cages=[([0, 1], 3)], symbols="WORD"), "W O R D count as 1 to 4"),
    ],
)
def test_the_rules_fit_the_puzzle(variant, words):
    assert words in rules_line(variant)


def test_a_kind_is_named_whatever_its_cages():
    assert kind_name(Variant(6, "diagonal", cages=[([0, 1], 3)])) == "6x6 diagonal, Killer"
