"""Word types as rows of arrays. Each is analysed once, and like words share their readings."""

import hashlib
from collections.abc import Sequence
from itertools import repeat
from typing import Any

import numpy as np

from hybrid_tagger.lattice import layout
from hybrid_tagger.lattice.layout import FACTS, RECIPE, ROW, Array, Words, code_points, text_hash
from hybrid_tagger.lattice.precomputed import NOT_WORKED_OUT, Bundle, Precomputed, read_precomputed
from hybrid_tagger.morphology.analyser import Analyser, Clues, Profile
from hybrid_tagger.morphology.parses import Parse
from hybrid_tagger.morphology.stemmer import HYPHEN
from hybrid_tagger.text.sentence import format_feats

#: Past any of these, a tagger starts a new vocabulary, so that its memory stays flat.
MAX_TYPES, MAX_LETTERS, MAX_ROWS = 100_000, 4_000_000, 1_000_000


def grown(array: Array, used: int, new: Any) -> Array:
    """Put rows after the used ones, in a larger copy if there is no room."""
    if used + len(new) > len(array):
        larger = np.zeros((2 * (used + len(new)), *array.shape[1:]), array.dtype)
        larger[:used] = array[:used]
        array = larger
    if len(new):
        array[used : used + len(new)] = new
    return array


