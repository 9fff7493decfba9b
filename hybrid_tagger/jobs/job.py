"""The work that is done on each batch of a corpus, wherever it runs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from hybrid_tagger.formats import Corpus
from hybrid_tagger.formats.output import Renderer, Style
from hybrid_tagger.formats.reader import Language, Reader
from hybrid_tagger.formats.scripts import count_scripts, script_of
from hybrid_tagger.text.sentence import Sentence

#: Some pieces of one or more files, each file's with its reader.
Batch = list[tuple[Reader, list[Any]]]

MAX_PIECES = 5000
_SAMPLE = 20


class Result(NamedTuple):
    """A batch's rendered sentences, and how much of a sample of them is in the pack's script."""

    sentences: list[bytes]
    in_script: Counter[bool]


@dataclass(frozen=True)
class Job:
    """A tagger and how to write what it finds."""

    tagger: Any
    style: Style = Style()  # noqa: RUF009 (it is frozen)
    keep_tags: bool = False

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return Job, (self.tagger, self.style, self.keep_tags)

    @cached_property
    def renderer(self) -> Renderer:
        """The writer, whose caches last for the whole job."""
        return Renderer(self.style, self.tagger.pack)

    def read(self, batch: Batch) -> Iterator[Sentence]:
        """A batch's sentences, not yet tagged."""
        for reader, pieces in batch:
            yield from reader.read(pieces, self.tagger)

    def run(self, batch: Batch) -> Result:
        """Read, tag and render a batch."""
        sentences, script = list(self.read(batch)), script_of(self.tagger.pack)
        sample = sentences[:: len(sentences) // _SAMPLE + 1]
        tagged = self.tagger.annotate(sentences, self.keep_tags, self.style.alternatives)
        rendered = list(self.renderer.render(tagged))
        return Result(rendered, count_scripts(sample, script) if script else Counter())


def batches(corpus: Corpus, language: Language, size: int) -> Iterator[Batch]:
    """Cut a corpus into batches of about `size` bytes."""
    batch: Batch = []
    start = count = 0
    for reader, pieces in corpus.pieces(language):
        for piece in pieces:
            if not batch or batch[-1][0] is not reader:
                batch.append((reader, []))
            batch[-1][1].append(piece)
            count += 1
            if corpus.position - start >= size or count == MAX_PIECES:
                yield batch
                batch, start, count = [], corpus.position, 0
    if batch:
        yield batch
