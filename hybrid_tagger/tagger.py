"""The tagger: text or words in, tagged sentences out."""

import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, TypeVar

from hybrid_tagger.decoding.model import Model
from hybrid_tagger.engines import DEFAULT, Engine, make_engine
from hybrid_tagger.morphology.analyser import Analyser
from hybrid_tagger.morphology.glossing import Reading, word_readings
from hybrid_tagger.pack.loader import Pack, read_pack
from hybrid_tagger.pipeline import Pipeline, Run
from hybrid_tagger.results import Results
from hybrid_tagger.text.memo import collector_paused
from hybrid_tagger.text.sentence import Annotation, Decider, Sentence, Sentences
from hybrid_tagger.text.splitting import Splitter
from hybrid_tagger.text.tokeniser import Tokeniser

#: Sentences are tagged about this many words at a time. No result depends on it.
WINDOW = 8000

Item = TypeVar("Item", bound=Sequence[Any])


def load(pack: str | os.PathLike[str] = "hi", engine: str | None = None) -> "Tagger":
    """Load a bundled pack, such as `hi`, or a pack's folder."""
    with collector_paused():
        return Tagger(read_pack(pack), engine)


class _Shared:
    """What the engines of one pack have in common. It is renewed when it has grown large."""

    def __init__(self, pack: Pack) -> None:
        self.lock = threading.RLock()
        self.analyser = Analyser(pack)
        self._model = Model.of(pack)
        self._renew()

    def _renew(self) -> None:
        # The old pipeline goes before the new one is made, or memory would have to hold both.
        self._pipeline: Pipeline | None = None
        self._engines: dict[str, Engine] = {}
        self._results: dict[Pipeline, Results] = {}

    def engine(self, name: str) -> Engine:
        if name in self._engines and self._engines[name].pipeline.vocabulary.full:
            self._renew()
        if name not in self._engines:
            self._pipeline = self._pipeline or Pipeline(self.analyser, self._model)
            self._engines[name] = make_engine(name, self._pipeline)
        return self._engines[name]

    def results(self, pipeline: Pipeline) -> Results:
        if pipeline not in self._results:
            self._results[pipeline] = Results(pipeline, self.lock)
        return self._results[pipeline]


