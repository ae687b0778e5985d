import pytest

from ninefold import UnreadableError
from ninefold.proof.model.rules import Rule, rules_named


@pytest.mark.parametrize("rule", list(Rule), ids=str)
def test_a_rule_answers_to_its_id_and_its_name_however_written(rule):
    for name in (rule, rule.id, rule.id.lower(), rule.title, rule.title.replace(" ", "_")):
        assert rules_named([name]) == {rule}
    assert Rule(rule.id) is rule
    assert rule.summary.endswith(".") and "None" not in rule.summary


def test_a_name_without_its_unit_means_all_three():
    assert {rule.unit_kind for rule in rules_named("no cell for number")} == {
        "row",
        "column",
        "box",
    }


def test_an_unknown_rule_is_refused_with_the_known_ones():
    with pytest.raises(UnreadableError, match=r"'guess' is not a rule.*last-cell-for-number"):
        rules_named("direct, guess")
