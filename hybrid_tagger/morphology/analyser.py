"""All of a word's readings, from the stemmer, the corpus and the guessers together."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

from hybrid_tagger.errors import Place, TaggerError
from hybrid_tagger.morphology.by_analogy import Analogies
from hybrid_tagger.morphology.by_ending import ANY_SHAPE, Endings
from hybrid_tagger.morphology.by_lookup import SeenForms
from hybrid_tagger.morphology.by_shape import Shapes
from hybrid_tagger.morphology.corpus_tables import Table, read_corpus_table
from hybrid_tagger.morphology.parses import Analysis, Sighting
from hybrid_tagger.morphology.readings import Weighed, guessed_readings, tag_readings
from hybrid_tagger.morphology.stemmer import Cut, Stemmer
from hybrid_tagger.morphology.support import FREQUENCIES, Scales, Support, evidence
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.pack.sections import HABITS, SHAPES

MAX_TAGS = 16
MAX_READINGS = 60
#: A tag below this share is a long shot.
LIKELY = 0.03
#: The shapes of words that may inflect.
LETTERED = ("plain", "capital", "upper", "mixed", "dotted")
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


class Analyser:
    """Stages one and two: proposes tags, with lemmas, features and morphemes.

    `tables` gives the learned tables by name. Each is read when it is first needed.
    """

    def __init__(self, pack: Pack) -> None:
        if not pack.tagset:
            cause = "this pack has no tags; declare `tags`, add `extends`, or train it"
            raise TaggerError(cause, Place(str(pack.layers[0].settings)))
        self.pack = pack
        self.hand_written = Stemmer(pack)
        self.analogies = Analogies(self.hand_written)
        self.shapes = Shapes(pack)
        self._like = lru_cache(10_000)(self.analogies.of)
        self._coarse = [tag.coarse for tag in pack.tagset]
        self.learn(lambda name: read_corpus_table(pack, name))
        self.has_own_tables = True

    def learn(self, tables: Callable[[str], Table], hiding: int = 0) -> None:
        """Take other learned tables, as training does for each fold.

        `hiding` is the percentage of unseen words whose open roots are to be overlooked.
        """
        self._tables, self._hiding, self.has_own_tables = tables, hiding, False
        for name in ("stemmer", "forms", "endings", "conversions", "known_endings"):
            vars(self).pop(name, None)
        self._readings = lru_cache(20_000)(self._tag_readings)
        self._scales = Scales(
            self.pack.tagset, lambda tag: self.endings.readings(ANY_SHAPE, "", tag)
        )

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

    @cached_property
    def known_endings(self) -> Mapping[str, Collection[str]]:
        """For each shape, the endings of which the corpus or the grammar has something to say."""
        found: dict[str, set[str]] = {shape: set() for shape in SHAPES}
        for shape, ending in self.endings.rows:
            found.get(shape, set()).add(ending)
        for shape in LETTERED:
            found[shape].update(self.analogies.rules)
        return found

    def clues(self, word: str, key: str) -> Clues:
        """Look a word up."""
        seen = key if key in self.forms.rows else ""
        cuts = self.stemmer.cuts(key)
        if self._hiding and not seen and crc32(key.encode()) % 100 < self._hiding:
            cuts = cuts if any(cut[0].firm for cut in cuts) else ()
        return self.clues_from(cuts, seen, word, key)

    def clues_from(self, cuts: tuple[Cut, ...], seen: str, word: str, key: str) -> Clues:
        """A word's clues, given its cuts and, if the corpus had it, its key."""
        shape = self.shapes.of(word, key)
        # A known word's last letters add little, and shorter endings are shared by more words.
        reach = min(3 if cuts or seen else 12, len(key) - 2 if len(key) > 2 else 1)
        endings, size = self.known_endings[shape], 0
        while size < reach and key[-size - 1 :] in endings:
            size += 1
        matches = () if cuts and any(cut[0].rank for cut in cuts) else self.shapes.matching(key)
        return Clues(cuts, seen, shape, key[len(key) - size :], matches[0] if matches else -1)

    def support(self, clues: Clues) -> Support:
        """Weigh the tags that roots, the corpus and endings propose."""
        found = list(map(self.hand_written.analysis, clues.cuts))
        if clues.pattern >= 0:
            found.append(self.shapes.analyses[clues.pattern])
        seen = self.forms.sightings(clues.seen) if clues.seen else {}
        like = [] if found or seen or clues.shape not in LETTERED else self._like(clues.ending)
        guessed = self.endings.tags(clues.shape, clues.ending)
        return self._scales.weigh(found, seen, guessed, like, bool(seen or clues.cuts))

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
            codes = evidence(tag, shares[tag], support)
            candidates.append(Candidate(tag, shares[tag], not likely, codes, readings))
        most = 20
        while sum(min(most, len(each.readings)) for each in candidates) > MAX_READINGS:
            most -= 1
        if most < 20:
            candidates = [each._replace(readings=each.readings[:most]) for each in candidates]
        return Profile(tuple(candidates), support.frequency, habit, clues.shape)

    def _readings_for(self, tag: int, clues: Clues, support: Support) -> tuple[Weighed, ...]:
        seen, analyses = support.seen.get(tag, ()), support.analyses.get(tag, [])
        if not (support.analyses or support.seen):
            kin = tag if tag in support.analogies else self._kin(tag, support.analogies)
            analyses = [each.analysis for each in support.analogies.get(kin, ())]
            return self._readings(tag, tuple(analyses), None, clues.shape, clues.ending)
        if seen and not analyses:
            lemmas = {sighting.recipe for sighting in seen}
            borrowed = support.analyses.get(self._kin(tag, support.analyses), ())
            analyses = [a._replace(firm=False) for a in borrowed if a.parse.recipe in lemmas]
        elif not analyses and (kin := self._kin(tag, support.analyses | support.seen)) >= 0:
            return self._readings_for(kin, clues, support)
        return self._readings(tag, tuple(analyses), seen, clues.shape, clues.ending)

    def _tag_readings(
        self,
        tag: int,
        analyses: tuple[Analysis, ...],
        seen: tuple[Sighting, ...] | None,
        shape: str,
        ending: str,
    ) -> tuple[Weighed, ...]:
        expected = self.endings.readings(shape, ending, tag)
        if seen is None:
            return guessed_readings(analyses, expected)
        return tag_readings(analyses, seen, expected)

    def _kin(self, tag: int, others: Collection[int]) -> int:
        """One of a word's other tags whose readings would serve this one too, or -1."""
        for coarse in (self._coarse[tag], KIN.get(self._coarse[tag])):
            for other in others:
                if self._coarse[other] == coarse:
                    return other
        return -1
