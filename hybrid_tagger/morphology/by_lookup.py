"""The words that the training corpus had, with their readings and counts."""

from hybrid_tagger.morphology.corpus_tables import Row, Table
from hybrid_tagger.morphology.parses import Recipe, Sighting, feats_of
from hybrid_tagger.pack.loader import Pack


class SeenForms:
    """`forms.tsv`, by lookup key."""

    def __init__(self, pack: Pack, table: Table) -> None:
        self._pack, self._table = pack, table
        self.rows: dict[str, list[Row]] = {}
        keys = pack.spelling.keys([cells[0] for _, cells in table.rows])
        for key, row in zip(keys, table.rows, strict=True):
            self.rows.setdefault(key, []).append(row)
        lemmas = list({cells[2]: None for _, cells in table.rows if cells[2]})
        self._lemma_keys = dict(zip(lemmas, pack.spelling.keys(lemmas), strict=True))

    def sightings(self, key: str) -> dict[int, tuple[Sighting, ...]]:
        """A word's readings by tag."""
        found: dict[int, tuple[Sighting, ...]] = {}
        for row in self.rows.get(key, ()):
            _, name, lemma, feats, _ = row[1]
            recipe = Recipe.between(key, self._lemma_keys.get(lemma, key))
            sighting = Sighting(recipe, feats_of(feats), self._table.number(row))
            for tag in self._pack.tagset.find(name)[:1]:
                found[tag] = (*found.get(tag, ()), sighting)
        return found

    def spellings(self, key: str) -> list[tuple[str, str]]:
        """The tag and lemma of each of a word's readings, as they are written."""
        return [(cells[1], cells[2]) for _, cells in self.rows.get(key, ()) if cells[2]]
