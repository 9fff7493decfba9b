"""The learned trees, in plain words."""

from collections.abc import Iterator, Sequence
from typing import Any

from hybrid_tagger.engines import TRUST
from hybrid_tagger.explaining.model import Branch, Tree
from hybrid_tagger.explaining.wording import question
from hybrid_tagger.pack.yaml_nodes import place_of
from hybrid_tagger.rules.program import leaf_reliability
from hybrid_tagger.tagger import Tagger


def scheme_trees(tagger: Tagger) -> dict[str, Tree]:
    """Each scheme's tree by its name, such as `ADP+PSP-CCONJ+CC`, those with most support first."""
    least = TRUST.get(backoff_of(tagger), 0)
    trees: dict[str, Tree] = {}
    for tree in tagger.pack["trees"]:
        name, branches = "-".join(tree["scheme"]), _branches(tree["branches"], least)
        supports = [leaf.support or 0 for leaf in _leaves(branches)]
        trees.setdefault(name, Tree(name, place(tree), len(supports), sum(supports), branches))
    return dict(sorted(trees.items(), key=lambda pair: -pair[1].support))


def backoff_of(tagger: Tagger) -> str:
    """`crf`, `hmm`, or the name of an engine that uses neither."""
    if tagger.engine == "hybrid":
        return tagger.pack.settings.get("backoff", "crf")
    return tagger.engine.removeprefix("hybrid-")


def place(item: object) -> str:
    """The file and line of a YAML item, or an empty string."""
    return str(place_of(item) or "")


def _branches(items: Sequence[Any], least: float) -> tuple[Branch, ...]:
    def branch(item: Any) -> Branch:
        asked = question(item.get("if", ()))
        if "then" in item:
            return Branch(asked, place(item), branches=_branches(item["then"], least))
        support, precision = item.get("support"), item.get("precision")
        trusted = leaf_reliability(support, item.get("precision", 1)) >= least
        return Branch(asked, place(item), str(item["select"]), support, precision, trusted)

    return tuple(map(branch, items))


def _leaves(branches: Sequence[Branch]) -> Iterator[Branch]:
    for branch in branches:
        yield from [branch] if branch.tag else _leaves(branch.branches)
