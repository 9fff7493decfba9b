"""The lexicon of roots, and every way to cut a word into one of them and its affixes."""

from collections.abc import Container, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from zlib import crc32

from hybrid_tagger.errors import Place, TaggerError, unknown
from hybrid_tagger.morphology.paradigms import Node, Paradigm, Paradigms, Path, Piece
from hybrid_tagger.morphology.parses import Analysis, Parse, Recipe
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.pack.shapes import Flag
from hybrid_tagger.pack.tables import read_table
from hybrid_tagger.pack.yaml_nodes import Text
from hybrid_tagger.text.memo import Memo
from hybrid_tagger.text.sentence import parse_feats

#: No longer word is cut into morphemes.
LONGEST_WORD = 80
HYPHEN = "-"
LIST_COLUMNS = ("lemma", "tag", "paradigm", "feats", "class", "open")
UNINFLECTED = Paradigm("", {(): Node(final=True)})


@dataclass(frozen=True, eq=False)
class Kind:
    """What the roots of one entry share. `lead` holds the pieces of an irregular form."""

    tags: tuple[tuple[int, ...], ...]
    feats: dict[str, str]
    starts: dict[Path, Node]
    inflects: frozenset[str]
    source: str
    rank: int
    firm: bool = False
    classes: tuple[str, ...] = ()
    without: frozenset[str] = frozenset()
    lead: Path = ()
    weight: int = 1
    #: All of the above in words, to tell whether an entry has changed.
    description: str = ""


class Root(NamedTuple):
    """A stem and its lemma, both as keys, with the lemma as it is spelled."""

    kind: Kind
    stem: str
    lemma: str
    spelled: str


#: A root's kind, the recipe for its lemma, and the prefixes and suffixes around it.
Cut = tuple[Kind, Recipe, Path, Path]


