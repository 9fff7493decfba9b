"""CN2 (Clark and Niblett): an ordered list of rules for each scheme, found by beam search."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hybrid_tagger.engines import Engine, hybrid
from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.learning.questions import Questions
from hybrid_tagger.learning.storage import write_sections
from hybrid_tagger.learning.trees import schemes
from hybrid_tagger.methods.lesson import Lesson
from hybrid_tagger.pack.loader import read_sections
from hybrid_tagger.pipeline import Pipeline

BEAM, MOST_CONDITIONS = 4, 3
#: A rule's tags must differ from those of all the cases left, by a likelihood-ratio test.
SIGNIFICANCE = 0.0001
#: A rule is judged by its precision, as if it had made this many more mistakes, after Laplace.
CAUTION = 5.0


class Complex(NamedTuple):
    """Some conditions, the cases that meet them all as a row of bits, and their count by tag."""

    conditions: tuple[int, ...]
    covered: Array
    counts: Array


def learn(lesson: Lesson, stored: Path) -> None:
    """Learn a list for each scheme that the hand-written rules leave, in the form of `trees`."""
    run, gold = lesson.corpus.run(), lesson.corpus.gold
    run.apply(run.grammar.before)
    questions, names = Questions(run, lesson.window), run.pipeline.pack.tagset.names
    found, lists = list(schemes(run)), []
    for scheme, positions in found:
        conditions = questions.about(positions)
        tags, labels = np.unique(gold[positions], return_inverse=True)
        branches = []
        for rule in ordered_rules(questions.answers(positions, conditions), labels):
            tests, support = [conditions[each] for each in rule.conditions], int(rule.counts.sum())
            branch = {"select": names[tags[rule.counts.argmax()]], "support": support}
            branch["precision"] = round(int(rule.counts.max()) / support, 4)
            branches.append({"if": tests, **branch} if tests else branch)
        lists.append({"scheme": scheme, "branches": branches})
        lesson.progress(len(lists), len(found))
    note = "CN2: an IF, ELSE IF, ELSE list for each ambiguity scheme."
    write_sections(stored, note, {"trees": lists} if lists else {})


def ordered_rules(answers: Array, labels: Array) -> Iterator[Complex]:
    """Rules for cases with these answers and labels. Each covers what the earlier ones left."""
    # Each label's cases fill whole words of bits, so that counting by label is one sum.
    blocks = [np.packbits(answers[labels == each].T, axis=1) for each in range(labels.max() + 1)]
    every = [np.packbits(np.ones((1, size), bool), axis=1) for size in np.bincount(labels)]
    bits, left = (np.hstack(list(map(_as_words, each))) for each in (blocks, every))
    firsts = np.cumsum([0, *(-(-block.shape[1] // 8) for block in blocks[:-1])])
    rest = Complex((), left[0], np.bincount(labels))
    while np.count_nonzero(rest.counts) > 1 and (best := _search(bits, firsts, rest)):
        yield best
        rest = Complex((), rest.covered & ~best.covered, rest.counts - best.counts)
    yield rest


def _as_words(block: Array) -> Array:
    padded = np.pad(block, ((0, 0), (0, -block.shape[1] % 8)))
    return np.ascontiguousarray(padded).view(np.uint64)


def _search(bits: Array, firsts: Array, rest: Complex) -> Complex | None:
    """The most precise significant complex, if there is one."""
    from scipy.special import chdtri, xlogy

    expected = np.maximum(rest.counts, 1e-9) / rest.counts.sum()
    threshold = chdtri(1, SIGNIFICANCE)
    best, to_beat, beam = None, 0.0, [rest]
    for _ in range(MOST_CONDITIONS):
        ones = np.vstack([np.bitwise_count(bits & each.covered) for each in beam])
        counts = np.add.reduceat(ones, firsts, axis=1, dtype=np.int32)
        sizes, hits = counts.sum(axis=1), counts.max(axis=1)
        ratio = 2 * (xlogy(counts, counts / expected).sum(axis=1) - xlogy(sizes, sizes))
        narrower = sizes < np.repeat([each.counts.sum() for each in beam], len(bits))
        quality = hits / (sizes + CAUTION) * (narrower & (ratio > threshold))
        # Specialising can at best shed every mistake, so others are not worth a place in the beam.
        hopeful = quality * (hits / (hits + CAUTION) > max(to_beat, quality.max()))

        def specialised(index: int, beam: list[Complex] = beam, counts: Array = counts) -> Complex:
            parent, condition = beam[index // len(bits)], index % len(bits)
            covered = parent.covered & bits[condition]
            return Complex((*parent.conditions, condition), covered, counts[index])

        if quality.max() > to_beat:
            best, to_beat = specialised(int(quality.argmax())), quality.max()
        ranked = np.unique(hopeful, return_index=True)[1][::-1][:BEAM].tolist()
        if not (beam := [specialised(index) for index in ranked if hopeful[index]]):
            break
    return best


def load(pipeline: Pipeline, stored: Path, backoff: bool = False) -> Engine:
    """The pack with these lists in place of its learned trees, with or without its backoff."""
    pack = pipeline.pack
    trees = [*filter(pack.rank, pack["trees"]), *read_sections(stored).get("trees", ())]
    own = Pipeline(pipeline.analyser, pipeline.model, trees)
    if backoff:
        return hybrid(own, pack.settings.get("backoff", "crf"))
    return Engine(own, lambda run: run.apply_trees(0), rules=True)
