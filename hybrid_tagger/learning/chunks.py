"""Learning what a chunk grammar leaves in doubt, from a corpus that has chunks."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from hybrid_tagger.chunking import backoff
from hybrid_tagger.chunking.chunker import FOLDER, TREES, Chunker, heads_of
from hybrid_tagger.chunking.grammar import BOUNDARIES, CONTINUES, OUTSIDE, PHRASES, STARTS
from hybrid_tagger.decoding import templates
from hybrid_tagger.decoding.linear import list_features
from hybrid_tagger.decoding.model import Model
from hybrid_tagger.engines import Engine, by_hmm
from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.learning.jackknife import Jackknife, Progress
from hybrid_tagger.learning.linear import Schedule, fit, quantised
from hybrid_tagger.learning.questions import Condition, Questions
from hybrid_tagger.learning.statistics import ADAPTING
from hybrid_tagger.learning.storage import write_sections
from hybrid_tagger.learning.trees import SMALLEST_SCHEME, learn_branches, reweighed
from hybrid_tagger.pack.model_file import MODEL, write_model
from hybrid_tagger.pack.tagset import Tag
from hybrid_tagger.pipeline import Run
from hybrid_tagger.text.sentence import Sentence

SCHEDULE = Schedule(8, 0.05, 0.3, 0.3, 0.95)
#: A tree is grown on at most this many of its entry's tokens.
SAMPLE = 12_000


def induce_grammar(sentences: Sequence[Sentence]) -> dict[str, Any]:
    """A grammar that doubts everything. Tags that are oftener heads come first in `phrases`."""
    words, heads = Counter[str](), Counter[tuple[str, str]]()
    for sentence in filter(lambda each: each.chunks, sentences):
        tags = [str(Tag(each.upos, each.xpos)) for each in sentence.annotations]
        words.update(tags)
        heads.update((tags[chunk.head], chunk.label) for chunk in sentence.chunks)
    labels = dict(pair for pair, _ in reversed(heads.most_common()))
    ranked = sorted(labels, key=lambda tag: -heads[tag, labels[tag]] / (words[tag] + 2))

    def entry(tag: str, **answer: str) -> dict[str, Any]:
        return {"id": tag, "target": {"tag": tag}, **answer, "doubtful": True}

    return {
        BOUNDARIES: [entry(tag, chunk=STARTS) for tag, _ in words.most_common()],
        PHRASES: [entry(tag, label=labels[tag]) for tag in ranked],
    }


def learn_chunker(corpus: Jackknife, model: Model, learned: Path, progress: Progress) -> None:
    """Write a tree for each doubtful entry, and the backoff, into a pack's `learned` folder.

    A chunker that is already there is adapted, as the tagger's trees and backoff are.
    """
    run, folder = _tagged(corpus, model), learned / FOLDER
    chunker = Chunker(run.pipeline)
    labels, starts, chunked = _stated(corpus.sentences)
    header = {section: dict(chunker.settings[section]) for section in chunker.models}
    arrays = {section: each.weights for section, each in chunker.models.items()}
    questions, trees = Questions(run), []
    for section, listed in chunker.lists.items():
        entries = listed.fitting(run.state)
        if section == BOUNDARIES:
            at = np.flatnonzero(run.tokens["start"] != np.arange(len(starts)))
            answers, known = np.where(starts, STARTS, CONTINUES), None
        else:
            at, answers, known = heads_of(entries, np.flatnonzero(starts)), labels, starts
        at = at[chunked[at] & listed.doubtful[entries[at]]]
        right = np.array(list(map(listed.number, answers[at].tolist())), int)
        leaves = listed.leaves(run.state, at, entries[at])
        old = [tree for tree in chunker.trees if tree["scheme"][0] == section]
        hits = listed.program.code.rules["tag"][leaves] == right
        trees += reweighed(old, listed.program.rules, leaves, hits)
        for entry in np.unique(entries[at][listed.trees[entries[at]] < 0]):
            own = np.flatnonzero(entries[at] == entry)
            if len(own := own[:: -(-len(own) // SAMPLE)]) >= SMALLEST_SCHEME:
                conditions = [*_about_choices(run, at[own]), *questions.about(at[own])]
                found = questions.answers(at[own], conditions)
                branches = learn_branches(conditions, found, right[own], listed.labels.__getitem__)
                trees.append({"scheme": listed.schemes[entry], "branches": branches})
        if len(at):
            settings = header.setdefault(section, _new_settings(section, len(at)))
            settings["labels"] = listed.labels
            facts = chunker.facts(section, run.state, entries, known)
            choices = backoff.lay_out(run.arrays, run.state, facts, at, len(listed.labels))
            report = partial(progress, f"Learning the chunks' {section}")
            arrays[section] = _fit(settings, arrays.get(section), choices, right, report)
    folder.mkdir(exist_ok=True)
    folder.chmod(0o755)
    note = "A decision tree for each doubtful entry of the chunk grammar."
    write_sections(folder / TREES, note, {"chunk_trees": trees} if trees else {})
    write_model(folder / MODEL, header, arrays)


def _tagged(corpus: Jackknife, model: Model) -> Run:
    """The corpus with predicted tags, so that the chunker learns how far to trust them.

    They are the HMM's, since the CRF makes too few mistakes on the corpus that it was trained on.
    """
    run, pipeline = corpus.run(), corpus.pipeline
    engine, before, pipeline.model = Engine(pipeline, by_hmm, rules=True), pipeline.model, model
    engine.tag(run)
    engine.complete(run)
    pipeline.model = before
    return run


def _stated(sentences: Sequence[Sentence]) -> tuple[Array, Array, Array]:
    """For each token: its chunk's label, whether it starts one, and if its sentence has any."""
    labels, starts, chunked = [], [], []
    for sentence in sentences:
        own, first = [OUTSIDE] * len(sentence), [True] * len(sentence)
        for label, start, end, _ in sentence.chunks:
            own[start:end] = [label] * (end - start)
            first[start + 1 : end] = [False] * (end - start - 1)
        labels += own
        starts += first
        chunked += [bool(sentence.chunks)] * len(sentence)
    return np.array(labels), np.array(starts), np.array(chunked)


