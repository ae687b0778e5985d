"""Chains in Eureka notation: ``=`` is a strong link and ``-`` a weak one."""

from collections.abc import Mapping, Sequence

from ninefold.techniques.bits import CandidateSet
from ninefold.techniques.machinery.graph import Chain
from ninefold.techniques.machinery.links import Strong
from ninefold.techniques.machinery.trials import Forced, Narrowed, Refutation
from ninefold.techniques.model.shorthand import Shorthand


def chains(several: Sequence[Chain], closed: bool, short: Shorthand) -> str:
    ending = ["loop"] if closed else []
    return "; ".join(" - ".join([*_links(chain, short), *ending]) for chain in several)


def branches(cases: Mapping[CandidateSet, Chain], short: Shorthand) -> str:
    return " || ".join(
        " - ".join([short.node(case), *_links(chain, short)]) for case, chain in cases.items()
    )


def nets(refutations: Sequence[Refutation], short: Shorthand) -> str:
    """Eureka has no form for a net, so this lists what each supposition forces, as players do."""
    return " || ".join(_net(refutation, short) for refutation in refutations)


def _links(chain: Chain, short: Shorthand) -> list[str]:
    return [_link(link, short) for link in chain]


def _link(link: Strong, short: Shorthand) -> str:
    if link.unit or link.cage:
        return f"{short.node(link.off)} = {short.node(link.on)}"
    return f"({short.digits(link.off)}={short.digits(link.on)}){short.cells(link.cells)}"


def _net(refutation: Refutation, short: Shorthand) -> str:
    facts = [short.result(1 << refutation.assumed, 0)]
    for forced in refutation.forced:
        if isinstance(forced, Forced):
            facts.append(short.result(1 << forced.candidate, 0))
        elif isinstance(forced, Narrowed):
            facts.append(short.result(0, forced.removes))
        else:
            facts.append(short.result(0, forced._removes))
    candidates, unit = refutation.requirement
    if refutation.cases:
        facts.append(f"[{nets(refutation.cases, short)}]")
    elif unit:
        facts.append(f"no {short.digits(candidates)} in {short.units([unit])}")
    else:
        facts.append(f"{short.places(candidates)} empty")
    return " -> ".join(facts)