class Tagger:
    """A pack and an engine. Threads can share one, and it can be sent to other processes."""

    def __init__(
        self, pack: Pack, engine: str | None = None, _shared: _Shared | None = None
    ) -> None:
        self.pack = pack
        self._shared = _shared or _Shared(pack)
        self.engine = engine or (DEFAULT if pack.learned else "rules")
        with self._shared.lock:
            self._shared.engine(self.engine)

    def __call__(self, text: str) -> Sentences:
        """Tag raw text."""
        return Sentences(self.annotate(self.read(text)))

    def tag(self, words: Sequence[str]) -> list[tuple[str, str]]:
        """Each word with its UPOS, as in NLTK. A pack with no UPOS gives its XPOS."""
        return self._pairs([words])

    def tag_sents(self, sentences: Iterable[Sequence[str]]) -> list[list[tuple[str, str]]]:
        """`tag` for many sentences, and several times faster."""
        tagged, batches = [], list(windows(sentences))
        with collector_paused():
            for window in batches:
                pairs, ends = self._pairs(window), accumulate(map(len, window), initial=0)
                tagged += [pairs[start:end] for start, end in pairwise(ends)]
        return tagged

    def annotate(
        self, sentences: Iterable[Sentence], keep_tags: bool = False, alternatives: bool = False
    ) -> Iterator[Sentence]:
        """Stream tagged copies of sentences. With `keep_tags`, what they already state stays."""
        for window in windows(sentences):
            with self._shared.lock:
                run = self.run(window, keep_tags)
                tagged = self.sentences(run, window, alternatives)
            yield from map(_keeping, tagged, window) if keep_tags else tagged

    def analyze(self, word: str) -> list[Reading]:
        """All of a word's readings out of context, those of its usual tag first."""
        with self._shared.lock:
            return list(word_readings(self._shared.analyser, word))

    def is_known(self, word: str) -> bool:
        """Whether the lexicon has a word, or a root for it."""
        analyser, key = self._shared.analyser, self.pack.key(word)
        with self._shared.lock:
            return key in analyser.forms.rows or bool(analyser.stemmer.cuts(key))

    def with_engine(self, engine: str) -> "Tagger":
        """The same pack with another engine. The two share their analyses."""
        return Tagger(self.pack, engine, self._shared)

    @cached_property
    def tokeniser(self) -> Tokeniser:
        """What cuts raw text into sentences and written words."""
        return Tokeniser(self.pack["tokeniser"])

    def read(self, text: str) -> Iterator[Sentence]:
        """The untagged sentences of a raw text."""
        return self.split(self.tokeniser.sentences(text))

    def split(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """Split written words such as `don't`, as the pack says."""
        return map(self._splitter.split, sentences)

    @property
    def pipeline(self) -> Pipeline:
        """The compiled pack, for tools that look inside."""
        return self._shared.engine(self.engine).pipeline

    def run(
        self, sentences: Sequence[Sentence], keep_tags: bool = False, trace: bool = False
    ) -> Run:
        """Take sentences through every stage. A traced run records each step."""
        with self._shared.lock:
            engine = self._shared.engine(self.engine)
            run = engine.pipeline.begin([sentence.words for sentence in sentences], trace)
            run.probabilities = True
            if keep_tags:
                matching = self.pack.tagset.matching
                run.give([matching(each.upos, each.xpos) for s in sentences for each in _stated(s)])
            engine.tag(run)
            engine.complete(run)
            return run

    def sentences(
        self, run: Run, given: Sequence[Sentence], alternatives: bool = False
    ) -> list[Sentence]:
        """Tagged copies of the sentences that a run was given."""
        with self._shared.lock:
            return list(self._shared.results(run.pipeline).sentences(run, given, alternatives))

    def _pairs(self, sentences: Sequence[Sequence[str]]) -> list[tuple[str, str]]:
        if str in map(type, sentences):
            raise TypeError("expected a list of words; for raw text, call tagger(text)")
        with self._shared.lock:
            engine = self._shared.engine(self.engine)
            run = engine.pipeline.begin(sentences)
            engine.tag(run)
            return self._shared.results(run.pipeline).pairs(run)

    @cached_property
    def _splitter(self) -> Splitter:
        return Splitter(self.pack["splits"], self.pack.key, self.is_known, self._labels)

    def _labels(self, word: str) -> list[set[str]]:
        """The tags, morphemes and classes of each of a word's readings in the lexicon."""
        analyser = self._shared.analyser
        with self._shared.lock:
            profile = analyser.profile(analyser.clues(word, self.pack.key(word)))
        return [
            {*self.pack.tagset[each.tag], *reading.parse.morphemes, *reading.parse.classes}
            for each in profile.candidates
            if profile.frequency >= 0 and not each.long_shot
            for reading in each.readings
        ]

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (self.pack.reference, self.engine)

    def __repr__(self) -> str:
        return f"<Tagger {self.pack.name} {self.engine}>"


def windows(sentences: Iterable[Item]) -> Iterator[list[Item]]:
    """Sentences in batches of about `WINDOW` words."""
    window, size = [], 0
    for sentence in sentences:
        window.append(sentence)
        size += len(sentence) + 1
        if size >= WINDOW:
            yield window
            window, size = [], 0
    if window:
        yield window


def _stated(sentence: Sentence) -> Sequence[Annotation]:
    return sentence.annotations or [Annotation()] * len(sentence)


def _keeping(tagged: Sentence, given: Sentence) -> Sentence:
    """Put back all that the input stated, also tags that the pack does not have."""
    stated = _stated(given)
    pairs = zip(stated, tagged.annotations, strict=True)
    annotations = [Annotation(*(a or b for a, b in zip(*pair, strict=True))) for pair in pairs]
    held = [bool(each.upos or each.xpos) for each in stated]
    deciders = [Decider("input") if h else d for h, d in zip(held, tagged.deciders, strict=True)]
    confidences = [1.0 if h else c for h, c in zip(held, tagged.confidences, strict=True)]
    return replace(tagged, annotations=annotations, deciders=deciders, confidences=confidences)
