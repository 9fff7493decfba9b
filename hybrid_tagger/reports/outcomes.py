"""Each gold word beside what the tagger made of it. Every figure is counted from these."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats.tagsets import find_tagset
from hybrid_tagger.pack.tagset import Tag
from hybrid_tagger.reports.alignment import Alignment, same_words
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Annotation, Decider, Sentence

UNKNOWN = "unknown"
COLUMNS = ("upos", "xpos")


class WordType(NamedTuple):
    """What the stemmer says of a word out of context. `candidates` has the long shots too."""

    known: bool
    candidates: tuple[Tag, ...]
    #: The likely tags, as in `ADP-CCONJ-NOUN`, or `unknown`.
    scheme: str


class Outcome(NamedTuple):
    """Word `at` of a tagged `sentence`, with its `own` annotation and the `gold` one."""

    sentence: Sentence
    at: int
    own: Annotation
    gold: Annotation
    type: WordType

    @property
    def word(self) -> str:
        """The word as written."""
        return self.sentence.words[self.at]

    @property
    def decider(self) -> Decider:
        """The stage and rule that decided its tag."""
        return self.sentence.deciders[self.at]

    @property
    def confidence(self) -> float:
        """The probability that the tagger gave its tag."""
        return self.sentence.confidences[self.at]

    @property
    def right(self) -> bool:
        """Whether UPOS and XPOS are both right, as far as gold states them."""
        return agrees(self.gold, self.own)


def agrees(gold: Annotation | Tag, own: Annotation | Tag) -> bool:
    """Whether a tag is right in each half that gold states."""
    return gold.upos in ("", own.upos) and gold.xpos in ("", own.xpos)


def word_types(tagger: Tagger, words: Iterable[str]) -> dict[str, WordType]:
    """The candidates of each of some words."""
    tagset, distinct = tagger.pack.tagset, list(dict.fromkeys(words))
    run = tagger.pipeline.begin([distinct])
    types: dict[str, WordType] = {}
    shared: dict[tuple[int, bool], WordType] = {}
    for at, (word, row) in enumerate(zip(distinct, run.tokens["first_row"].tolist(), strict=True)):
        known = tagger.is_known(word)
        if (row, known) not in shared:
            likely = sorted({tagset[tag].coarse for tag in run.live_tags(at, long_shots=False)})
            candidates = tuple(tagset[tag] for tag in run.live_tags(at))
            shared[row, known] = WordType(known, candidates, "-".join(likely) if known else UNKNOWN)
        types[word] = shared[row, known]
    return types


class Judge:
    """A gold corpus, made ready for the engines of one pack. `tagset` names the gold's XPOS.

    A column that the pack cannot give is blanked in `gold`. `strange` counts tags that it lacks.
    """

    def __init__(self, tagger: Tagger, gold: Iterable[Sentence], tagset: str | None = None) -> None:
        self.tagger, self.mapping = tagger, find_tagset(tagger.pack, tagset)
        self.gold = [sentence for sentence in gold if sentence.words]
        _check(self.gold)
        self.strange: Counter[str] = Counter()
        self.types: dict[str, WordType] = {}
        self.key = cache(tagger.pack.key)
        self._keep_comparable()

    def tag(self, tagger: Tagger, text: str | None = None) -> list[Sentence]:
        """Tag the gold's words or, given its text, that. The tagger sees no more than these."""
        words = (Sentence(s.words, s.written, s.offset, s.multiwords) for s in self.gold)
        tagged = tagger.annotate(words if text is None else tagger.read(text))
        return list(map(self.mapping, tagged) if self.mapping else tagged)

    def outcomes(
        self, tagged: Sequence[Sentence], alignment: Alignment | None = None
    ) -> list[Outcome]:
        """An outcome for each gold word that the tagged sentences have too, in order."""
        new = (word for sentence in tagged for word in sentence.words if word not in self.types)
        self.types |= word_types(self.tagger, new)
        gold = [each for sentence in self.gold for each in sentence.annotations]
        own = [(sentence, at) for sentence in tagged for at in range(len(sentence))]
        outcomes = []
        for gold_at, own_at in (alignment or same_words(self.gold)).pairs:
            sentence, at = own[own_at]
            kind = self.types[sentence.words[at]]
            outcomes.append(Outcome(sentence, at, sentence.annotations[at], gold[gold_at], kind))
        return outcomes

    def _keep_comparable(self) -> None:
        tagset = self.tagger.pack.tagset
        known = {column: {getattr(tag, column) for tag in tagset} - {""} for column in COLUMNS}
        counts = Counter(each for sentence in self.gold for each in sentence.annotations)
        changed = {each: each for each in counts}
        if not known["upos"] and not any(each.xpos for each in counts):
            # A file with one tag a word cannot say which of the two columns it means.
            changed = {each: each._replace(upos="", xpos=each.upos) for each in counts}
        for column in COLUMNS:
            tags: Counter[str] = Counter()
            for each, times in counts.items():
                tags[getattr(changed[each], column)] += times
            del tags[""]
            if column == "xpos" and self.mapping:
                continue
            strange = Counter({tag: tags[tag] for tag in tags.keys() - known[column]})
            self.strange += strange if known[column] else {}
            if 2 * strange.total() > tags.total():
                changed = {each: new._replace(**{column: ""}) for each, new in changed.items()}
        if not any(each.upos or each.xpos for each in changed.values()):
            names = ", ".join(sorted({(each.upos or each.xpos)[:20] for each in counts})[:5])
            raise TaggerError(
                f"most of the gold tags ({names}) are not the pack's; `train` a pack on them. "
                "`eval` and `compare` can also take their --tagset, or learn them with --folds",
                self.gold[0].place,
            )
        if any(each != new for each, new in changed.items()):
            self.gold = [
                replace(s, annotations=[changed[each] for each in s.annotations]) for s in self.gold
            ]


def judge(tagger: Tagger, gold: Iterable[Sentence], tagset: str | None = None) -> list[Outcome]:
    """Tag a gold corpus, and give an outcome for each of its words."""
    prepared = Judge(tagger, gold, tagset)
    return prepared.outcomes(prepared.tag(tagger))


def _check(gold: Sequence[Sentence]) -> None:
    if not gold:
        raise TaggerError("there are no sentences to score")
    for sentence in gold:
        if not sentence.annotations or not all(a.upos or a.xpos for a in sentence.annotations):
            raise TaggerError("a word of this sentence has no gold tag", sentence.place)
