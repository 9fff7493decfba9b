"""What an input held besides its words and tags, kept for the writers to put back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from hybrid_tagger.text.sentence import Chunk, Sentence, parse_feats


@dataclass(slots=True)
class Kept:
    """The value of `Sentence.kept`. Sentences may share one, so it is never changed."""

    #: The input's own name for the sentence.
    id: str = ""
    #: The other fields of a CSV row or JSON object, and the file's name if there are several.
    fields: Mapping[str, Any] = field(default_factory=dict)
    #: Whether the next sentence follows with no space between.
    glued: bool = False
    comments: Sequence[str] = ()
    #: For each word, CoNLL-U's MISC, and its HEAD, DEPREL and DEPS with their tabs.
    misc: Sequence[str] = ()
    syntax: Sequence[str] = ()
    #: CoNLL-U's multiword and empty-node lines, by the number of words before them.
    extra_lines: Mapping[int, list[str]] = field(default_factory=dict)
    #: The lines of an SSF sentence, cut into columns.
    ssf: Sequence[list[str]] = ()


NOTHING = Kept()


def kept(sentence: Sentence) -> Kept:
    """What was kept of a sentence's input, which may be nothing."""
    return sentence.kept or NOTHING


def stated_chunks(columns: Sequence[str]) -> list[Chunk]:
    """The chunks that MISC gives: runs of one `ChunkId`, whose last word is the default head."""
    chunks, start = [], 0
    for name, run in groupby(map(parse_feats, columns), lambda word: word.get("ChunkId")):
        parts = [word.get("ChunkType") for word in run]
        end = start + len(parts)
        if name:
            head = start + parts.index("head") if "head" in parts else end - 1
            chunks.append(Chunk(name.rstrip("0123456789") or name, start, end, head))
        start = end
    return chunks


def misc(sentence: Sentence) -> list[dict[str, str]]:
    """Each word's MISC from CoNLL-U or SSF, such as `{"ChunkId": "NP2", "ChunkType": "head"}`."""
    return [parse_feats(column) for column in kept(sentence).misc or [""] * len(sentence)]
