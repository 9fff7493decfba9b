"""Guessing a word's tag, lemma and features from the endings of the corpus's rare words."""

from functools import cache

from hybrid_tagger.morphology.corpus_tables import Row, Table
from hybrid_tagger.morphology.parses import Feats, Recipe, Sighting, feats_of
from hybrid_tagger.pack.loader import Pack

#: How many words an ending needs before it counts for as much as the next shorter one.
SMOOTHING = 6.0
#: In `replace`, this says that the lemma differs further back than the ending reaches.
OUT_OF_REACH = "?"
ANY_SHAPE = "any"
_FAINT = 0.0005


class Endings:
    """`endings.tsv`. Each ending refines what the next shorter one says, as in TnT."""

    def __init__(self, pack: Pack, table: Table) -> None:
        self._pack, self._table = pack, table
        self.rows: dict[tuple[str, str], list[Row]] = {}
        for row in table.rows:
            self.rows.setdefault((row[1][0], row[1][1]), []).append(row)
        self.tags = cache(self._tags)
        self.readings = cache(self._readings)
        self._counts = cache(self._count)

    def _count(self, shape: str, ending: str) -> dict[int, list[tuple[Row, float]]]:
        counts: dict[int, list[tuple[Row, float]]] = {}
        for row in self.rows.get((shape, ending), ()):
            for tag in self._pack.tagset.find(row[1][2])[:1]:
                counts.setdefault(tag, []).append((row, self._table.number(row)))
        return counts

    def _tags(self, shape: str, ending: str) -> dict[int, float]:
        """Each tag's probability."""
        shorter = _shorter(shape, ending)
        prior = self.tags(*shorter) if shorter else {}
        if not (counts := self._counts(shape, ending)):
            return prior
        mass = {tag: SMOOTHING * share for tag, share in prior.items()}
        for tag, rows in counts.items():
            mass[tag] = mass.get(tag, 0) + sum(count for _, count in rows)
        total = sum(mass.values())
        return {tag: count / total for tag, count in mass.items() if count > _FAINT * total}

    def _readings(self, shape: str, ending: str, tag: int) -> tuple[Sighting, ...]:
        """A tag's lemmas and features, the likeliest first, with shares that add up to one."""
        shorter = _shorter(shape, ending)
        prior = self.readings(*shorter, tag) if shorter else ()
        if not (rows := self._counts(shape, ending).get(tag)):
            return prior
        mass: dict[tuple[Recipe, Feats], float] = {each[:2]: 3 * each.times for each in prior}
        for (_, (*_, old, new, feats, _)), count in rows:
            if old != OUT_OF_REACH:
                reading = Recipe(len(old), new), feats_of(feats)
                mass[reading] = mass.get(reading, 0) + count
        best = sorted(mass, key=mass.__getitem__, reverse=True)[:8]
        total = sum(map(mass.__getitem__, best))
        return tuple(
            Sighting(*each, mass[each] / total) for each in best if mass[each] > total / 50
        )


def _shorter(shape: str, ending: str) -> tuple[str, str] | None:
    if ending:
        return shape, ending[1:]
    return None if shape == ANY_SHAPE else (ANY_SHAPE, "")
