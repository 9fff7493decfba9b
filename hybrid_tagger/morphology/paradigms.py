"""Paradigms as a graph of morphemes, walked to analyse a word or to list a root's forms."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import regex

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.morphology.alternations import Alternations, Change, Signature
from hybrid_tagger.pack.loader import Pack

#: Bounds on one word, far above any real one, for grammars whose slots loop.
MAX_PIECES = 40
MAX_STEPS = 5000


class Piece(NamedTuple):
    """Some letters of a word, and the morphemes fused in them: ए is `3.SG`."""

    letters: str
    morphemes: tuple[str, ...]


Path = tuple[Piece, ...]


class _Move(NamedTuple):
    """Morphemes with no letters, then one with letters, which leads to another node."""

    silent: Path
    piece: Piece
    node: "Node"
    paradigms: frozenset[str]


@dataclass(eq=False)
class Node:
    """A point in a word: it may end here, go on with a piece, or go on in other paradigms."""

    paradigm: str = ""
    final: bool = False
    pieces: dict[Piece, "Node"] = field(default_factory=dict)
    slots: list["Node"] = field(default_factory=list)
    #: Worked out on first use: the silent ways to end, the moves, and those by their first letter.
    closure: tuple[list[Path], list[_Move]] | None = None
    choices: dict[Signature, dict[str, list[tuple[_Move, Change]]]] = field(default_factory=dict)


@dataclass(eq=False)
class Paradigm:
    """A class of words that inflect alike. `starts` has a node for each run of prefixes."""

    name: str
    starts: dict[Path, Node]
    tags: Sequence[str] = ()
    feats: dict[str, str] = field(default_factory=dict)
    lemma_ending: str = ""
    match: regex.Pattern[str] | None = None
    like: Sequence[str] = ()
    #: The features that the paradigm has a say on.
    inflects: frozenset[str] = frozenset()

    def stem(self, lemma: str) -> str | None:
        """The stem of a lemma's key, if the lemma fits this paradigm."""
        if lemma.endswith(self.lemma_ending) and (not self.match or self.match.fullmatch(lemma)):
            return lemma[: len(lemma) - len(self.lemma_ending)]
        return None


