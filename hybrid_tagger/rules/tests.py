"""Compiling tests, such as `{upos: NOUN, feats: {Case: Acc}}`, into chains of atoms."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.lattice.layout import FACTS, KNOWN, MOST_ADDED, text_hash
from hybrid_tagger.lattice.vocabulary import Vocabulary
from hybrid_tagger.pack.yaml_nodes import place_of
from hybrid_tagger.rules import layout
from hybrid_tagger.rules.layout import FACT, FAILS, HOLDS

#: A test as YAML gives it. Generated tests may also have `and`, a list of tests.
Test = Mapping[str, Any]

MAX_ATOMS = 10_000
MAX_DEPTH = 100
UNSTATED = "_"
#: Cheap and telling keys are tried first.
_ORDER = ("form", "known", "shape", "usual", "habit", "suffix", "prefix", "regex", "tag", "upos")
KEYS = (*_ORDER, "xpos", "class", "morpheme", "feats", "lemma", "and", "is", "any", "not")


class TestCompiler:
    """Adds atoms to a growing list. `settable` gives the features that rules set, with the values
    of those that the pack does not declare."""

    __test__ = False

    def __init__(self, vocabulary: Vocabulary, settable: Mapping[str, Sequence[str]]) -> None:
        self.vocabulary, self.pack = vocabulary, vocabulary.pack
        self.atoms: list[tuple[int, ...]] = []
        self.values: list[int] = []
        self.regexes: list[str] = []
        self.overlays = {name: column for column, name in enumerate(settable, MOST_ADDED)}
        self.numbers = dict(vocabulary.values)
        for name, values in settable.items():
            for value in values:
                self.numbers.setdefault((name, value), len(self.numbers) + 1)
        self._ranges: dict[tuple[int, ...], tuple[int, int, int]] = {}
        self._compiled: dict[str, int] = {}
        self._keys: dict[str, str] = {}
        self._inside: list[str] = []
        self._start = 0

    def compile(self, test: Test, loosely: bool = False) -> int:
        """A test's first atom. A loose test holds wherever the real one might."""
        if (text := f"{loosely:d}{test}") not in self._compiled:
            self._start = len(self.atoms)
            self._inside.clear()
            self._compiled[text] = self._test(test, HOLDS, FAILS, int(loosely))
        return self._compiled[text]

    def feature(self, name: str) -> tuple[int, int]:
        """A feature's column in a bundle, and in the overlay or -1."""
        if name not in self.overlays:
            self.pack.tagset.check_feature(name)
        columns = self.vocabulary.columns
        return columns.get(name, len(columns)), self.overlays.get(name, -1)

    def value(self, name: str, value: str) -> int:
        """The number of a feature's value."""
        if value != UNSTATED and (name, value) not in self.numbers:
            self.pack.tagset.check_feature(name, [value])
        return self.numbers.get((name, value), 0)

    def listed(self, names: Iterable[str], inside: tuple[str, ...] = ()) -> list[str]:
        """Some values, with each `$set` replaced by its members."""
        found: dict[str, None] = {}
        for name in names:
            if len(name) > 1 and name[0] == "$" and name[1].isalpha():
                members = self._set(name, name[1:], list, inside)
                found |= dict.fromkeys(self.listed(members, (*inside, name[1:])))
            else:
                found[name] = None
        return list(found)

    def _set(self, written: str, name: str, kind: type, inside: Sequence[str]) -> Any:
        sets, place = self.pack["sets"], place_of(written)
        if name not in sets:
            raise TaggerError(unknown("set", name, sets), place)
        if name in inside or len(inside) > MAX_DEPTH:
            raise TaggerError(f"the set {name!r} contains itself, or is nested too deep", place)
        if not isinstance(sets[name], kind):
            use = f"{{is: {name}}}" if kind is list else f"{{form: ${name}}}"
            raise TaggerError(f"the set {name!r} must be used as in {use}", place)
        return sets[name]

    def _test(self, test: Test, yes: int, no: int, loose: int) -> int:
        if len(self.atoms) - self._start > MAX_ATOMS:
            raise TaggerError(f"this test expands to more than {MAX_ATOMS:,} parts")
        for key in sorted(filter(KEYS.__contains__, test), key=KEYS.index, reverse=True):
            yes = self._key(key, test[key], yes, no, loose)
        return yes

    def _key(self, key: str, given: Any, yes: int, no: int, loose: int) -> int:
        def either(items: Iterable[Any], make: Callable[[Any, int], int]) -> int:
            otherwise = no
            for item in reversed(list(items)):
                otherwise = make(item, otherwise)
            return otherwise

        match key:
            case "not":
                return self._test(given, no, yes, -loose)
            case "any":
                return either(given, lambda test, other: self._test(test, yes, other, loose))
            case "is":
                return either(given, lambda name, other: self._named(name, yes, other, loose))
            case "and":
                for test in reversed(given):
                    yes = self._test(test, yes, no, loose)
                return yes
            case "feats":
                for name, values in given.items():
                    yes = self._feature(name, values, yes, no, loose)
                return yes
            case "suffix" | "prefix":
                kind = layout.ENDING if key == "suffix" else layout.BEGINNING
                by_size: dict[int, list[int]] = {}
                for letters in self._keyed(given):
                    by_size.setdefault(len(letters), []).append(text_hash(letters))
                return either(by_size, lambda n, other: self._atom(kind, n, by_size[n], yes, other))
            case "morpheme" | "class":
                columns = [self._mark(key, name) for name in self.listed(given)]
                return either(columns, lambda c, other: self._atom(layout.MARK, c, [], yes, other))
        return self._atom(*self._simple(key, given), yes, no)

    def _simple(self, key: str, given: Any) -> tuple[int, int, Iterable[int]]:
        """The kind, column and values of a key that is one atom."""
        tagset = self.pack.tagset
        match key:
            case "form":
                return FACT, FACTS.index(key), map(text_hash, self._keyed(given))
            case "lemma":
                return layout.LEMMA, 0, map(text_hash, self._keyed(given))
            case "known":
                return FACT, KNOWN, [int(given)]
            case "regex":
                if given not in self.regexes:
                    self.regexes.append(given)
                return layout.REGEX, self.regexes.index(given), []
            case "shape" | "habit":
                return FACT, FACTS.index(key), map(text_hash, given)
        kind = "tag" if key == "usual" else key
        tags = [tag for name in self.listed(given) for tag in tagset.resolve(name, kind)]
        if key == "usual":
            return FACT, FACTS.index(key), [text_hash(tagset.names[tag]) for tag in tags]
        return layout.TAG, 0, tags

    def _named(self, name: str, yes: int, no: int, loose: int) -> int:
        test = self._set(name, name, dict, self._inside)
        self._inside.append(name)
        first = self._test(test, yes, no, loose)
        self._inside.pop()
        return first

    def _feature(self, name: str, values: list[str], yes: int, no: int, loose: int) -> int:
        column, overlay = self.feature(name)
        numbers = [self.value(name, value) for value in self.listed(values)]
        if loose and overlay >= 0:
            return yes if loose > 0 else no
        return self._atom(layout.FEATURE, column, numbers, yes, no, overlay)

    def _mark(self, kind: str, name: str) -> int:
        columns, mark = self.vocabulary.columns, "." if kind == "morpheme" else "@"
        if mark + name not in columns:
            known = [column[1:] for column in columns if column[0] == mark]
            raise TaggerError(unknown(kind, name, known), place_of(name))
        return columns[mark + name]

    def _keyed(self, names: Iterable[str]) -> list[str]:
        words = self.listed(names)
        if new := [str(word) for word in words if word not in self._keys]:
            self._keys.update(zip(new, self.pack.spelling.keys(new), strict=True))
        return [self._keys[word] for word in words]

    def _atom(
        self, kind: int, column: int, values: Iterable[int], yes: int, no: int, overlay: int = -1
    ) -> int:
        members = tuple(sorted(set(values)))
        if members not in self._ranges:
            sieve = sum({1 << (value & 63) for value in members})
            span = len(self.values), len(self.values) + len(members)
            self._ranges[members] = sieve - (sieve >> 63 << 64), *span
            self.values += members
        sieve, first, last = self._ranges[members]
        self.atoms.append((sieve, kind, column, overlay, first, last, yes, no))
        return len(self.atoms) - 1
