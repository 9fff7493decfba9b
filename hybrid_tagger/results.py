"""Turning a finished run back into sentences."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from typing import Any

import numpy as np

from hybrid_tagger.chunking.chunker import Chunker
from hybrid_tagger.lattice.layout import (
    FIRST_ADDED,
    FIRST_ROW,
    MOST_ADDED,
    READINGS,
    Array,
    Tokens,
    text_hash,
)
from hybrid_tagger.lattice.vocabulary import grown
from hybrid_tagger.morphology.lemmas import spell_lemma
from hybrid_tagger.morphology.parses import SAME
from hybrid_tagger.pipeline import Pipeline, Run
from hybrid_tagger.rules.verb_groups import EARLY_LINK, LINK, ROLE
from hybrid_tagger.text.lazy import Lazy
from hybrid_tagger.text.sentence import Alternative, Annotation, Chunk, Sentence, format_feats


class Results:
    """Makes annotations, and remembers them: most tokens share one with an earlier token."""

    def __init__(self, pipeline: Pipeline, lock: AbstractContextManager[Any]) -> None:
        self._pipeline, self._lock = pipeline, lock
        tests = pipeline.grammar.tests
        self._pairs = {number: pair for pair, number in tests.numbers.items()}
        self._names = np.array(["", *(value for _, value in self._pairs.values())], object)
        self._link = tests.overlays[LINK]
        # These factors fold a token's type, reading and set features into one number.
        self._factors = np.array([text_hash("x" * n) for n in range(pipeline.grammar.width)])
        self._factors[[*range(MOST_ADDED), self._link, tests.overlays[EARLY_LINK]]] = 0
        self._coarse = [tag.coarse for tag in pipeline.pack.tagset]
        self._classes = np.unique(self._coarse, return_inverse=True)[1]
        self._usual, self._usual_pairs, self._paired = np.zeros(0, int), np.zeros(0, object), 0
        self._annotations: dict[int, Annotation] = {}
        self._feats: dict[tuple[int, ...], tuple[str, str]] = {}
        self._deciders = np.fromiter(pipeline.deciders, object, len(pipeline.deciders))

    def pairs(self, run: Run) -> list[tuple[str, str]]:
        """Each word with its UPOS. A type's pair with its usual tag is made once, and shared."""
        words, types, tags = self._pipeline.vocabulary.words, run.tokens["type"], run.tokens["tag"]
        if len(types) < 100:
            return list(zip(run.words, map(self._coarse.__getitem__, tags.tolist()), strict=True))
        if new := words[self._paired :]:
            usual = run.arrays.rows["tag"][run.arrays.facts[self._paired : len(words), FIRST_ROW]]
            made = zip(new, map(self._coarse.__getitem__, usual.tolist()), strict=True)
            self._usual = grown(self._usual, self._paired, usual)
            self._usual_pairs = grown(self._usual_pairs, self._paired, np.fromiter(made, object))
            self._paired = len(words)
        pairs = self._usual_pairs.take(types).tolist()
        others = np.flatnonzero(self._classes[self._usual[types]] != self._classes[tags])
        for at, tag in zip(others.tolist(), tags[others].tolist(), strict=True):
            pairs[at] = run.words[at], self._coarse[tag]
        return pairs

    def annotations(self, run: Run) -> list[Annotation]:
        """Each token's lemma, tags, features and role."""
        tokens, overlay = run.state
        codes = overlay @ self._factors + (tokens["type"].astype(np.int64) << 32) + tokens["row"]
        found: list[Any] = list(map(self._annotations.get, codes.tolist()))
        if None in found:
            new = [at for at, annotation in enumerate(found) if annotation is None]
            rows = run.arrays.rows[tokens["row"][new]][["tag", "bundle", "recipe"]].tolist()
            for index in np.flatnonzero(tokens["live"][new] >> FIRST_ADDED).tolist():
                rows[index] = self._filled_in(run, new[index], *rows[index])
            parts = codes[new].tolist(), tokens["type"][new].tolist(), rows, overlay[new].tolist()
            for at, code, word, row, cells in zip(new, *parts, strict=True):
                if code not in self._annotations:
                    self._annotations[code] = self._annotation(word, row, cells)
                found[at] = self._annotations[code]
        return found

    def sentences(
        self, run: Run, given: Sequence[Sentence], alternatives: bool = False
    ) -> Iterator[Sentence]:
        """Copies of the run's sentences, with all that was found."""
        annotations = self.annotations(run)
        confidences = run.confidences().astype(float).round(4).tolist()
        deciders = self._deciders[run.tokens["decider"]].tolist()
        links = self._names[run.state.overlay[:, self._link]].tolist()
        others = self._alternatives(run, annotations, confidences) if alternatives else []
        verbs, end = self._pipeline.grammar.verbs, 0
        chunked = Lazy(self._chunks, run.state, run.lengths)
        can_chunk = bool(self._pipeline.pack["phrases"])
        for number, sentence in enumerate(given):
            start, end = end, end + len(sentence.words)
            own = annotations[start:end]
            yield Sentence(
                sentence.words,
                sentence.written,
                sentence.offset,
                sentence.multiwords,
                own,
                confidences[start:end],
                deciders[start:end],
                others[start:end],
                Lazy(verbs.groups, own, links[start:end]),
                Lazy(chunked.__getitem__, number) if can_chunk else (),
                place=sentence.place,
                kept=sentence.kept,
            )

    @cached_property
    def _chunker(self) -> Chunker:
        return Chunker(self._pipeline)

    def _chunks(self, state: Tokens, lengths: list[int]) -> list[list[Chunk]]:
        with self._lock:
            return self._chunker.chunks(state, lengths)

    def _filled_in(self, run: Run, at: int, tag: int, bundle: int, recipe: int) -> tuple[int, ...]:
        """A reading that was added as a bare tag takes after the word's first of the same UPOS."""
        vocabulary = self._pipeline.vocabulary
        if vocabulary.recipes[recipe] == SAME and not vocabulary.bundles[bundle].feats:
            own = run.rows(at, int(run.arrays.facts[run.tokens["type"][at], READINGS]))
            for other, *reading in run.arrays.rows[own][["tag", "bundle", "recipe"]].tolist():
                if self._coarse[other] == self._coarse[tag]:
                    return tag, *reading
        return tag, bundle, recipe

    def _annotation(self, word: int, row: tuple[int, ...], cells: list[int]) -> Annotation:
        vocabulary, (tag, bundle, recipe) = self._pipeline.vocabulary, row
        if (key := (bundle, *cells[MOST_ADDED:])) not in self._feats:
            feats = dict(vocabulary.bundles[bundle].feats)
            feats.update(self._pairs[cell] for cell in cells[MOST_ADDED:] if cell)
            role, _, _ = (feats.pop(name, "") for name in (ROLE, LINK, EARLY_LINK))
            self._feats[key] = format_feats(feats), role
        written, lookup = vocabulary.words[word], vocabulary.keys[word]
        lemma = spell_lemma(vocabulary.analyser, written, lookup, vocabulary.recipes[recipe], tag)
        return Annotation(lemma, *vocabulary.pack.tagset[tag], *self._feats[key])

    def _alternatives(
        self, run: Run, annotations: list[Annotation], confidences: list[float]
    ) -> list[list[Alternative]]:
        pairs = zip(annotations, confidences, strict=True)
        found = [[Alternative(each.upos, each.xpos, confidence)] for each, confidence in pairs]
        if run.choices is not None:
            tagset, (positions, candidates) = self._pipeline.pack.tagset, run.choices
            tags: Array = run.tokens["tag"]
            scored = candidates[["tag", "marginal"]].tolist()
            for at, first, count, best in positions[positions["count"] > 1].tolist():
                # A later rule may have overruled the backoff.
                if tags[at] == scored[best][0]:
                    ranked = sorted(scored[first : first + count], key=lambda pair: -pair[1])
                    found[at] = [
                        Alternative._make((*tagset[tag], round(p, 4))) for tag, p in ranked
                    ]
        return found
