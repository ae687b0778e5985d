from random import Random

import pytest

from ninefold import Grid, Proof, generate, prove
from ninefold.geometry import Candidate
from ninefold.proof.checking.checker import check
from ninefold.proof.checking.live import Ending, LiveProof
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import ProofStep
from tests.puzzles import CLASSIC


def agrees_with_the_checker(live):
    verdict = check(live.proof())
    reasons = sorted(live.finding(node).judgement.reason for node in live.wrong)
    assert reasons == sorted(error.reason for error in verdict.errors)
    assert live.conclusion() == verdict.conclusion
    assert len(live.leaves[Ending.OPEN]) == verdict.open_branches


def with_descendants(live, top):
    reached = {top}
    for node, step in sorted(live.steps.items()):
        if reached.intersection(step.parents):
            reached.add(node)
    return reached


@pytest.mark.parametrize("seed", range(6))
def test_after_any_edit_and_its_undoing_it_says_what_the_checker_says(seed):
    rng, proof = Random(seed), prove(generate("expert", seed=seed))
    live = LiveProof(Proof(proof.givens))
    live.edit([], dict(enumerate(proof.steps, 1)))
    for _ in range(15):
        node, fresh = rng.choice(list(live.steps)), len(proof.steps) + 1
        step, other = live.steps[node], Candidate(rng.randrange(81), rng.randint(1, 9))
        removed, added = rng.choice(
            [
                ({node}, {node: step._replace(changes=(other,))}),
                ({node}, {node: step._replace(rule=rng.choice(list(Rule)[:-1]))}),
                (with_descendants(live, node), {}),
                (set(), {fresh: ProofStep(tuple(rng.sample(list(live.steps), 2)), Rule.MERGE)}),
            ]
        )
        before = {each: live.steps[each] for each in removed}
        live.edit(removed, added)
        agrees_with_the_checker(live)
        live.edit(added, before)
        assert live.conclusion() == "unique"


def test_a_step_added_at_a_leaf_disturbs_nothing_else():
    steps = prove(CLASSIC).steps
    live = LiveProof(Proof(Grid(CLASSIC)))
    live.edit([], dict(enumerate(steps[:-1], 1)))
    assert live.edit([], {51: steps[-1]}) == {50, 51}