class Stemmer:
    """Finds the roots in a word. It starts with the hand-written ones; `learned` adds the rest."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.paradigms = Paradigms(pack)
        self.lemmas: dict[str, tuple[Root, ...]] = {}
        self.classes: set[str] = set()
        self._stems: dict[str, tuple[Root, ...]] = {}
        starts = [path for paradigm in self.paradigms.values() for path in paradigm.starts]
        self._prefixes = list(dict.fromkeys(map(_letters, [(), *starts])))
        self._analyses: Memo[Cut, Analysis] = Memo(self._analyse, len)
        self._deriving = {name for name, each in pack["morphemes"].items() if each.get("derives")}
        entries = pack["words"]
        lemmas = [[word for text in entry["lemmas"] for word in text.split()] for entry in entries]
        keys = iter(pack.spelling.keys([word for words in lemmas for word in words]))
        for entry, words in zip(entries, lemmas, strict=True):
            pairs = list(zip(words, keys, strict=False))
            with pack.checking(entry):
                self._add_entry(entry, pairs, pack.rank(entry))
        for file in pack.word_lists():
            with pack.checking(Place(file)):
                self._add_list(file)

    def learned(self, rows: Sequence[tuple[int, Sequence[Any]]], file: str) -> "Stemmer":
        """A stemmer that also knows the rows of `roots.tsv`."""
        wider = copy(self)
        wider.lemmas, wider._stems = dict(self.lemmas), dict(self._stems)
        groups: dict[tuple[str, str, str, int], list[tuple[str, str]]] = {}
        lines: dict[tuple[str, str, str, int], int] = {}
        keys = self.pack.spelling.keys([cells[0] for _, cells in rows])
        for (line, (lemma, tag, paradigm, feats, count)), key in zip(rows, keys, strict=True):
            # Rounded, so that roots which are about as common share their readings.
            weight = 1 << min(6, int(count).bit_length() - 1 & ~1) if str(count).isdecimal() else 1
            groups.setdefault(group := (tag, paradigm, feats, weight), []).append((lemma, key))
            lines.setdefault(group, line)
        for (tag, paradigm, feats, weight), pairs in groups.items():
            # A pack may drop or change a paradigm without training again.
            if paradigm in self.paradigms or not paradigm:
                with self.pack.checking(Place(file, lines[tag, paradigm, feats, weight])):
                    wider._add_learned(tag, paradigm, parse_feats(feats), weight, pairs)
        return wider

    def cuts(self, key: str) -> tuple[Cut, ...]:
        """Every way to read a key as a root with its affixes."""
        if len(key) > LONGEST_WORD:
            return ()
        found: list[Cut] = []
        for prefix in self._prefixes:
            if key.startswith(prefix):
                start = len(prefix)
                for end in range(len(key), start - 1, -1):
                    for root in self._stems.get(key[start:end], ()):
                        found += self.cuts_of(root, key)
        if not found and HYPHEN in key[1:-1]:
            return self._compound(*key.rsplit(HYPHEN, 1))
        return tuple(dict.fromkeys(found)) if found else ()

    def cuts_of(self, root: Root, key: str) -> list[Cut]:
        """Every way to read a key as this root with its affixes."""
        kind, found = root.kind, []
        for prefixes, node in kind.starts.items():
            prefix = _letters(prefixes) if prefixes else ""
            if key.startswith(prefix):
                for suffixes in self.paradigms.parse(node, root.stem, key[len(prefix) :]):
                    if not (kind.without and _has_any(prefixes + suffixes, kind.without)):
                        lemma = self._lemma(root, suffixes)
                        # A derived word that has an entry of its own is read by that entry.
                        if lemma == root.lemma or lemma not in self.lemmas:
                            recipe = Recipe.between(key, lemma, len(prefix))
                            found.append((kind, recipe, prefixes, suffixes))
        return found

    def analysis(self, cut: Cut) -> Analysis:
        """The tags and features of a cut."""
        return self._analyses[cut]

    def forms(self, root: Root) -> Iterator[tuple[str, Cut]]:
        """The keys that a root generates, the simplest first."""
        for prefixes, node in reversed(root.kind.starts.items()):
            prefix = _letters(prefixes)
            for word, suffixes in self.paradigms.generate(node, root.stem):
                if word and not _has_any(prefixes + suffixes, root.kind.without):
                    recipe = Recipe.between(prefix + word, self._lemma(root, suffixes), len(prefix))
                    yield prefix + word, (root.kind, recipe, prefixes, suffixes)

    def kind(self, entry: Mapping[str, Any], paradigm: Paradigm, source: str, rank: int) -> Kind:
        """What an entry, or a derivation, says of its words when they take this paradigm."""
        tagset = self.pack.tagset
        tags = tuple(map(tagset.resolve, entry.get("tag") or paradigm.tags))
        if not tags:
            raise TaggerError("this entry needs a `tag`, or a `paradigm` that has one")
        feats = paradigm.feats | tagset.checked(entry.get("feats", {}))
        for name in entry.get("without", ()):
            if name not in self.paradigms.morphemes:
                raise TaggerError(unknown("morpheme", name, self.paradigms.morphemes), name.place)
        classes = tuple(name for names in entry.get("class", ()) for name in names.split())
        self.classes.update(classes)
        firm = source == "lexicon" and not entry.get("open")
        without = frozenset(map(str, entry.get("without", ())))
        inflects = paradigm.inflects.union(feats)
        kind = Kind(tags, feats, paradigm.starts, inflects, source, rank, firm, classes, without)
        stated = paradigm.name, entry.get("tag"), feats, rank, firm, classes, sorted(without)
        return replace(kind, description=str(stated))

    def digests(self) -> dict[str, int]:
        """For each way that a word may start, a checksum of the roots that start so."""
        return {
            start: crc32("".join([root.lemma + root.kind.description for root in roots]).encode())
            for start, roots in self._stems.items()
        }

    def starts_among(self, key: str, starts: Container[str]) -> bool:
        """Whether a root that starts in one of these ways could be found in a key."""
        offsets = [len(prefix) for prefix in self._prefixes if key.startswith(prefix)]
        ends = range(min(len(key), LONGEST_WORD) + 1)
        return any(key[offset:end] in starts for offset in offsets for end in ends[offset:])

    def _lemma(self, root: Root, suffixes: Path) -> str:
        """The root's lemma or, after a morpheme that `derives`, the word as far as that."""
        for end in range(len(suffixes), 0, -1) if self._deriving else ():
            if not self._deriving.isdisjoint(suffixes[end - 1].morphemes):
                return root.stem + _letters(suffixes[:end])
        return root.lemma

    def _compound(self, first: str, last: str) -> tuple[Cut, ...]:
        """A hyphenated word inflects as its last part. A repeated word has that part's lemma."""
        skip = len(first) + 1 if first == last else 0
        return tuple(
            (kind, recipe._replace(skip=skip), prefixes, suffixes)
            for kind, recipe, prefixes, suffixes in self.cuts(last)
            if not (kind.firm or prefixes)
        )

    def _add_entry(self, entry: Mapping[str, Any], pairs: list[tuple[str, str]], rank: int) -> None:
        paradigms = [self.paradigms.named(name) for name in entry.get("paradigm", ())]
        kinds = {p: self.kind(entry, p, "lexicon", rank) for p in paradigms or [UNINFLECTED]}
        stems = [self.pack.key(stem) for text in entry.get("stems", ()) for stem in text.split()]
        for spelled, lemma in pairs:
            for paradigm, kind in kinds.items():  # noqa: B007
                if (stem := paradigm.stem(lemma)) is not None:
                    break
            if stem is None and not stems:
                names = " or ".join(entry["paradigm"])
                raise TaggerError(f"{spelled} does not fit the `lemma` and `match` of {names}")
            if paradigms or not entry.get("forms"):
                for each in stems or [stem or ""]:
                    self._add(Root(kind, each, lemma, spelled))
            for form in entry.get("forms", ()):
                with self.pack.checking(form):
                    self._add(self._irregular(form, kind, lemma, spelled))

    def _irregular(self, form: str, kind: Kind, lemma: str, spelled: str) -> Root:
        pieces, slots = self.paradigms.read_ending(form)
        key = self.pack.key(_letters(pieces))
        if not pieces:
            raise TaggerError("this form has no letters")
        lead = (Piece("", pieces[0].morphemes),) if pieces[0].morphemes else ()
        node = Node(final=not slots, slots=slots)
        changes: dict[str, Any] = {
            "starts": {(): node},
            "without": frozenset(),
            "lead": lead + pieces[1:],
            "description": kind.description + form,
        }
        return Root(replace(kind, **changes), key, lemma, spelled)

    def _add_list(self, file: str) -> None:
        rows = list(read_table(self.pack.texts[file], file, LIST_COLUMNS))
        lemmas = [cells[0].strip() for _, cells in rows]
        groups: dict[Sequence[str], tuple[int, list[tuple[str, str]]]] = {}
        for (line, cells), lemma, key in zip(
            rows, lemmas, self.pack.spelling.keys(lemmas), strict=True
        ):
            if lemma:
                groups.setdefault(cells[1:], (line, []))[1].append((lemma, key))
            elif "".join(cells).strip():
                self.pack.fault(TaggerError("this row has no lemma", Place(file, line)))
        for cells, (line, pairs) in groups.items():
            with self.pack.checking(place := Place(file, line)):
                self._add_entry(_listed_entry(cells, place), pairs, self.pack.ranks[file])

    def _add_learned(
        self, tag: str, name: str, feats: dict[str, str], weight: int, pairs: list[tuple[str, str]]
    ) -> None:
        paradigm = self.paradigms[name] if name else UNINFLECTED
        own = [
            t for t in paradigm.tags if self.pack.tagset.find(t)[0] in self.pack.tagset.find(tag)
        ]
        kind = self.kind({"tag": own or [tag], "feats": feats}, paradigm, "learned root", 0)
        kind = replace(kind, weight=weight)
        for spelled, lemma in pairs:
            if (stem := paradigm.stem(lemma)) is not None:
                self._add(Root(kind, stem, lemma, spelled))

    def _add(self, root: Root) -> None:
        self.lemmas[root.lemma] = (*self.lemmas.get(root.lemma, ()), root)
        for start in self.paradigms.alternations.variants(root.stem):
            self._stems[start] = (*self._stems.get(start, ()), root)

    def _analyse(self, cut: Cut) -> Analysis:
        kind, recipe, prefixes, suffixes = cut
        tags, feats = kind.tags, dict(kind.feats)
        for piece in prefixes + kind.lead + suffixes:
            for morpheme in map(self.paradigms.morphemes.__getitem__, piece.morphemes):
                if morpheme.get("resets"):
                    feats.clear()
                feats.update((str(n), str(value)) for n, value in morpheme.get("feats", {}).items())
                if given := self.pack.tagset.find(morpheme.get("tag", "")):
                    narrowed = (tuple(tag for tag in group if tag in given) for group in tags)
                    tags = tuple(filter(None, narrowed)) or (given,)
        pieces = kind.lead + suffixes
        parse = Parse(recipe, frozenset(feats.items()), kind.source, prefixes, pieces, kind.classes)
        return Analysis(tags, parse, kind.rank, kind.firm, kind.inflects, kind.weight)


def _letters(path: Path) -> str:
    return "".join(piece.letters for piece in path)


def _has_any(path: Path, morphemes: frozenset[str]) -> bool:
    return any(name in morphemes for piece in path for name in piece.morphemes)


def _listed_entry(cells: Sequence[str], place: Place) -> dict[str, Any]:
    """A row of a word list, as the entry that YAML would give."""
    tags, paradigms, feats, classes, is_open = (cell.strip() for cell in cells)
    faults: list[TaggerError] = []
    entry = {
        "tag": tags.split(),
        "paradigm": paradigms.split(),
        "feats": {name.strip(): value.strip() for name, value in parse_feats(feats).items()},
        "class": classes.split(),
        "open": Flag().read(Text.at(place, is_open or "false"), faults),
    }
    if feats not in ("", "_") and len(entry["feats"]) != feats.count("|") + 1:
        raise TaggerError(f"write features as Gender=Fem|Number=Sing, not {feats!r}")
    if faults:
        raise faults[0]
    return entry
