"""`lookup.npz`: the readings of all known words, worked out in training so that tagging need not.

It only saves time. Where the pack has been edited since, words are analysed anew.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

from hybrid_tagger.lattice.layout import FACTS, FIRST_ROW, LONG_SHOTS, READINGS, ROW, Array
from hybrid_tagger.morphology.analyser import MAX_READINGS, Analyser, Clues
from hybrid_tagger.morphology.corpus_tables import TABLES
from hybrid_tagger.morphology.parses import Feats, Recipe
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.pack.model_file import checking, read_model, write_model

LOOKUP = "lookup.npz"
#: Raise this with any change to what the analyser gives. Older tables are then passed over.
VERSION = 1
#: In place of a known word's profile.
NOT_WORKED_OUT = -1
_GRAMMAR = ("spelling", "morphemes", "paradigms", "alternations", "derivations", "shapes")


class Bundle(NamedTuple):
    """What a reading has apart from its tag and lemma."""

    feats: Feats
    morphemes: tuple[str, ...]
    classes: tuple[str, ...]


@dataclass
class Precomputed:
    """A vocabulary's profiles, and which words have them. Row 0 stands for no reading.

    If it is `complete`, every key that has a root is among `words`. `changed` holds the starts of
    the roots that were added, changed or removed since.
    """

    rows: Array = field(default_factory=lambda: np.zeros(1, ROW))
    profiles: Array = field(default_factory=lambda: np.zeros((0, len(FACTS)), np.int64))
    bundles: list[Bundle] = field(default_factory=list)
    recipes: list[Recipe] = field(default_factory=list)
    words: Mapping[str, int] = field(default_factory=dict)
    unknown: Mapping[Clues, int] = field(default_factory=dict)
    endings: Mapping[str, Collection[str]] = field(default_factory=dict)
    complete: bool = False
    changed: Collection[str] = ()


def write_precomputed(path: Path, table: Precomputed, analyser: Analyser) -> None:
    """Store a table, with what is needed to tell later how far it still holds."""
    digests, words = analyser.hand_written.digests(), sorted(table.words)
    header = {
        "source": _source(analyser.pack),
        "tags": analyser.pack.tagset.names,
        "complete": table.complete,
        "bundles": [(sorted(feats), *rest) for feats, *rest in table.bundles],
        "recipes": table.recipes,
        "unknown": [(*clues[2:], number) for clues, number in table.unknown.items()],
        "endings": {shape: sorted(endings) for shape, endings in table.endings.items()},
    }
    # By column, like numbers lie together, and compress to a fraction.
    arrays = {f"rows {name}": table.rows[name] for name in ROW.names or ()}
    arrays |= {"profiles": table.profiles.T.copy(), "words": _packed(words)}
    arrays |= {"numbers": np.array([table.words[word] for word in words], np.int32)}
    arrays |= {"starts": _packed(digests), "digests": np.array(list(digests.values()), np.uint32)}
    write_model(path, header, arrays)


def read_precomputed(analyser: Analyser) -> Precomputed:
    """The pack's table or, if it has none or its grammar has changed, an empty one."""
    pack = analyser.pack
    if not (pack.learned and (path := pack.learned.lexicons / LOOKUP).is_file()):
        return Precomputed()
    header, arrays = read_model(path)
    with checking(path):
        tags = [
            pack.tagset.names.index(name) for name in header["tags"] if name in pack.tagset.names
        ]
        if (
            header["source"] != _source(pack)
            or sorted(tags) != tags
            or len(tags) < len(header["tags"])
        ):
            return Precomputed()
        rows = np.empty(len(arrays["rows tag"]), ROW)
        for name in ROW.names or ():
            rows[name] = arrays[f"rows {name}"]
        rows["tag"] = np.array(tags)[rows["tag"]]
        then = set(zip(_unpacked(arrays["starts"]), arrays["digests"].tolist(), strict=False))
        table = Precomputed(
            rows,
            np.ascontiguousarray(arrays["profiles"].T, np.int64).reshape(-1, len(FACTS)),
            [Bundle(frozenset(map(tuple, a)), tuple(b), tuple(c)) for a, b, c in header["bundles"]],
            list(map(Recipe._make, header["recipes"])),
            dict(zip(_unpacked(arrays["words"]), arrays["numbers"].tolist(), strict=False)),
            {Clues((), "", *clues): number for *clues, number in header["unknown"]},
            {shape: set(endings) for shape, endings in header["endings"].items()},
            header["complete"],
            {start for start, _ in then ^ analyser.hand_written.digests().items()},
        )
        _check_bounds(table)
    return table


def _check_bounds(table: Precomputed) -> None:
    """Kernels check none."""
    rows, first, readings = table.rows, table.profiles[:, FIRST_ROW], table.profiles[:, READINGS]
    bounded = (
        (rows["bundle"], len(table.bundles)),
        (rows["recipe"], len(table.recipes)),
        (readings, 1 << MAX_READINGS),
        (first, len(rows)),
        (first + np.bitwise_count(readings), len(rows) + 1),
        (np.array([(cut, skip) for cut, _, skip in table.recipes]), 1 << 30),
    )
    whole = (
        readings.all() and not (readings & readings + 1 | table.profiles[:, LONG_SHOTS] & 1).any()
    )
    if not whole or not all(values.min() >= 0 and values.max() < end for values, end in bounded):
        raise ValueError("a number is out of range")


def _source(pack: Pack) -> list[int]:
    """Checksums of all that a profile depends on, apart from the hand-written roots."""
    texts = [str([FACTS, pack.settings.get("script"), *(pack[section] for section in _GRAMMAR)])]
    texts += [pack.learned_table(f"{name}.tsv")[0] for name in TABLES]
    return [VERSION, *(crc32(text.encode("utf-16-le")) for text in texts)]


def _packed(texts: Collection[str]) -> Array:
    return np.frombuffer("\0".join(texts).encode("utf-16-le"), np.uint8)


def _unpacked(array: Array) -> list[str]:
    return array.tobytes().decode("utf-16-le").split("\0")
