"""The tagger behind NLTK's `TaggerI`."""

from collections.abc import Iterable, Sequence

from nltk.tag.api import TaggerI

import hybrid_tagger
from hybrid_tagger.formats.tagsets import tag_lists
from hybrid_tagger.text.files import FilePath


class HybridTagger(TaggerI):
    """`HybridTagger("hi", tagset="xpos").tag(["घर"])` gives `[("घर", "NN")]`."""

    def __init__(
        self, pack: FilePath = "hi", engine: str | None = None, tagset: str = "upos"
    ) -> None:
        self.tagger, self.tagset = hybrid_tagger.load(pack, engine=engine), tagset
        self.tag([])  # An unknown tagset is refused now, and not at the first sentence.

    def tag(self, tokens: Sequence[str]) -> list[tuple[str, str]]:
        """Each word with its tag."""
        return self.tag_sents([tokens])[0]

    def tag_sents(self, sentences: Iterable[Sequence[str]]) -> list[list[tuple[str, str]]]:
        """The same for many sentences, which is quicker than one at a time."""
        sentences = list(sentences)
        tags = tag_lists(self.tagger, sentences, self.tagset)
        return [list(zip(*pair, strict=True)) for pair in zip(sentences, tags, strict=True)]
