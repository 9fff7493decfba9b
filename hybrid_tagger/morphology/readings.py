"""One tag's readings: the grammar's analyses, completed and weighed by what the corpus had."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import log2
from operator import itemgetter
from typing import NamedTuple

from hybrid_tagger.morphology.parses import NO_FEATS, SAME, Analysis, Parse, Sighting, conflicts


class Weighed(NamedTuple):
    """A parse, with two small codes for how likely it is, from which the model learns."""

    parse: Parse
    as_a_whole: int
    by_features: int


def tag_readings(
    analyses: Sequence[Analysis], seen: Sequence[Sighting], expected: Sequence[Sighting]
) -> tuple[Weighed, ...]:
    """The readings, likeliest first. `expected` are those of words with the same ending."""
    if analyses:
        parses = _completed(analyses, seen, expected)
    else:
        lemmas = {sighting.recipe for sighting in seen}
        parses = [Parse(each.recipe, each.feats, "corpus") for each in seen]
        parses += [
            Parse(each.recipe, each.feats, "ending")
            for each in expected
            if each.recipe in lemmas or not seen
        ]
    origin = 8 * bool(seen) + 16 * bool(analyses)
    return weighed(parses or [Parse(SAME, NO_FEATS, "ending")], [*seen, *expected], origin)


def guessed_readings(
    analyses: Sequence[Analysis], expected: Sequence[Sighting]
) -> tuple[Weighed, ...]:
    """The readings of an unknown word: by analogy where the grammar has one, else by its ending."""
    parses = _completed(analyses, (), expected)
    for each in expected:
        if not any(p.recipe == each.recipe and not conflicts(p.feats, each.feats) for p in parses):
            parses.append(Parse(each.recipe, each.feats, "ending"))
    return weighed(parses or [Parse(SAME, NO_FEATS, "ending")], expected, 24 + 8)


def weighed(
    parses: Sequence[Parse], observed: Sequence[Sighting], origin: int
) -> tuple[Weighed, ...]:
    """Drop repeats, and sort by how well each parse fits what was observed."""
    total = sum(each.times for each in observed) + 0.01
    mass: dict[object, float] = defaultdict(float)
    for recipe, feats, times in observed:
        mass[recipe] += times
        for pair in feats:
            mass[pair] += times
            mass[pair[0]] += times
    found: dict[object, tuple[float, Weighed]] = {}
    for parse in parses:
        recipe, feats = parse.recipe, parse.feats
        if (same := (recipe, feats, parse.prefixes, parse.suffixes)) in found:
            rank, reading = found[same]
            classes = tuple(dict.fromkeys(reading.parse.classes + parse.classes))
            found[same] = rank, reading._replace(parse=reading.parse._replace(classes=classes))
            continue
        whole = sum([o.times for o in observed if o.recipe == recipe and o.feats <= feats]) / total
        apart = (mass[recipe] + 0.02) / (total + 0.04)
        for pair in feats:
            if stated := mass[pair[0]]:
                apart *= (mass[pair] / stated + 0.02) / 1.02
        source = _SOURCES.get(parse.source.partition(" ")[0], 0)
        reading = Weighed(parse, origin + _band(whole), 8 * source + _band(apart))
        # Rounded, since the order of a set's items, and so of the product, differs between runs.
        found[same] = -round(whole + apart, 9), reading
    return tuple(reading for _, reading in sorted(found.values(), key=itemgetter(0)))


_SOURCES = {"lexicon": 1, "learned": 2, "corpus": 3, "derivation": 4, "like": 5}


def _band(share: float) -> int:
    return min(7, int(-log2(min(1.0, share) + 1e-9) + 0.6))


def _completed(
    analyses: Sequence[Analysis], seen: Sequence[Sighting], expected: Sequence[Sighting]
) -> list[Parse]:
    """Give each analysis the features that the corpus states and the grammar leaves open."""
    total = sum(each.times for each in seen)
    in_corpus, in_endings = _often_stated(tuple(seen)), _often_stated(tuple(expected))
    lemmas = {analysis.parse.recipe for analysis in analyses}
    # The corpus's lemma stands against the grammar's only if it was common.
    misfits = [s for s in seen if s.recipe not in lemmas and (s.times < 3 or s.times < total / 2)]
    if all(analysis.rank == 0 for analysis in analyses):
        misfits = []
    parses, explained = [], set()
    for analysis in analyses:
        parse, variants = analysis.parse, []
        # Where the paradigm has a say, a few sightings are more likely noise than knowledge.
        stated = in_corpus if total >= 10 else in_corpus - analysis.inflects
        for each in seen:
            same_lemma = each.recipe == parse.recipe or each in misfits
            if same_lemma and not conflicts(parse.feats, each.feats):
                explained.add(each)
                if each.times >= total / 30:
                    variants.append(parse.feats.union(p for p in each.feats if p[0] in stated))
        if total < 10 and (unsaid := in_endings - analysis.inflects):
            for each in expected:
                if each.recipe == parse.recipe and not conflicts(parse.feats, each.feats):
                    variants.append(parse.feats.union(p for p in each.feats if p[0] in unsaid))
        fullest = [feats for feats in variants if not any(feats < other for other in variants)]
        parses += [parse._replace(feats=feats) for feats in dict.fromkeys(fullest or [parse.feats])]
    if not any(analysis.firm for analysis in analyses):
        least = max(2, total / 10) if any(analysis.rank for analysis in analyses) else total / 30
        classes = analyses[0].parse.classes if analyses else ()
        for each in seen:
            if each not in explained and each.times >= least:
                kin = next((p for p in parses if p.recipe == each.recipe), None)
                own = kin or Parse(each.recipe, each.feats, "corpus", classes=classes)
                inherited = {p for p in own.feats if p[0] not in dict(each.feats)}
                parses.append(own._replace(feats=each.feats | inherited, source="corpus"))
    return parses


@lru_cache(10_000)
def _often_stated(observed: tuple[Sighting, ...]) -> set[str]:
    mass: dict[str, float] = {}
    for each in observed:
        for name, _ in each.feats:
            mass[name] = mass.get(name, 0) + each.times
    least = 0.15 * sum(each.times for each in observed)
    return {name for name, times in mass.items() if times >= least}
