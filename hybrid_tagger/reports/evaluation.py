"""The scorer: every figure that `eval` prints."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from typing import Any

from hybrid_tagger.pack.tagset import Tag
from hybrid_tagger.reports import verbs
from hybrid_tagger.reports.alignment import Alignment, align, raw_text, same_words
from hybrid_tagger.reports.calibration import calibration
from hybrid_tagger.reports.chunks import chunk_scores
from hybrid_tagger.reports.outcomes import COLUMNS, Judge, Outcome, agrees
from hybrid_tagger.reports.scores import Score, as_json, tally
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Annotation, Decider, Sentence, parse_feats

#: The stages whose decisions a linguist can read.
READABLE = ("verb-group", "rule", "tree")
#: What decides a word that an engine leaves with several tags.
UNDECIDED = Decider("lexicon", "commonest")
#: The features that the UD scorer compares.
_UNIVERSAL = {
    *("PronType", "NumType", "Poss", "Reflex", "Foreign", "Abbr", "Gender", "Animacy", "Number"),
    *("Case", "Definite", "Degree", "VerbForm", "Mood", "Tense", "Aspect", "Voice", "Evident"),
    *("Polarity", "Person", "Polite"),
}


class Evaluation:
    """Scores, summed over one corpus or over folds. With `raw`, the tagger finds its own tokens.

    `scores` has upos, xpos, lemma and the other overall figures, as far as gold allows them.
    `tags_only` saves the time that verbs and chunks take.
    """

    def __init__(self, raw: bool = False, tags_only: bool = False) -> None:
        self.raw, self._tags_only = raw, tags_only
        self.pack = self.engine = ""
        self.outcomes: list[Outcome] = []
        self.scores: dict[str, Score] = {}
        self.features: dict[str, Score] = {}
        self.verbs: dict[str, Score] = {}
        #: As the UD scorer counts and names them.
        self.ud: dict[str, Score] = {}
        #: For each call of `add`, the score of the main column.
        self.parts: list[Score] = []
        #: The gold tags that the pack does not have.
        self.strange: Counter[str] = Counter()

    def add(
        self, tagger: Tagger, gold: Iterable[Sentence], tagset: str | None = None
    ) -> "Evaluation":
        """Tag and score some more sentences. `tagset` names their XPOS, as in `bis`."""
        self.score(tagger, Judge(tagger, gold, tagset))
        return self

    def score(self, tagger: Tagger, judge: Judge) -> list[Sentence]:
        """As `add`, on gold that several engines can share. Returns the tagged sentences."""
        if self.raw:
            text, placed = raw_text(judge.gold)
            tagged = judge.tag(tagger, text)
            alignment = align(placed, tagged)
        else:
            tagged, alignment = judge.tag(tagger), same_words(judge.gold)
        outcomes = judge.outcomes(tagged, alignment)
        found = {at: each for (at, _), each in zip(alignment.pairs, outcomes, strict=True)}
        self.pack, self.engine = tagger.pack.name, tagger.engine
        self.outcomes += outcomes
        self.strange += judge.strange
        self._score_words(judge, found, alignment)
        if not self._tags_only:
            self._score_verbs(judge, found)
            _add(
                self.scores,
                chunk_scores(judge.gold, tagged, alignment) if tagger.pack["phrases"] else {},
            )
        return tagged

    def _score_verbs(self, judge: Judge, found: dict[int, Outcome]) -> None:
        verdicts = (
            verbs.verdicts(v, found.get(at), judge.key) for at, v in verbs.gold_verbs(judge)
        )
        _add(self.verbs, tally(chain.from_iterable(verdicts)))

    def _score_words(self, judge: Judge, found: dict[int, Outcome], alignment: Alignment) -> None:
        stated = (each for sentence in judge.gold for each in sentence.annotations)
        pairs = Counter((a, found[at].own if at in found else None) for at, a in enumerate(stated))
        scores, ud = _count(pairs, partial(_columns, key=judge.key)), _count(pairs, _as_ud)
        for table in (scores, ud) if self.raw else ():
            table |= {name: _as_f1(score, alignment.words) for name, score in table.items()}
        if not judge.mapping:
            kinds = Counter((*each.gold[1:3], each.type.candidates) for each in found.values())
            hits = (
                n
                for (*gold, tags), n in kinds.items()
                if any(agrees(Tag(*gold), tag) for tag in tags)
            )
            scores["candidates"] = Score(sum(hits), len(found))
        cuts = dict(zip(("Sentences", "Tokens", "Words"), alignment[1:], strict=True))
        _add(self.scores, scores)
        _add(self.features, _count(pairs, _features))
        _add(self.ud, cuts | ud)
        self.parts.append(scores.get(self.column, Score()))

    @property
    def headline(self) -> dict[str, Score]:
        """The scores of tags and lemmas, and the strict one."""
        names = [name for name in (*COLUMNS, "lemma") if name in self.scores]
        return {name: self.scores[name] for name in names} | {"strict": self.strict}

    @property
    def columns(self) -> list[str]:
        """Those of `upos` and `xpos` that could be scored."""
        return [column for column in COLUMNS if column in self.scores]

    @property
    def column(self) -> str:
        """The main column: UPOS if it could be scored, else XPOS."""
        return self.columns[0]

    def by(self, group: Callable[[Outcome], str]) -> dict[str, dict[str, Score]]:
        """Each column's score in each group of words, the largest group first."""
        table: dict[str, dict[str, Score]] = {}
        for column in self.columns:
            for name, score in self.column_by(column, group).items():
                table.setdefault(name, {})[column] = score
        return table

    def column_by(self, column: str, group: Callable[[Outcome], str]) -> dict[str, Score]:
        """One column's score in each group of words."""
        return tally(
            (group(each), gold == getattr(each.own, column))
            for each in self.outcomes
            if (gold := getattr(each.gold, column))
        )

    def confusion(self, column: str) -> Counter[tuple[str, str]]:
        """How often each gold tag was given each of ours."""
        pairs = ((getattr(o.gold, column), getattr(o.own, column)) for o in self.outcomes)
        return Counter(pair for pair in pairs if pair[0])

    def by_tag(self, column: str) -> dict[str, Score]:
        """Each tag's precision, recall and F1, the commonest first."""
        confusion, gold, own = self.confusion(column), Counter[str](), Counter[str]()
        for (stated, given), times in confusion.items():
            gold[stated] += times
            own[given] += times
        tags = sorted(gold | own, key=lambda tag: (-gold[tag], tag))
        return {tag: Score(confusion[tag, tag], gold[tag], own[tag]) for tag in tags}

    @property
    def known(self) -> dict[str, dict[str, Score]]:
        """The scores of the words that the lexicon has, and of those that it lacks."""
        return self.by(lambda each: "known" if each.type.known else "unknown")

    @property
    def stages(self) -> dict[str, dict[str, Score]]:
        """The scores of the words that each stage decided."""
        return self.by(lambda o: UNDECIDED.rule if o.decider == UNDECIDED else o.decider.stage)

    @property
    def readable(self) -> Score:
        """The share of ambiguous words that a verb group, rule or tree decided."""
        ambiguous = (each for each in self.outcomes if len(each.type.candidates) > 1)
        return Score.of(each.decider.stage in READABLE for each in ambiguous)

    @property
    def strict(self) -> Score:
        """The main column's score if a word that was left with several tags counts as wrong."""
        column = self.column
        return Score.of(
            each.decider != UNDECIDED and gold == getattr(each.own, column)
            for each in self.outcomes
            if (gold := getattr(each.gold, column))
        )

    def as_json(self) -> dict[str, Any]:
        """All the figures, as `eval --json` prints them."""
        sizes = {name.lower(): self.ud[name].total for name in ("Sentences", "Words")}
        figures = {"pack": self.pack, "engine": self.engine, "raw": self.raw, **sizes}
        figures |= self.scores | {"strict": self.strict, "readable": self.readable}
        figures |= {"features": self.features, "verbs": self.verbs}
        figures |= {"known": {}, "unknown": {}} | self.known
        figures |= {"stages": self.stages, "tags": {c: self.by_tag(c) for c in self.columns}}
        figures |= {"calibration": calibration(self.outcomes), "ud": self.ud}
        return as_json(figures | ({"folds": self.parts} if len(self.parts) > 1 else {}))


