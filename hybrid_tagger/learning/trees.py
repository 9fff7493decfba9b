"""Learning a decision tree for each ambiguity scheme, as IF, ELSE IF, ELSE lists."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from hybrid_tagger.engines import TRUST
from hybrid_tagger.lattice.layout import FIRST_RULE, Array
from hybrid_tagger.learning.jackknife import Jackknife, Progress
from hybrid_tagger.learning.questions import Condition, Questions
from hybrid_tagger.pipeline import Run
from hybrid_tagger.rules.definitions import Rule
from hybrid_tagger.rules.grammar import UNKNOWN
from hybrid_tagger.rules.layout import UNKNOWN_SCHEME
from hybrid_tagger.rules.program import leaf_reliability
from hybrid_tagger.rules.trees import find_schemes

#: A scheme with fewer tokens gets no tree.
SMALLEST_SCHEME = 12
#: A split must save this many bits over all the tokens that reach it.
LEAST_GAIN = 9.0
#: Neighbouring leaves that agree in their tag, and lie between the same two of these, are merged.
GRADES = sorted(TRUST.values())
#: In adapting, one corrected token counts as this many of those that the tree was learned from.
CORRECTION_WEIGHT = 10

Branch = dict[str, Any]


def schemes(run: Run, smallest: int = SMALLEST_SCHEME) -> Iterator[tuple[list[str], Array]]:
    """Each scheme's tags and its undecided tokens, the largest scheme first."""
    undecided = np.flatnonzero(run.tokens["tag"] < 0)
    hashes = find_schemes(run.arrays, run.state)[undecided]
    values, counts = np.unique(hashes, return_counts=True)
    names = run.pipeline.pack.tagset.names
    for index in np.argsort(-counts, kind="stable")[: np.sum(counts >= smallest)]:
        positions = undecided[hashes == values[index]]
        tags = sorted(names[tag] for tag in run.live_tags(positions[0], long_shots=False))
        yield [UNKNOWN] if values[index] == UNKNOWN_SCHEME else tags, positions


def learn_trees(corpus: Jackknife, progress: Progress) -> list[dict[str, Any]]:
    """The `trees` section, learned from what the hand-written rules leave undecided."""
    run = corpus.run()
    run.apply(run.grammar.before)
    questions, names, found = Questions(run), run.pipeline.pack.tagset.names, list(schemes(run))
    trees, done, total = [], 0, sum(len(positions) for _, positions in found)
    for scheme, positions in found:
        conditions = questions.about(positions)
        answers = questions.answers(positions, conditions)
        branches = learn_branches(conditions, answers, corpus.gold[positions], names.__getitem__)
        trees.append({"scheme": scheme, "branches": branches})
        progress("Growing trees", done := done + len(positions), total)
    return trees


def learn_branches(
    conditions: Sequence[Condition], answers: Array, labels: Array, name: Callable[[int], str]
) -> list[Branch]:
    """Grow one tree on the answers to some conditions. `name` gives a label's `select`."""
    from scipy.sparse import csc_matrix
    from sklearn.tree import DecisionTreeClassifier

    gain = LEAST_GAIN * min(1.0, 0.5 + len(labels) / 4000) / len(labels)
    learner = DecisionTreeClassifier(
        criterion="entropy",
        max_depth=30,
        min_samples_leaf=3,
        min_impurity_decrease=gain,
        random_state=0,
    )
    # Many tags among few tokens make scikit-learn warn that they might be measurements.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        tree = learner.fit(csc_matrix(answers, dtype=np.float32), labels).tree_

    def leaf(node: int) -> Branch:
        shares, support = tree.value[node, 0], int(tree.n_node_samples[node])
        label = name(int(learner.classes_[shares.argmax()]))
        return {"select": label, "support": support, "precision": round(float(shares.max()), 4)}

    def branches(node: int) -> list[Branch]:
        if tree.children_left[node] < 0:
            return [leaf(node)]
        yes, no = branches(tree.children_right[node]), branches(tree.children_left[node])
        if len(yes) == len(no) == 1 and _alike(yes[0], no[0], leaf(node)):
            return [leaf(node)]
        outcome = yes[0] if len(yes) == 1 else {"then": yes}
        return [{"if": [conditions[tree.feature[node]]], **outcome}, *no]

    return branches(0)


def _alike(some: Branch, other: Branch, both: Branch) -> bool:
    grades = [
        np.searchsorted(GRADES, leaf_reliability(leaf["support"], leaf["precision"]))
        for leaf in (some, other, both)
    ]
    return some["select"] == other["select"] and bool(grades[2] >= max(grades[:2]))


def corrected_trees(corpus: Jackknife, trees: Sequence[Any]) -> list[dict[str, Any]]:
    """The pipeline's trees, with each leaf's precision lowered where the corpus contradicts it."""
    run = corpus.run()
    run.apply(run.grammar.before)
    run.apply_trees(0)
    leaves, hits = run.tokens["decider"] - FIRST_RULE, run.tokens["tag"] == corpus.gold
    return reweighed(trees, run.grammar.rules, leaves, hits)


def reweighed(
    trees: Sequence[Any], rules: Sequence[Rule], leaves: Array, are_right: Array
) -> list[dict[str, Any]]:
    """Trees whose leaves also count some more tokens. `leaves` has each one's rule, if any."""
    reached = np.bincount(leaves[leaves >= 0], minlength=len(rules))
    right = np.bincount(leaves[(leaves >= 0) & are_right], minlength=len(rules))
    numbers = {id(rule.source): number for number, rule in enumerate(rules)}

    def corrected(branch: Branch) -> Branch:
        if "then" in branch:
            return {**branch, "then": list(map(corrected, branch["then"]))}
        number, support = numbers[id(branch)], branch.get("support", 1)
        more, hits = CORRECTION_WEIGHT * int(reached[number]), CORRECTION_WEIGHT * right[number]
        precision = (support * branch.get("precision", 1) + hits) / max(1, support + more)
        return {**branch, "support": support + more, "precision": round(float(precision), 4)}

    return [{**tree, "branches": list(map(corrected, tree["branches"]))} for tree in trees]


def measure_rules(corpus: Jackknife) -> dict[str, float]:
    """How often the lexicon and each hand-written rule are right, where they decide."""
    run = corpus.run()
    run.apply(run.grammar.before)
    decided = run.tokens["tag"] >= 0
    deciders, right = run.tokens["decider"][decided], (run.tokens["tag"] == corpus.gold)[decided]
    totals: dict[str, Array] = {}
    for number in np.unique(deciders):
        own = totals.setdefault(str(run.pipeline.deciders[number]), np.array([4.8, 5.0]))
        own += right[deciders == number].sum(), np.sum(deciders == number)
    return {name: round(hits / total, 4) for name, (hits, total) in sorted(totals.items())}
