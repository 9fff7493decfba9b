"""All of a word's readings, from the stemmer, the corpus and the guessers together."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from math import log2
from typing import NamedTuple

from hybrid_tagger.morphology.by_analogy import Analogies, Analogy
from hybrid_tagger.morphology.by_ending import Endings
from hybrid_tagger.morphology.by_lookup import SeenForms
from hybrid_tagger.morphology.by_shape import Shapes
from hybrid_tagger.morphology.corpus_tables import Table, read_corpus_table
from hybrid_tagger.morphology.parses import Analysis, Sighting
from hybrid_tagger.morphology.readings import Weighed, guessed_readings, tag_readings
from hybrid_tagger.morphology.stemmer import Cut, Stemmer
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.pack.sections import HABITS
from hybrid_tagger.pack.tagset import OPEN_CLASSES

MAX_TAGS = 16
MAX_READINGS = 60
#: How often a word was seen, in bands that end at these counts.
BANDS = (0, 1, 2, 5, 15, 60, 300)
FREQUENCIES = ("0", "1", "2", "3-5", "6-15", "16-60", "61-300", "over 300")
#: Up to this count, a word's ending still tells something that its own record does not.
RARE = 15
#: A tag is a long shot below the first share, and is dropped below the second.
LIKELY, POSSIBLE = 0.03, 0.002
#: A word of one of these classes has the same forms when it is used as the other.
KIN = {"NOUN": "PROPN", "PROPN": "NOUN", "VERB": "AUX", "AUX": "VERB"}


class Clues(NamedTuple):
    """All that a word's readings depend on. Words with the same clues share one `Profile`."""

    cuts: tuple[Cut, ...]
    seen: str
    shape: str
    ending: str
    pattern: int


class Candidate(NamedTuple):
    """A tag that a word may have. `evidence` holds small codes for why, from which models learn."""

    tag: int
    share: float
    long_shot: bool
    evidence: tuple[int, int, int]
    readings: tuple[Weighed, ...]


class Profile(NamedTuple):
    """A word's candidates, with its usual tag first. `frequency` is -1 if the word is unknown."""

    candidates: tuple[Candidate, ...]
    frequency: int
    habit: str
    shape: str


class Support(NamedTuple):
    """What speaks for each of a word's tags, before long shots are added."""

    analyses: dict[int, list[Analysis]]
    seen: dict[int, tuple[Sighting, ...]]
    guessed: dict[int, float]
    analogies: dict[int, list[Analogy]]
    shares: dict[int, float]
    frequency: int
    #: The only tags that a firm entry allows, or None.
    allowed: set[int] | None


