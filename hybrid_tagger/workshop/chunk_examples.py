"""Testing a chunk grammar's `examples`, which are written as `[NP राम ने] [VGF गाया]`."""

from collections.abc import Iterator

import regex

from hybrid_tagger.chunking.grammar import BOUNDARIES, PHRASES
from hybrid_tagger.errors import TaggerError
from hybrid_tagger.pack.yaml_nodes import place_of
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Sentence

_CHUNK = regex.compile(r"\[(\S+) +(.+?) *\](?= |$)")


def bracketed(sentence: Sentence) -> str:
    """A sentence's words, with its chunks in brackets."""
    words = list(sentence.words)
    for label, start, end, _ in sentence.chunks:
        words[start] = f"[{label} {words[start]}"
        words[end - 1] += "]"
    return " ".join(words)


def failures(tagger: Tagger) -> Iterator[TaggerError]:
    """A complaint for each example that is chunked otherwise."""
    for entry in (*tagger.pack[BOUNDARIES], *tagger.pack[PHRASES]):
        for example in entry.get("examples", ()):
            wanted = _CHUNK.sub(r"[\1 \2]", " ".join(example.split()))
            (tagged,) = tagger.annotate([Sentence(_CHUNK.sub(r"\2", wanted).split())])
            if (found := bracketed(tagged)) != wanted:
                cause = f"{entry['id']}: expected {wanted}, but got {found}"
                yield TaggerError(cause, place_of(example))