def evaluate(
    tagger: Tagger, gold: Iterable[Sentence], raw: bool = False, tagset: str | None = None
) -> Evaluation:
    """Score a tagger on a gold corpus, from its tokens or from its `raw` text."""
    return Evaluation(raw).add(tagger, gold, tagset)


Verdicts = Iterator[tuple[str, bool]]


def _count(
    pairs: Counter[tuple[Annotation, Annotation | None]],
    verdicts: Callable[[Annotation, Annotation], Verdicts],
) -> dict[str, Score]:
    """Sum the verdicts on pairs of gold annotation and ours. A word that we lack is wrong."""
    right, total = Counter[str](), Counter[str]()
    for (gold, own), times in pairs.items():
        for name, is_right in verdicts(gold, own or Annotation()):
            total[name] += times
            right[name] += times if is_right and own else 0
    return {name: Score(right[name], total[name]) for name in total}


def _as_f1(score: Score, words: Score) -> Score:
    """A word too many counts too. Where gold states only some values, it counts in proportion."""
    found = round(score.total * words.precision.total / words.total)
    return replace(score, found=max(found, score.right))


def _add(sums: dict[str, Score], scores: dict[str, Score]) -> None:
    sums |= {name: sums.get(name, Score()) + score for name, score in scores.items()}


def _columns(gold: Annotation, own: Annotation, key: Callable[[str], str]) -> Verdicts:
    if gold.upos:
        yield "upos", gold.upos == own.upos
    if gold.xpos:
        yield "xpos", gold.xpos == own.xpos
    if gold.lemma:
        yield "lemma", gold.lemma == own.lemma or key(gold.lemma) == key(own.lemma)


def _features(gold: Annotation, own: Annotation) -> Verdicts:
    given = parse_feats(own.feats)
    return ((name, given.get(name) == value) for name, value in parse_feats(gold.feats).items())


@cache
def _universal(feats: str) -> dict[str, str]:
    return {name: value for name, value in parse_feats(feats).items() if name in _UNIVERSAL}


def _as_ud(gold: Annotation, own: Annotation) -> Verdicts:
    tags = {"UPOS": gold.upos == own.upos, "XPOS": gold.xpos == own.xpos}
    tags["UFeats"] = _universal(gold.feats) == _universal(own.feats)
    yield from tags.items()
    yield "AllTags", all(tags.values())
    yield "Lemmas", gold.lemma in ("", own.lemma)
