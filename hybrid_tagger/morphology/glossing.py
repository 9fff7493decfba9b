"""A word's readings as users see them, with lemmas spelled out and morphemes glossed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from hybrid_tagger.morphology.analyser import Analyser
from hybrid_tagger.morphology.lemmas import respell, spell_lemma
from hybrid_tagger.morphology.paradigms import Piece
from hybrid_tagger.morphology.parses import Parse


class Morpheme(NamedTuple):
    """Some letters of a word and what they mean: ए, `3.SG`, "third person, singular"."""

    letters: str
    name: str
    gloss: str


@dataclass(frozen=True)
class Reading:
    """One way to understand a word. `source` says where it came from, such as `lexicon`."""

    lemma: str
    upos: str
    xpos: str
    feats: dict[str, str]
    stem: str
    prefixes: tuple[Morpheme, ...]
    suffixes: tuple[Morpheme, ...]
    classes: tuple[str, ...]
    source: str
    long_shot: bool = False

    @property
    def morphemes(self) -> tuple[Morpheme, ...]:
        """The prefixes, the stem and the suffixes."""
        return (*self.prefixes, Morpheme(self.stem, "", "stem"), *self.suffixes)


def word_readings(analyser: Analyser, word: str) -> Iterator[Reading]:
    """A word's readings. The nth is the one that bit n of a token's `live` stands for."""
    key = analyser.pack.key(word)
    for candidate in analyser.profile(analyser.clues(word, key)).candidates:
        for each in candidate.readings:
            yield spelled_out(analyser, word, candidate.tag, each.parse, candidate.long_shot)


def spelled_out(
    analyser: Analyser, word: str, tag: int, parse: Parse, long_shot: bool = False
) -> Reading:
    """One of a word's parses as a reading."""
    pack, key = analyser.pack, analyser.pack.key(word)

    def glossed(piece: Piece) -> Morpheme:
        glosses = (str(pack["morphemes"][name].get("gloss", name)) for name in piece.morphemes)
        return Morpheme(piece.letters, ".".join(piece.morphemes), ", ".join(glosses))

    suffix = sum(len(piece.letters) for piece in parse.suffixes) if parse.suffixes else 0
    suffix = suffix or (parse.recipe.cut if parse.source in ("corpus", "ending") else 0)
    stem = key[parse.recipe.skip : len(key) - suffix] or key
    written, suffixes = respell(analyser, word, stem), parse.suffixes
    if suffix and key.endswith("".join(piece.letters for piece in suffixes)):
        # Show the suffixes as they are written, where that is letter for letter: याँ, not यां.
        letters = iter(
            word[len(written) :] if len(word) == len(written) + suffix else key[-suffix:]
        )
        suffixes = tuple(
            p._replace(letters="".join(islice(letters, len(p.letters)))) for p in suffixes
        )
    return Reading(
        spell_lemma(analyser, word, key, parse.recipe, tag),
        *pack.tagset[tag],
        dict(sorted(parse.feats)),
        written,
        tuple(map(glossed, parse.prefixes)),
        tuple(map(glossed, suffixes)),
        parse.classes,
        parse.source,
        long_shot,
    )
