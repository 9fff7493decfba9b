"""The tagger as a spaCy component: `spacy.blank("hi").add_pipe("hybrid_tagger")`.

spaCy imports this module whenever it makes a pipeline, so the tagger is loaded only when needed.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy
from spacy.language import Language
from spacy.parts_of_speech import IDS
from spacy.tokens import Doc, Token
from spacy.util import minibatch

import hybrid_tagger
from hybrid_tagger.text.sentence import Annotation, Sentence

if TYPE_CHECKING:
    from hybrid_tagger.jobs.parcel import Parcel

_ATTRIBUTES: list[int | str] = ["LEMMA", "POS", "TAG", "MORPH"]
_EXTENSIONS = ("verb_role", "confidence", "decided_by")
_FILE = "pack.zip"


@Language.factory(
    "hybrid_tagger",
    default_config={"pack": None, "engine": None, "tagset": None},
    assigns=["token.lemma", "token.pos", "token.tag", "token.morph"],
)
def make_component(
    nlp: Language, name: str, pack: str | None, engine: str | None, tagset: str | None
) -> "Component":
    """The pack is that of the pipeline's language, unless one is named."""
    return Component(pack or str(nlp.lang), engine, tagset)


class Component:
    """Sets `lemma_`, `pos_`, `tag_` and `morph` on spaCy's own tokens."""

    def __init__(self, pack: str, engine: str | None, tagset: str | None) -> None:
        self._pack, self._engine, self._tagset = pack, engine, tagset
        self._parcel: Parcel | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name.startswith("_")}

    @cached_property
    def tagger(self) -> Any:
        """The tagger itself."""
        if self._parcel:
            return self._parcel.tagger(self._engine)
        return hybrid_tagger.load(self._pack, engine=self._engine)

    @cached_property
    def mapping(self) -> Any:
        """The tagset that `tag_` is in, if it is not the pack's XPOS."""
        from hybrid_tagger.formats.tagsets import find_tagset

        return find_tagset(self.tagger.pack, self._tagset)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 256) -> Iterator[Doc]:
        """Tag a stream of documents, a batch at a time."""
        for batch in minibatch(docs, batch_size):
            cuts = [self._cut(doc) for doc in batch]
            tagged = iter(self.tagger.annotate([s for _, sentences in cuts for s in sentences]))
            tagged = map(self.mapping, tagged) if self.mapping else tagged
            codes: dict[Annotation, tuple[int, ...]] = {}
            for doc, (indices, sentences) in zip(batch, cuts, strict=True):
                _fill(doc, indices, [next(tagged) for _ in sentences], codes)
                yield doc

    def _cut(self, doc: Doc) -> tuple[list[int], list[Sentence]]:
        """The indices of the tokens that are not spaces, and their sentences."""
        columns = doc.to_array(["ORTH", "IDX", "SENT_START", "SPACY"]).T.tolist()
        texts: list[Any] = list(map(doc.vocab.strings.__getitem__, columns[0]))
        indices = [index for index, text in enumerate(texts) if not text.isspace()]
        if len(doc) > 1 and doc.has_annotation("SENT_START"):
            starts = [at for at, mark in zip(columns[1], columns[2], strict=True) if mark == 1]
        else:
            text = "".join(map(str.__add__, texts, map(" ".__mul__, columns[3])))
            starts = [sentence.offset for sentence in self.tagger.tokeniser.sentences(text)]
        words, offsets = [texts[i] for i in indices], [columns[1][i] for i in indices]
        bounds = sorted({0, len(words), *(bisect_left(offsets, start) for start in starts)})
        return indices, [Sentence(words[start:end]) for start, end in pairwise(bounds)]

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The pack. One of the user's own is saved whole, so that the pipeline can be moved."""
        from hybrid_tagger.jobs.parcel import Parcel

        return Parcel.of(self.tagger.pack).content

    def from_bytes(self, content: bytes, *, exclude: Iterable[str] = ()) -> Self:
        """Use the pack that `to_bytes` saved."""
        from hybrid_tagger.jobs.parcel import Parcel

        self._parcel = Parcel(content)
        for name in ("tagger", "mapping"):
            vars(self).pop(name, None)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Save the pack in the pipeline's folder."""
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, _FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        """Use the pack that `to_disk` saved."""
        return self.from_bytes(Path(path, _FILE).read_bytes())


def _fill(
    doc: Doc,
    indices: list[int],
    sentences: list[Sentence],
    codes: dict[Annotation, tuple[int, ...]],
) -> None:
    """Set all of a document's tokens at once. `codes` remembers spaCy's numbers for annotations."""
    if not len(doc):
        return
    marks = [mark for sentence in sentences for mark in sentence.annotations]
    space = Annotation("", "SPACE", "_SP")
    for mark in {space, *marks}.difference(codes):
        lemma, tag = (
            doc.vocab.strings.add(mark.lemma),
            doc.vocab.strings.add(mark.xpos or mark.upos),
        )
        codes[mark] = lemma, int(IDS.get(mark.upos, 0)), tag, doc.vocab.morphology.add(mark.feats)
    values: Any = numpy.tile(numpy.array(codes[space], dtype="uint64"), (len(doc), 1))
    values[:, 0] = doc.to_array("ORTH")
    if marks:
        values[indices] = numpy.array(list(map(codes.__getitem__, marks)), dtype="uint64")
    doc.from_array(_ATTRIBUTES, values)
    offsets = doc.to_array("IDX")[indices].tolist()
    user_data: dict[Any, Any] = doc.user_data
    columns: tuple[list[Any], ...] = (
        [mark.verb_role or None for mark in marks],
        [confidence for sentence in sentences for confidence in sentence.confidences],
        [str(decider) for sentence in sentences for decider in sentence.deciders],
    )
    for name, column in zip(_EXTENSIONS, columns, strict=True):
        # Where spaCy keeps `token._.name`. Setting each in turn would take longer than tagging.
        user_data.update(
            {
                ("._.", name, at, None): v
                for at, v in zip(offsets, column, strict=False)
                if v is not None
            }
        )


for _name in _EXTENSIONS:
    if not Token.has_extension(_name):
        Token.set_extension(_name, default=None)