class Paradigms(dict[str, Paradigm]):
    """The pack's paradigms, by name."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.alternations = Alternations(pack)
        self.morphemes: Mapping[str, Mapping[str, Any]] = pack["morphemes"]
        for morpheme in self.morphemes.values():
            with pack.checking(morpheme):
                pack.tagset.checked(morpheme.get("feats", {}))
                if "tag" in morpheme:
                    pack.tagset.resolve(morpheme["tag"])
        for name in map(str, pack["paradigms"]):
            self[name] = Paradigm(name, {(): Node(name)})
        for name, table in pack["paradigms"].items():
            self._fill(self[name], table)
        for name, table in pack["paradigms"].items():
            with pack.checking(table):
                self[name].inflects = self._features(self[name])

    def named(self, name: str) -> Paradigm:
        """A paradigm, or an error that suggests one."""
        if name not in self:
            raise TaggerError(unknown("paradigm", name, self), getattr(name, "place", None))
        return self[name]

    def read_ending(self, ending: str) -> tuple[Path, list[Node]]:
        """Read `ने:INF वाल:AGT > concord` as its pieces and the slots that follow."""
        written, _, slots = ending.partition(">")
        pieces = []
        for part in written.split():
            letters, _, names = part.rpartition(":") if ":" in part else (part, "", "")
            morphemes = tuple(filter(None, names.split(".")))
            for name in morphemes:
                if name not in self.morphemes:
                    raise TaggerError(unknown("morpheme", name, self.morphemes))
            if morphemes or letters != "-":
                pieces.append(Piece("" if letters == "-" else letters, morphemes))
        return tuple(pieces), [
            self.named(name).starts[()] for name in slots.replace(",", " ").split()
        ]

    def parse(self, node: Node, stem: str, word: str) -> list[Path]:
        """Every way in which a stem, going on from a node, spells a word's key."""
        found: list[Path] = []
        signature, join = self.alternations.signature, self.alternations.join
        waiting: list[tuple[Node, str, Path]] = [(node, stem, ())]
        for steps, (node, left, path) in enumerate(waiting):
            if left == word:
                found += [path + silent for silent in self._closure(node)[0]]
            if (choices := node.choices.get(seen := signature(left))) is None:
                choices = node.choices[seen] = self._choices(node, seen)
            moves = choices[""]
            if len(left) < len(word) and word.startswith(left):
                moves = choices.get(word[len(left)], moves)
            if len(path) > MAX_PIECES or steps > MAX_STEPS:
                break
            for move, change in moves:
                before, letters = join(left, change, move.paradigms)
                joined = before + letters
                if word.startswith(joined) or (
                    word.startswith(before[:-1])
                    and word.startswith(tuple(self.alternations.variants(joined)))
                ):
                    piece = Piece(letters, move.piece.morphemes)
                    waiting.append((move.node, joined, (*path, *move.silent, piece)))
        return found

    def generate(self, node: Node, stem: str) -> Iterator[tuple[str, Path]]:
        """The keys that a stem spells, those with fewest suffixes first. There may be millions."""
        waiting: deque[tuple[Node, str, Path]] = deque([(node, stem, ())])
        alternations = self.alternations
        while waiting:
            node, left, path = waiting.popleft()
            endings, moves = self._closure(node)
            yield from ((left, path + silent) for silent in endings)
            for move in moves if len(path) < MAX_PIECES else ():
                seen = alternations.signature(left)
                change = alternations.change(seen, move.paradigms, move.piece.letters, 0)
                before, letters = alternations.join(left, change, move.paradigms)
                piece = Piece(letters, move.piece.morphemes)
                waiting.append((move.node, before + letters, (*path, *move.silent, piece)))

    def _fill(self, paradigm: Paradigm, table: Any) -> None:
        pack = self._pack
        with pack.checking(table):
            for name in table.get("tag", ()):
                pack.tagset.resolve(name)
            paradigm.tags = table.get("tag", ())
            paradigm.feats = pack.tagset.checked(table.get("feats", {}))
        paradigm.lemma_ending = pack.key(str(table.get("lemma", "")))
        paradigm.match = regex.compile(str(table["match"])) if "match" in table else None
        paradigm.like = [word for words in table.get("like", ()) for word in words.split()]
        for ending in table["endings"]:
            with pack.checking(ending):
                pieces, slots = self.read_ending(ending)
                prefixes = tuple(p for p in pieces if len(p.letters) > 1 and p.letters[-1] == "-")
                keyed = tuple(Piece(pack.key(p.letters[:-1]), p.morphemes) for p in prefixes)
                node = paradigm.starts.setdefault(keyed, Node(paradigm.name))
                for piece in pieces:
                    if piece not in prefixes:
                        node = node.pieces.setdefault(piece, Node(paradigm.name))
                node.final |= not slots
                node.slots += slots

    def _features(self, paradigm: Paradigm) -> frozenset[str]:
        nodes, names = list(paradigm.starts.values()), set(paradigm.feats)
        known = set(nodes)
        for node in nodes:
            for piece in node.pieces:
                names.update(*(self.morphemes[name].get("feats", ()) for name in piece.morphemes))
            nodes += (new := {*node.pieces.values(), *node.slots} - known)
            known |= new
        self._closure(paradigm.starts[()])
        return frozenset(map(str, names))

    def _closure(self, start: Node) -> tuple[list[Path], list[_Move]]:
        if start.closure is None:
            endings, moves = start.closure = [], []

            def visit(node: Node, silent: Path, above: tuple[Node, ...]) -> None:
                if node in above:
                    raise TaggerError(f"{node.paradigm!r} leads back to itself with no letters")
                if len(moves) > MAX_STEPS * 10 or len(above) > MAX_PIECES * 4:
                    raise TaggerError("too many endings follow one another with no letters")
                above = (*above, node)
                if node.final:
                    endings.append(silent)
                for piece, after in node.pieces.items():
                    if piece.letters:
                        paradigms = frozenset(passed.paradigm for passed in above)
                        moves.append(_Move(silent, piece, after, paradigms))
                    else:
                        visit(after, (*silent, piece), above)
                for slot in node.slots:
                    visit(slot, silent, above)

            visit(start, (), ())
        return start.closure

    def _choices(self, node: Node, left: Signature) -> dict[str, list[tuple[_Move, Change]]]:
        """The moves by their first letter. Those under "" must be tried whatever comes next."""
        always, by_letter = [], dict[str, list[tuple[_Move, Change]]]()
        for move in self._closure(node)[1]:
            change = self.alternations.change(left, move.paradigms, move.piece.letters, 0)
            if change.old or not change.letters or change.letters in self.alternations.ends:
                always.append((move, change))
            else:
                by_letter.setdefault(change.letters[0], []).append((move, change))
        return {"": always} | {letter: moves + always for letter, moves in by_letter.items()}
