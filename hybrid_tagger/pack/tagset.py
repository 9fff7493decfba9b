"""A pack's tags, each a pair of UPOS and XPOS, and its features."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.pack.yaml_nodes import place_of

OPEN_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")
CLOSED_CLASSES = ("ADP", "AUX", "CCONJ", "DET", "NUM", "PART", "PRON", "SCONJ")
UNIVERSAL = (*OPEN_CLASSES, *CLOSED_CLASSES, "INTJ", "PUNCT", "SYM", "X")
MAX_TAGS = 5000


class Tag(NamedTuple):
    """A joint tag, such as `NOUN+NN`. Either half may be empty."""

    upos: str
    xpos: str

    @classmethod
    def parse(cls, name: str) -> "Tag":
        """Read `NOUN+NN`. A name alone is a UPOS if UD has it, and else an XPOS."""
        upos, plus, xpos = str(name).partition("+")
        return cls(upos, xpos) if plus or upos in UNIVERSAL else cls("", upos)

    def __str__(self) -> str:
        alone = self.upos or self.xpos
        return alone if Tag.parse(alone) == self else f"{self.upos}+{self.xpos}"

    @property
    def coarse(self) -> str:
        """The UPOS or, in a corpus that has none, the XPOS."""
        return self.upos or self.xpos


class Tagset(list[Tag]):
    """The tags in order, so that a tag is an index. `features` lists each feature's values."""

    def __init__(self, names: Iterable[str], features: Mapping[str, Sequence[str]]) -> None:
        tags = dict.fromkeys(map(Tag.parse, names))
        if len(tags) > MAX_TAGS:
            raise TaggerError(f"more than {MAX_TAGS:,} different tags; is the tag column right?")
        halves = {half for t in tags if all(t) for half in (Tag(t.upos, ""), Tag("", t.xpos))}
        super().__init__(tag for tag in tags if tag not in halves)
        self.names = [str(tag) for tag in self]
        self.features = {str(name): list(map(str, values)) for name, values in features.items()}
        self._named: dict[str, dict[str, tuple[int, ...]]] = {"upos": {}, "xpos": {}}
        for number, tag in enumerate(self):
            for column, name in zip(self._named.values(), tag, strict=True):
                if name:
                    column[name] = (*column.get(name, ()), number)
        joint = {f"{tag.upos}+{tag.xpos}": (number,) for number, tag in enumerate(self)}
        self._named["tag"] = self._named["xpos"] | self._named["upos"] | joint

    def find(self, name: str, kind: str = "tag") -> tuple[int, ...]:
        """The tags that `NOUN`, `NN` or `NOUN+NN` stands for. `kind` may be `upos` or `xpos`."""
        return self._named[kind].get(name, ())

    def resolve(self, name: str, kind: str = "tag") -> tuple[int, ...]:
        """As `find`, but an unknown name is an error."""
        if not (numbers := self.find(name, kind)):
            raise TaggerError(unknown(kind, name, self._named[kind]), place_of(name))
        return numbers

    def matching(self, upos: str, xpos: str) -> tuple[int, ...]:
        """The tags that agree with an annotation, of which one half may be unstated."""
        if upos and xpos:
            return self.find(f"{upos}+{xpos}")
        return self.find(upos, "upos") or self.find(xpos, "xpos")

    def check_feature(self, name: str, values: Iterable[str] = ()) -> None:
        """Refuse a feature or value that the pack does not declare."""
        if name not in self.features:
            raise TaggerError(unknown("feature", name, self.features), place_of(name))
        for value in values:
            if value not in self.features[name]:
                cause = unknown(f"value of {name}", value, self.features[name])
                raise TaggerError(cause, place_of(value))

    def checked(self, feats: Mapping[str, str]) -> dict[str, str]:
        """A plain copy of declared features."""
        for name, value in feats.items():
            self.check_feature(name, [value])
        return {str(name): str(value) for name, value in feats.items()}