def _about_choices(run: Run, positions: Array) -> Iterator[Condition]:
    """Questions on the tags and features that were chosen at and beside some tokens."""
    vocabulary = run.pipeline.vocabulary
    for at in (-1, 0, 1):
        tokens = run.tokens.take(positions + at, mode="clip")
        tags = [vocabulary.pack.tagset[tag] for tag in np.unique(tokens["tag"]).tolist()]
        names = dict.fromkeys([*(tag.coarse for tag in tags), *map(str, tags)])
        yield from ({"at": at, "tag": [name]} for name in names)
        bundles = np.unique(run.arrays.rows["bundle"][tokens["row"]]).tolist()
        pairs = {pair for each in bundles for pair in vocabulary.bundles[each].feats}
        for name, value in sorted(pairs & vocabulary.values.keys()):
            yield {"at": at, "feats": {name: [value]}}


def _new_settings(section: str, cases: int) -> dict[str, Any]:
    names = templates.listed(backoff.TEMPLATES[section])
    return {"templates": names, "bits": min(20, cases.bit_length() + 5), "scale": 1}


def _fit(
    settings: dict[str, Any],
    old: Array | None,
    choices: backoff.Choices,
    right: Array,
    progress: Callable[[int, int], None],
) -> Array:
    """Learn the backoff's weights, going on from any old ones, and set their `scale`."""
    units = np.zeros((1 << settings["bits"]) + len(settings["labels"]) + 1, np.int8)
    if old is not None:
        units[: len(old)] = old
    features = list_features(*choices, backoff.linear_model(settings, units))
    positions, candidates = choices.trellis
    wanted = np.zeros(len(positions), int)
    wanted[positions["token"] >= 0] = right
    marks = candidates["tag"] == wanted[candidates["position"]]
    start = units * np.float32(settings["scale"]), np.zeros((1, 1), np.float32)
    schedule = SCHEDULE if old is None else ADAPTING
    weights, _ = fit(choices.trellis, features, marks, start, schedule, progress)
    units, settings["scale"] = quantised(weights)
    return units
