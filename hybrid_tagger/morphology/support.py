"""Weighing the tags that roots, the corpus and endings propose for a word."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import log2
from typing import NamedTuple

from hybrid_tagger.morphology.by_analogy import Analogy
from hybrid_tagger.morphology.parses import NO_FEATS, Analysis, Feats, Sighting, conflicts
from hybrid_tagger.pack.tagset import OPEN_CLASSES, Tagset

#: How often a word was seen, in bands that end at these counts.
BANDS = (0, 1, 2, 5, 15, 60, 300)
FREQUENCIES = ("0", "1", "2", "3-5", "6-15", "16-60", "61-300", "over 300")
#: Up to this count, a word's ending still tells something that its own record does not.
RARE = 15
#: A tag below this share is dropped.
POSSIBLE = 0.002
#: Roots and endings together count as this many sightings of a word.
PRIOR_WEIGHT = 0.7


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


class Scales:
    """Makes a word's `Support`. `typical` gives the readings that a tag usually has."""

    def __init__(self, tagset: Tagset, typical: Callable[[int], Sequence[Sighting]]) -> None:
        self._open = [tag for name in OPEN_CLASSES for tag in tagset.find(name)[:1]] or [0]
        self._typical, self._closest = typical, lru_cache(20_000)(self._closest_tags)

    def weigh(
        self,
        found: list[Analysis],
        seen: dict[int, tuple[Sighting, ...]],
        guessed: dict[int, float],
        like: Sequence[Analogy],
        known: bool,
    ) -> Support:
        """Share out the probability among a word's tags."""
        found, allowed = _overruled(found)
        counts = {tag: sum(each.times for each in sightings) for tag, sightings in seen.items()}
        total = sum(counts.values())
        if allowed is not None:
            counts = {tag: count for tag, count in counts.items() if tag in allowed}
            seen = {tag: seen[tag] for tag in counts}
            guessed = {tag: share for tag, share in guessed.items() if tag in allowed}
        analyses: dict[int, list[Analysis]] = {}
        analogies: dict[int, list[Analogy]] = {}
        for analysis in found:
            for tag in self._proposed(analysis, counts, guessed):
                analyses.setdefault(tag, []).append(analysis)
        for analogy in like:
            for tag in self._proposed(analogy.analysis, counts, guessed):
                analogies.setdefault(tag, []).append(analogy)
        prior, scale = (
            self._prior(analyses, guessed, analogies),
            sum(counts.values()) + PRIOR_WEIGHT,
        )
        shares = {}
        for tag in counts | prior:
            share = (counts.get(tag, 0) + PRIOR_WEIGHT * prior.get(tag, 0)) / scale
            least = (
                POSSIBLE / 3
                if tag in counts
                else POSSIBLE
                if tag in analyses or total <= RARE
                else 1
            )
            if share > least or any(each.rank for each in analyses.get(tag, ())):
                shares[tag] = share
        shares = shares or {max(prior, key=prior.__getitem__): 1.0}
        frequency = bisect_left(BANDS, total) if known else -1
        return Support(analyses, seen, guessed, analogies, shares, frequency, allowed)

    def _proposed(
        self, analysis: Analysis, counts: Mapping[int, float], guessed: Mapping[int, float]
    ) -> list[int]:
        """Which joint tags an analysis's names, such as NOUN, stand for in this word."""
        tags: list[int] = []
        for group in analysis.tags:
            if len(group) == 1:
                tags += group
            elif seen := [tag for tag in group if tag in counts]:
                tags += seen
            else:
                # Among many tags of one UPOS, the XPOS spells out features.
                close = self._closest(group, analysis.parse.feats) if len(group) > 4 else group
                tags.append(max(close, key=lambda tag: guessed.get(tag, 0)))
        return tags

    def _closest_tags(self, tags: tuple[int, ...], feats: Feats) -> list[int]:
        fits = {}
        for tag in tags:
            # What all of a tag's readings share is what the tag itself says.
            own = frozenset.intersection(*[each.feats for each in self._typical(tag)] or [NO_FEATS])
            fits[tag] = len(own & feats) - conflicts(own, feats)
        return [tag for tag in tags if fits[tag] == max(fits.values())]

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
        return prior or dict.fromkeys(self._open, 1 / len(self._open))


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


def evidence(tag: int, share: float, support: Support) -> tuple[int, int, int]:
    """Small codes for what the counts, the roots and the ending say of a tag."""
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