class Analyser:
    """Stages one and two: proposes tags, with lemmas, features and morphemes.

    `tables` gives the learned tables by name. Each is read when it is first needed.
    """

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.hand_written = Stemmer(pack)
        self.analogies = Analogies(self.hand_written)
        self.shapes = Shapes(pack)
        self._analogies_of = lru_cache(50_000)(self._analogies_by_tag)
        self._coarse = [tag.coarse for tag in pack.tagset]
        self.learn(lambda name: read_corpus_table(pack, name))

    def learn(self, tables: Callable[[str], Table]) -> None:
        """Take other learned tables, as training does for each fold."""
        self._tables = tables
        for name in ("stemmer", "forms", "endings", "conversions"):
            vars(self).pop(name, None)
        self._readings = lru_cache(100_000)(self._tag_readings)

    @cached_property
    def stemmer(self) -> Stemmer:
        """The hand-written and learned roots."""
        return self.hand_written.learned(*self._tables("roots"))

    @cached_property
    def forms(self) -> SeenForms:
        """The corpus's words."""
        return SeenForms(self.pack, self._tables("forms"))

    @cached_property
    def endings(self) -> Endings:
        """The corpus's endings."""
        return Endings(self.pack, self._tables("endings"))

    @cached_property
    def conversions(self) -> Mapping[tuple[int, str, str], dict[int, float]]:
        """The long shots for a usual tag, a frequency and a shape."""
        table, find = self._tables("conversions"), self.pack.tagset.find
        found: dict[tuple[int, str, str], dict[int, float]] = {}
        for row in table.rows:
            usual, frequency, shape, tag, _ = row[1]
            if find(usual) and find(tag):
                others = found.setdefault((find(usual)[0], frequency, shape), {})
                others[find(tag)[0]] = table.number(row)
        return found

    def clues(self, word: str, key: str) -> Clues:
        """Look a word up."""
        cuts, shape = self.stemmer.cuts(key), self.shapes.shape(word[:100])
        seen = key if key in self.forms.rows else ""
        # A known word's last letters add little, and shorter endings are shared by more words.
        reach = max(1, min(3 if cuts or seen else 12, len(key) - 2))
        learned, hand_written = self.endings.rows, () if cuts or seen else self.analogies.rules
        size = 1
        while size < reach:
            longer = key[-size - 1 :]
            if (shape, longer) not in learned and longer not in hand_written:
                break
            size += 1
        matches = () if cuts and any(cut[0].rank for cut in cuts) else self.shapes.matching(key)
        return Clues(cuts, seen, shape, key[-size:], matches[0] if matches else -1)

    def profile(self, clues: Clues) -> Profile:
        """The candidate tags and readings of the words that have these clues."""
        support = self.support(clues)
        shares = dict(support.shares)
        usual = max(shares, key=shares.__getitem__)
        habit = HABITS[bisect_left((0.6, 0.9, 0.985), shares[usual])]
        frequency = FREQUENCIES[support.frequency] if support.frequency >= 0 else ""
        for tag, share in self.conversions.get((usual, frequency, clues.shape), {}).items():
            if tag not in shares and (support.allowed is None or tag in support.allowed):
                shares[tag] = share
        stated = {tag for tag, found in support.analyses.items() if any(a.rank for a in found)}
        stated |= {tag for tag, found in support.analogies.items() if found[0].letters > 1}
        tags = sorted(shares, key=lambda tag: (tag != usual, tag not in stated, -shares[tag], tag))
        tags = sorted(tags[:MAX_TAGS], key=lambda tag: (tag != usual, -shares[tag], tag))
        candidates = []
        for tag in tags:
            attested = tag in support.seen or tag in support.analyses or support.frequency < 0
            likely = tag in stated or tag == usual or (attested and shares[tag] >= LIKELY)
            readings = self._readings_for(tag, clues, support)[: 20 if likely else 4]
            evidence = _evidence(tag, shares[tag], support)
            candidates.append(Candidate(tag, shares[tag], not likely, evidence, readings))
        most = 20
        while sum(min(most, len(each.readings)) for each in candidates) > MAX_READINGS:
            most -= 1
        if most < 20:
            candidates = [each._replace(readings=each.readings[:most]) for each in candidates]
        return Profile(tuple(candidates), support.frequency, habit, clues.shape)

    def support(self, clues: Clues) -> Support:
        """Weigh the tags that roots, the corpus and endings propose."""
        found = list(map(self.stemmer.analysis, clues.cuts))
        if clues.pattern >= 0:
            found.append(self.shapes.analyses[clues.pattern])
        found, allowed = _overruled(found)
        seen = self.forms.sightings(clues.seen) if clues.seen else {}
        counts = {tag: sum(each.times for each in sightings) for tag, sightings in seen.items()}
        total = sum(counts.values())
        frequency = bisect_left(BANDS, total) if seen or clues.cuts else -1
        guessed = self.endings.tags(clues.shape, clues.ending)
        if allowed is not None:
            counts = {tag: count for tag, count in counts.items() if tag in allowed}
            seen = {tag: seen[tag] for tag in counts}
            guessed = {tag: share for tag, share in guessed.items() if tag in allowed}
        analyses: dict[int, list[Analysis]] = {}
        for analysis in found:
            for group in analysis.tags:
                for tag in _proposed(group, counts, guessed):
                    analyses.setdefault(tag, []).append(analysis)
        analogies = {} if found or seen else self._analogies_of(clues.shape, clues.ending)
        prior = self._prior(analyses, guessed, analogies)
        scale = sum(counts.values()) + 0.7
        shares = {
            tag: (counts.get(tag, 0) + 0.7 * prior.get(tag, 0)) / scale for tag in counts | prior
        }
        for tag, share in list(shares.items()):
            if tag in counts:
                keep = share > POSSIBLE / 3 or any(each.rank for each in analyses.get(tag, ()))
            elif tag in analyses:
                keep = share > POSSIBLE or any(each.rank for each in analyses[tag])
            else:
                keep = share > POSSIBLE and total <= RARE
            if not keep and len(shares) > 1:
                del shares[tag]
        return Support(analyses, seen, guessed, analogies, shares, frequency, allowed)

    def _prior(
        self,
        analyses: dict[int, list[Analysis]],
        guessed: dict[int, float],
        analogies: dict[int, list[Analogy]],
    ) -> dict[int, float]:
        """Each tag's probability, apart from the word's own counts."""
        mass = {}
        for tag, found in analyses.items():
            weight = max(4 if each.rank else each.weight**0.5 for each in found)
            mass[tag] = weight * (0.15 + guessed.get(tag, 0)) ** 0.5
        for tag, like in analogies.items():
            if like[0].letters > 1 or not guessed:
                mass[tag] = (1 + like[0].letters) ** 2
        trust = (0.85 if analyses else 0.15) if mass and guessed else float(bool(mass))
        total = sum(mass.values())
        prior = {tag: (1 - trust) * share for tag, share in guessed.items()}
        for tag, weight in mass.items():
            prior[tag] = prior.get(tag, 0) + trust * weight / total
        if not prior:
            tagset = self.pack.tagset
            tags = [tag for name in OPEN_CLASSES for tag in tagset.find(name)[:1]] or [0]
            prior = dict.fromkeys(tags, 1 / len(tags))
        return prior

    def _analogies_by_tag(self, shape: str, ending: str) -> dict[int, list[Analogy]]:
        found: dict[int, list[Analogy]] = {}
        guessed = self.endings.tags(shape, ending)
        for analogy in self.analogies.of(ending) if shape not in ("number", "symbol") else ():
            for group in analogy.analysis.tags:
                for tag in _proposed(group, {}, guessed):
                    found.setdefault(tag, []).append(analogy)
        return found

    def _readings_for(self, tag: int, clues: Clues, support: Support) -> tuple[Weighed, ...]:
        seen = support.seen.get(tag, ())
        analyses = support.analyses.get(tag) or self._borrowed(tag, support.analyses)
        if seen and tag not in support.analyses:
            lemmas = {sighting.recipe for sighting in seen}
            analyses = [
                each._replace(firm=False) for each in analyses if each.parse.recipe in lemmas
            ]
        if not (seen or analyses) and (kin := self._kin(tag, support.seen)):
            seen = tuple(each._replace(times=1) for each in support.seen[kin[0]])
        guess = not (support.analyses or support.seen)
        like = ()
        if guess:
            near = support.analogies.get(tag) or self._borrowed(tag, support.analogies)
            like = tuple(each.analysis for each in near)
        return self._readings(tag, tuple(analyses), seen, like, clues.shape, clues.ending, guess)

    def _tag_readings(
        self,
        tag: int,
        analyses: tuple[Analysis, ...],
        seen: tuple[Sighting, ...],
        like: tuple[Analysis, ...],
        shape: str,
        ending: str,
        guess: bool,
    ) -> tuple[Weighed, ...]:
        expected = self.endings.readings(shape, ending, tag)
        return guessed_readings(like, expected) if guess else tag_readings(analyses, seen, expected)

    def _kin(self, tag: int, others: Mapping[int, object]) -> list[int]:
        """Those of a word's other tags whose readings would serve this one too."""
        own = self._coarse[tag]
        same = [other for other in others if self._coarse[other] == own]
        return same or [other for other in others if self._coarse[other] == KIN.get(own)]

    def _borrowed(self, tag: int, by_tag: Mapping[int, list]) -> list:
        kin = self._kin(tag, by_tag)
        return by_tag[kin[0]] if kin else []


