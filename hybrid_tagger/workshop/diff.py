"""Two packs on one corpus: which words changed, for better or worse, and why."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from hybrid_tagger.explaining.model import tag_of
from hybrid_tagger.formats import Corpus
from hybrid_tagger.reports.inputs import read_gold, rereadable
from hybrid_tagger.reports.outcomes import agrees
from hybrid_tagger.reports.scores import Score
from hybrid_tagger.tagger import Tagger, windows
from hybrid_tagger.text.sentence import Annotation, Sentence, format_feats, parse_feats
from hybrid_tagger.workshop.blame import Blame
from hybrid_tagger.workshop.concordance import Line

BROKEN, FIXED, OTHER = VERDICTS = ("broken", "fixed", "other")
#: All changes are counted, and this many of each verdict are kept with their context.
MOST_KEPT = 20_000


@dataclass(frozen=True)
class Change:
    """A word whose tag, features, lemma or role changed. Only what differs is stated.

    The verdict is `other` where gold is silent, or where both packs are wrong.
    """

    verdict: str
    old: str
    new: str
    gold: str
    cause: str
    line: Line


@dataclass
class Difference:
    """`causes` counts each cause's verdicts. With gold, `old` and `new` score the packs' tags."""

    words: int = 0
    old: Score = field(default_factory=Score)
    new: Score = field(default_factory=Score)
    counts: Counter[str] = field(default_factory=Counter)
    causes: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    changes: list[Change] = field(default_factory=list)

    def add(self, change: Change) -> None:
        """Count a change."""
        self.counts[change.verdict] += 1
        self.causes[change.cause][change.verdict] += 1
        if self.counts[change.verdict] <= MOST_KEPT:
            self.changes.append(change)

    def fails(self, policy: str | None = None) -> bool:
        """Whether any word is `changed`, or `broken`, or things are `worse` on the whole.

        The default is `broken` with gold, and else `changed`.
        """
        counts = self.counts
        failures = {"changed": counts.total(), "broken": counts[BROKEN], "never": 0}
        failures["worse"] = counts[BROKEN] - counts[FIXED]
        return failures[policy or ("broken" if self.old else "changed")] > 0


def diff_corpus(old: Tagger, new: Tagger, corpus: Corpus) -> Difference:
    """Compare two packs on gold or on text. In text, a sentence that is cut anew is one change."""
    corpus = rereadable(corpus)
    if (gold := read_gold(corpus, new)) is not None:
        return diff(old, new, gold, is_gold=True)
    before = {hash(tuple(sentence.words)) for sentence in corpus.sentences(old)}
    recut = Difference()

    def same() -> Iterator[Sentence]:
        for sentence in corpus.sentences(new):
            if hash(tuple(sentence.words)) in before:
                yield sentence
            else:
                was = [word for each in old.read(sentence.text) for word in each.words]
                pairs = enumerate(zip(sentence.words, was, strict=False))
                at = next((at for at, (own, other) in pairs if own != other), 0)
                line = Line.at(sentence, at)
                recut.add(Change(OTHER, "".join(was[at : at + 1]), line.word, "", "tokens", line))
                recut.words += len(sentence)

    return diff(old, new, same(), into=recut)


def diff(
    old: Tagger,
    new: Tagger,
    sentences: Iterable[Sentence],
    is_gold: bool = False,
    into: Difference | None = None,
) -> Difference:
    """Tag the same words with two packs. Only the sentences that differ are traced."""
    found, blame = into or Difference(), Blame(old, new)
    for window in windows(sentences):
        before, after = (list(tagger.annotate(window)) for tagger in (old, new))
        found.words += sum(map(len, window))
        if is_gold:
            found.old += _score(window, before)
            found.new += _score(window, after)
        differing = [n for n in range(len(window)) if before[n].annotations != after[n].annotations]
        causes = blame.causes([before[n] for n in differing], [after[n] for n in differing])
        for n, own in zip(differing, causes, strict=True):
            for at, cause in own.items():
                gold = window[n].annotations[at] if is_gold else Annotation()
                told = _told(before[n].annotations[at], after[n].annotations[at], gold, new)
                found.add(Change(*told, cause, Line.at(window[n], at)))
    return found


def _score(gold: Sequence[Sentence], tagged: Sequence[Sentence]) -> Score:
    pairs = zip(gold, tagged, strict=True)
    return Score.of(right for g, t in pairs for right in map(agrees, g.annotations, t.annotations))


def _told(
    old: Annotation, new: Annotation, gold: Annotation, tagger: Tagger
) -> tuple[str, str, str, str]:
    """The verdict, and the three annotations in the first respect in which two of them differ."""
    all_three = (old, new, gold)
    if old[1:3] != new[1:3]:
        texts = [tag_of(old), tag_of(new), "+".join(filter(None, gold[1:3]))]
        gain = agrees(gold, new) - agrees(gold, old) if texts[2] else 0
    else:
        values = [
            parse_feats(each.feats) | {"lemma": tagger.pack.key(each.lemma), "role": each.verb_role}
            for each in all_three
        ]
        was, now, right = ({name: value for name, value in v.items() if value} for v in values)
        names = [name for name in was | now if was.get(name) != now.get(name)] or ["lemma"]
        stated = [name for name in names if name in right]
        gain = sum((now.get(n) == right[n]) - (was.get(n) == right[n]) for n in stated)
        texts = [
            format_feats({n: each.lemma if n == "lemma" else own[n] for n in names if n in own})
            for each, own in zip(all_three, (was, now, right), strict=True)
        ]
    return FIXED if gain > 0 else BROKEN if gain < 0 else OTHER, texts[0], texts[1], texts[2]