class Vocabulary:
    """Numbers words, and holds the arrays that describe them. Rows are only ever added.

    `values` numbers each pair of feature and value, and `columns` says where a bundle has each
    feature, morpheme (`.FUT`) and class (`@kin`).
    """

    def __init__(self, analyser: Analyser) -> None:
        self.analyser, self.pack = analyser, analyser.pack
        features = self.pack.tagset.features
        pairs = [(name, value) for name in features for value in features[name]]
        self.values = {pair: number for number, pair in enumerate(pairs, 1)}
        marks = [f".{name}" for name in self.pack["morphemes"]]
        marks += [f"@{name}" for name in sorted(analyser.hand_written.classes)]
        self.columns = {name: number for number, name in enumerate([*features, *marks])}
        self.words, self.keys = [""], [""]
        table = read_precomputed(analyser) if analyser.has_own_tables else Precomputed()
        if table.endings:
            analyser.known_endings = table.endings
        self.bundles, self.recipes = table.bundles, table.recipes
        digests = [hashlib.sha256(name.encode()).digest()[:8] for name in self.pack.tagset.names]
        self.arrays = Words(
            np.zeros((1, len(FACTS)), np.int64),
            np.zeros(0, np.uint32),
            table.rows,
            np.zeros((0, len(self.columns) + 1), np.int16),
            np.zeros(0, RECIPE),
            np.frombuffer(bytearray().join(digests), np.int64),
        )
        self._profiles = table.profiles
        self._letters, self._rows, self._profile_count = 0, len(table.rows), len(table.profiles)
        self._stored = 0, 0
        self._new_rows: list[tuple[Any, ...]] = []
        self._new_profiles: list[list[int]] = []
        self._bundle_numbers = {bundle: number for number, bundle in enumerate(self.bundles)}
        self._recipe_numbers = {recipe: number for number, recipe in enumerate(self.recipes)}
        self._parse_numbers: dict[Parse, tuple[int, int]] = {}
        self._added: dict[tuple[int, Parse], int] = {}
        self._types: dict[str, int] = {}
        self._table, self._by_clues = table, dict(table.unknown)
        self._store()

    def forget(self) -> None:
        """Analyse all words anew from now on, as after the analyser has learned other tables."""
        self._table, self._types, self._by_clues = Precomputed(), {}, {}

    @property
    def full(self) -> bool:
        """Whether it is time for a new vocabulary."""
        return len(self.words) > MAX_TYPES or self._letters > MAX_LETTERS or self._rows > MAX_ROWS

    def number(self, words: Sequence[str]) -> Array:
        """Each word's type."""
        types = np.fromiter(map(self._types.get, words, repeat(0)), np.int32, len(words))
        if np.count_nonzero(types) < len(types):
            places = np.flatnonzero(types == 0)
            new = list(map(words.__getitem__, places.tolist()))
            self._add(list(dict.fromkeys(new)))
            types[places] = list(map(self._types.__getitem__, new))
        return types

    def profile_number(self, clues: Clues) -> int:
        """The number of the profile that words with these clues share."""
        if (number := self._by_clues.get(clues)) is None:
            number = self._by_clues[clues] = self._add_profile(self.analyser.profile(clues))
        return number

    def precomputed(self) -> Precomputed:
        """The profiles so far, for storing."""
        self._store()
        rows, profiles = self.arrays.rows[: self._rows], self._profiles[: self._profile_count]
        return Precomputed(rows, profiles, self.bundles, self.recipes)

    def added_row(self, tag: int, parse: Parse) -> int:
        """The row of a reading that no type has, for a rule to add."""
        if (tag, parse) not in self._added:
            self._added[tag, parse] = self._rows + len(self._new_rows)
            self._new_rows.append((0, *self._numbers(parse), 0.5, tag, 0, 0, 0, 0, 0))
            self._store()
        return self._added[tag, parse]

    def _add(self, words: list[str]) -> None:
        # The table's words are their own keys, unless they have capitals.
        known = self._table.words.get
        others = [w for w in words if known(w, NOT_WORKED_OUT) < 0 or w != w.lower()]
        keyed = dict(zip(others, self.pack.spelling.keys(others), strict=True)) if others else {}
        keys = list(map(keyed.get, words, words))
        profiles = list(map(self._profile_of, words, keys))
        self._store()
        first, arrays, letters = len(self.words), self.arrays, code_points("".join(keys))
        self.arrays = arrays._replace(
            facts=grown(arrays.facts, first, self._profiles.take(profiles, 0)),
            letters=grown(arrays.letters, self._letters, letters),
        )
        lengths, sizes = (
            np.fromiter(map(len, each), np.int32, len(each)) for each in (keys, words)
        )
        layout.describe(self.arrays, first, lengths, code_points("".join(words)), sizes)
        self._letters += len(letters)
        self.words += words
        self.keys += keys
        self._types.update(zip(words, range(first, len(self.words)), strict=True))

    def _profile_of(self, word: str, key: str) -> int:
        analyser, table = self.analyser, self._table
        if not (table.changed and analyser.hand_written.starts_among(key, table.changed)):
            if (number := table.words.get(word, NOT_WORKED_OUT)) >= 0:
                return number
            if key in table.words:
                if (number := table.words[key]) >= 0 and word == word.lower():
                    return number
            elif table.complete and HYPHEN not in key:
                return self.profile_number(analyser.clues_from((), "", word, key))
        return self.profile_number(analyser.clues(word, key))

    def _add_profile(self, profile: Profile) -> int:
        first, bit, long_shots = self._rows + len(self._new_rows), 0, 0
        for tag, share, long_shot, evidence, readings in profile.candidates:
            group = (1 << len(readings)) - 1 << bit
            bit += len(readings)
            long_shots |= group if long_shot else 0
            self._new_rows += [
                (group, *self._numbers(parse), share, tag, *evidence, as_a_whole, by_features)
                for parse, as_a_whole, by_features in readings
            ]
        facts = dict.fromkeys(FACTS, 0)
        facts |= {"first row": first, "readings": (1 << bit) - 1, "long shots": long_shots}
        facts |= {"known": profile.frequency >= 0, "frequency": profile.frequency + 2}
        facts |= {name: text_hash(text) for name, text in self._summary(profile).items()}
        self._new_profiles.append(list(facts.values()))
        return self._profile_count + len(self._new_profiles) - 1

    def _summary(self, profile: Profile) -> dict[str, str]:
        names, usual = self.pack.tagset.names, profile.candidates[0]
        likely = [each for each in profile.candidates if not each.long_shot]
        parses = [reading.parse for reading in usual.readings]
        classes = {name for each in likely for r in each.readings for name in r.parse.classes}
        good = [r.parse.feats for r in usual.readings if r.by_features & 7 < 5] or [parses[0].feats]
        return {
            "shape": profile.shape,
            "usual": names[usual.tag],
            "usual UPOS": self.pack.tagset[usual.tag].coarse,
            "habit": profile.habit,
            "scheme": " ".join(sorted(names[each.tag] for each in likely)),
            "classes": " ".join(sorted(classes)),
            "sure features": format_feats(dict(frozenset.intersection(*good))),
            "morphemes": " ".join(parses[0].morphemes),
        }

    def _numbers(self, parse: Parse) -> tuple[int, int]:
        if (numbers := self._parse_numbers.get(parse)) is None:
            bundle = Bundle(parse.feats, parse.morphemes, parse.classes)
            numbers = self._parse_numbers[parse] = (
                _numbered(bundle, self._bundle_numbers, self.bundles),
                _numbered(parse.recipe, self._recipe_numbers, self.recipes),
            )
        return numbers

    def _store(self) -> None:
        """Move what is new from lists into the arrays."""
        if not self._new_rows and self._stored[0] == len(self.bundles):
            return
        arrays, (bundles, recipes) = self.arrays, self._stored
        new_recipes = [
            (cut, skip, text_hash(add) % (1 << 64), layout.hash_shift(add))
            for cut, add, skip in self.recipes[recipes:]
        ]
        self.arrays = arrays._replace(
            rows=grown(arrays.rows, self._rows, np.array(self._new_rows, ROW)),
            bundles=grown(arrays.bundles, bundles, self._cells(self.bundles[bundles:])),
            recipes=grown(arrays.recipes, recipes, np.array(new_recipes, RECIPE)),
        )
        self._profiles = grown(self._profiles, self._profile_count, self._new_profiles)
        self._rows += len(self._new_rows)
        self._profile_count += len(self._new_profiles)
        self._stored = len(self.bundles), len(self.recipes)
        self._new_rows, self._new_profiles = [], []

    def _cells(self, bundles: list[Bundle]) -> Array:
        cells, columns = np.zeros((len(bundles), len(self.columns) + 1), np.int16), self.columns
        for own, (feats, morphemes, classes) in zip(cells, bundles, strict=True):
            # A precomputed bundle may have a feature or class that the pack has dropped.
            for pair in filter(self.values.__contains__, feats):
                own[columns[pair[0]]] = self.values[pair]
            marks = [f".{name}" for name in morphemes] + [f"@{name}" for name in classes]
            for mark in filter(columns.__contains__, marks):
                own[columns[mark]] = 1
        return cells


def _numbered(item: Any, numbers: dict[Any, int], items: list[Any]) -> int:
    if (number := numbers.setdefault(item, len(items))) == len(items):
        items.append(item)
    return number