def _overruled(found: list[Analysis]) -> tuple[list[Analysis], set[int] | None]:
    """Apply the firm entries. They hide learned roots, and inherited ones of the same lemma."""
    written = {(each.parse.recipe, each.tags[0][0]) for each in found if each.rank}
    if not written:
        return found, None
    found = [a for a in found if a.rank or (a.parse.recipe, a.tags[0][0]) not in written]
    top = max(each.rank for each in found)
    own = [each for each in found if each.rank == top]
    if not all(each.firm for each in own):
        return [each._replace(firm=False) for each in found], None
    lemmas = {each.parse.recipe for each in own}
    found = own + [
        each for each in found if 0 < each.rank < top and each.parse.recipe not in lemmas
    ]
    return found, {tag for each in found for group in each.tags for tag in group}


def _proposed(
    group: Sequence[int], counts: Mapping[int, float], guessed: Mapping[int, float]
) -> Sequence[int]:
    """Which joint tags a name such as NOUN stands for, in this word."""
    if len(group) == 1:
        return group
    return [tag for tag in group if tag in counts] or [max(group, key=lambda t: guessed.get(t, 0))]


def _evidence(tag: int, share: float, support: Support) -> tuple[int, int, int]:
    analyses, frequency = support.analyses.get(tag, ()), support.frequency + 1
    if any(each.rank for each in analyses):
        root = 1 + any(each.parse.suffixes and each.parse.recipe.cut for each in analyses)
    elif analyses:
        root = 3 + max(each.weight for each in analyses).bit_length() // 2
    else:
        root = 7 + min(4, support.analogies[tag][0].letters) if tag in support.analogies else 0
    written = any(each.rank for found in support.analyses.values() for each in found)
    seen = tag in support.seen
    return (
        (frequency * 2 + seen) * 16 + _scale(share),
        ((root * 2 + seen) * 2 + written) * 4 + min(3, frequency),
        min(4, frequency) * 16 + _scale(support.guessed.get(tag, 0)),
    )


def _scale(share: float) -> int:
    """A probability's log-odds, as a number from 0 to 15."""
    odds = (share + 1e-6) / max(1 - share, 1e-6)
    return max(0, min(15, int(log2(odds) + 10)))
