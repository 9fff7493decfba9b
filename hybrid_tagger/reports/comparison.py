"""Several engines on one corpus: where they differ and, given gold, which was right."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from typing import Any, NamedTuple

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats.tagsets import find_tagset
from hybrid_tagger.pack.tagset import Tag
from hybrid_tagger.reports.evaluation import Evaluation
from hybrid_tagger.reports.outcomes import Judge, WordType, word_types
from hybrid_tagger.reports.scores import Score, as_json, mcnemar
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Sentence

ENGINES = ("rules", "hmm", "hybrid")
#: All disagreements are counted, and this many are kept with their context.
MAX_DISAGREEMENTS = 10_000
CONTEXT = 6
_BATCH = 1000


class Disagreement(NamedTuple):
    """A word on which the engines differ. `tags` and `deciders` have an item for each engine."""

    place: str
    left: str
    word: str
    right: str
    scheme: str
    known: bool
    gold: str
    tags: tuple[str, ...]
    deciders: tuple[str, ...]


class Pair(NamedTuple):
    """Two engines. With gold: how many words each alone got right, and McNemar's p-value."""

    first: str
    second: str
    agreement: Score
    only_first: int | None = None
    only_second: int | None = None
    p: float | None = None


class Comparison:
    """Engines side by side, on one column of tags: UPOS unless `tagset` or the gold needs XPOS.

    `evaluations` has each engine's scores, and is empty if there is no gold.
    """

    def __init__(self, engines: Sequence[str] = ENGINES, tagset: str | None = None) -> None:
        self.engines, self._tagset = list(dict.fromkeys(engines)), tagset
        if len(self.engines) < 2:
            raise TaggerError("name at least two different engines, as in rules,hmm")
        self.pack, self.sentences = "", 0
        self.column = "upos" if (tagset or "upos").lower() == "upos" else "xpos"
        self.evaluations: dict[str, Evaluation] = {}
        self.disagreements: list[Disagreement] = []
        #: How often each gold tag, which may be empty, went with each row of the engines' tags.
        self.patterns: Counter[tuple[str, tuple[str, ...]]] = Counter()

    def add_gold(self, tagger: Tagger, gold: Iterable[Sentence]) -> "Comparison":
        """Compare on sentences that have their right tags."""
        taggers = list(map(tagger.with_engine, self.engines))
        judge, tagged = Judge(tagger, gold, self._tagset), []
        for each in taggers:
            evaluation = self.evaluations.setdefault(each.engine, Evaluation(tags_only=True))
            tagged.append(evaluation.score(each, judge))
        if self.column not in evaluation.columns:
            self.column = evaluation.column
        self._count(tagger, judge.gold, tagged, judge.types)
        return self

    def add_text(self, tagger: Tagger, sentences: Iterable[Sentence]) -> "Comparison":
        """Compare on untagged sentences, of which there may be any number."""
        taggers, stream = list(map(tagger.with_engine, self.engines)), filter(None, sentences)
        mapping = find_tagset(tagger.pack, self._tagset) or (lambda sentence: sentence)
        if not any(getattr(tag, self.column) for tag in tagger.pack.tagset):
            (self.column,) = set(Tag._fields) - {self.column}
        while batch := [Sentence(s.words, place=s.place) for s in islice(stream, _BATCH)]:
            tagged = [list(map(mapping, each.annotate(batch))) for each in taggers]
            words = (word for sentence in batch for word in sentence.words)
            has_room = len(self.disagreements) < MAX_DISAGREEMENTS
            self._count(tagger, batch, tagged, word_types(tagger, words) if has_room else {})
        if not self.sentences:
            raise TaggerError("there are no sentences to compare")
        return self

    @property
    def agreement(self) -> Score:
        """The share of words on which all the engines agree."""
        same = sum(times for (_, tags), times in self.patterns.items() if len(set(tags)) == 1)
        return Score(same, self.patterns.total())

    @property
    def pairs(self) -> list[Pair]:
        """Every two engines."""
        return [self._pair(*both) for both in combinations(range(len(self.engines)), 2)]

    @property
    def who_was_right(self) -> dict[str, Score]:
        """Each engine's score on the words where they differ, and the share that `none` got."""
        cases = [(g, t, n) for (g, t), n in self.patterns.items() if g and len(set(t)) > 1]
        total = sum(times for *_, times in cases)
        scores = {
            name: Score(sum(times for gold, tags, times in cases if tags[at] == gold), total)
            for at, name in enumerate(self.engines)
        }
        missed = sum(times for gold, tags, times in cases if gold not in tags)
        return scores | {"none": Score(missed, total)} if total else {}

    def confusion(self, first: str, second: str) -> Counter[tuple[str, str]]:
        """How often each tag of one engine went with each of another."""
        one, other, counts = self.engines.index(first), self.engines.index(second), Counter[Any]()
        for (_, tags), times in self.patterns.items():
            counts[tags[one], tags[other]] += times
        return counts

    def by(self, kind: str) -> dict[str, dict[str, Score]]:
        """Each engine's accuracy by gold `tag`, by `scheme`, or on `known` and unknown words."""
        column, table = self.column, dict[str, dict[str, Score]]()
        group = {
            "tag": lambda each: getattr(each.gold, column),
            "scheme": lambda each: each.type.scheme,
            "known": lambda each: "known" if each.type.known else "unknown",
        }[kind]
        for engine, evaluation in self.evaluations.items():
            for name, score in evaluation.column_by(column, group).items():
                table.setdefault(name, {})[engine] = score
        return table

    def as_json(self) -> dict[str, Any]:
        """All the figures and disagreements, as `compare --json` prints them."""
        figures: dict[str, Any] = {"pack": self.pack, "engines": self.engines}
        figures |= {"column": self.column, "sentences": self.sentences}
        figures |= {"words": self.patterns.total(), "agreement": self.agreement}
        figures |= {"pairs": self.pairs}
        if self.evaluations:
            figures["scores"] = {name: e.headline for name, e in self.evaluations.items()}
            figures["who_was_right"] = self.who_was_right
            figures |= {f"by_{kind}": self.by(kind) for kind in ("known", "tag", "scheme")}
        return as_json(figures | {"disagreements": self.disagreements})

    def _pair(self, one: int, other: int) -> Pair:
        same = wins = losses = 0
        for (gold, tags), times in self.patterns.items():
            if tags[one] == tags[other]:
                same += times
            elif gold:
                wins += times * (tags[one] == gold)
                losses += times * (tags[other] == gold)
        test = (wins, losses, mcnemar(wins, losses)) if self.evaluations else ()
        agreement = Score(same, self.patterns.total())
        return Pair(self.engines[one], self.engines[other], agreement, *test)

    def _count(
        self,
        tagger: Tagger,
        given: Sequence[Sentence],
        tagged: Sequence[Sequence[Sentence]],
        types: dict[str, WordType],
    ) -> None:
        self.pack, column = tagger.pack.name, self.column
        for sentence, *versions in zip(given, *tagged, strict=True):
            self.sentences += 1
            gold, *own = (
                [getattr(a, column) for a in s.annotations] for s in (sentence, *versions)
            )
            rows = list(zip(gold or [""] * len(sentence), zip(*own, strict=True), strict=True))
            self.patterns.update(rows)
            for at, (stated, tags) in enumerate(rows):
                if len(self.disagreements) < MAX_DISAGREEMENTS and len(set(tags)) > 1:
                    words, kind = sentence.words, types[sentence.words[at]]
                    self.disagreements.append(
                        Disagreement(
                            str(sentence.place or f"sentence {self.sentences}"),
                            " ".join(words[max(0, at - CONTEXT) : at]),
                            words[at],
                            " ".join(words[at + 1 : at + 1 + CONTEXT]),
                            *(kind.scheme, kind.known, stated, tags),
                            tuple(str(version.deciders[at]) for version in versions),
                        )
                    )
