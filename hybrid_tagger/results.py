"""Turning a finished run back into sentences."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from hybrid_tagger.lattice.layout import MOST_ADDED, Array
from hybrid_tagger.morphology.lemmas import spell_lemma
from hybrid_tagger.pipeline import Pipeline, Run
from hybrid_tagger.rules.verb_groups import EARLY_LINK, LINK, ROLE, VerbGrammar
from hybrid_tagger.text.sentence import Alternative, Annotation, Sentence, VerbGroup, format_feats


class Results:
    """Makes annotations, and remembers them: most tokens share one with an earlier token."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        tests = pipeline.grammar.tests
        self._pairs = {number: pair for pair, number in tests.numbers.items()}
        self._names = np.array(["", *(value for _, value in self._pairs.values())], object)
        self._link = tests.overlays[LINK]
        # Random factors fold a token's type, reading and set features into one number.
        self._factors = np.random.default_rng(0).integers(1 << 62, size=pipeline.grammar.width)
        self._factors[[*range(MOST_ADDED), self._link, tests.overlays[EARLY_LINK]]] = 0
        self._annotations: dict[int, Annotation] = {}
        self._feats: dict[tuple[int, ...], tuple[str, str]] = {}
        self._deciders = np.fromiter(pipeline.deciders, object, len(pipeline.deciders))

    def annotations(self, run: Run) -> list[Annotation]:
        """Each token's lemma, tags, features and role."""
        tokens, overlay = run.state
        codes = overlay @ self._factors + (tokens["type"].astype(np.int64) << 32) + tokens["row"]
        found: list[Any] = list(map(self._annotations.get, codes.tolist()))
        if None in found:
            new = [at for at, annotation in enumerate(found) if annotation is None]
            rows = run.arrays.rows[tokens["row"][new]][["tag", "bundle", "recipe"]].tolist()
            parts = codes[new].tolist(), tokens["type"][new].tolist(), rows, overlay[new].tolist()
            for at, code, word, row, cells in zip(new, *parts, strict=True):
                if code not in self._annotations:
                    self._annotations[code] = self._annotation(word, *row, cells)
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
        for sentence in given:
            start, end = end, end + len(sentence.words)
            own = annotations[start:end]
            yield Sentence(
                *(sentence.words, sentence.written, sentence.offset, sentence.multiwords, own),
                *(confidences[start:end], deciders[start:end], others[start:end]),
                *(_VerbGroups(verbs, own, links[start:end]), (), sentence.place, sentence.kept),
            )

    def _annotation(
        self, word: int, tag: int, bundle: int, recipe: int, cells: list[int]
    ) -> Annotation:
        vocabulary = self._pipeline.vocabulary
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
                        Alternative(*tagset[tag], round(share, 4)) for tag, share in ranked
                    ]
        return found


class _VerbGroups(Sequence[VerbGroup]):
    """A sentence's verb groups, put together only if someone looks."""

    def __init__(self, verbs: VerbGrammar, words: list[Annotation], links: list[str]) -> None:
        self._parts = verbs, words, links
        self._groups: list[VerbGroup] | None = None

    def _list(self) -> list[VerbGroup]:
        if self._groups is None:
            self._groups = VerbGrammar.groups(*self._parts)
        return self._groups

    def __getitem__(self, index: Any) -> Any:
        return self._list()[index]

    def __len__(self) -> int:
        return len(self._list())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._list() == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self._list(),)

    def __repr__(self) -> str:
        return repr(self._list())
