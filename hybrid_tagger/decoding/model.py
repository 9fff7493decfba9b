"""A trained model, fitted to the pack as it is today: tags may have been added since."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from hybrid_tagger.decoding import templates
from hybrid_tagger.decoding.hmm import Hmm
from hybrid_tagger.decoding.linear import LEMMA_COLUMNS, Linear
from hybrid_tagger.decoding.viterbi import Chain, first_order
from hybrid_tagger.errors import TaggerError
from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.pack.model_file import MODEL, Arrays, checking, read_model
from hybrid_tagger.pack.tagset import Tag

#: The two linear models, by the names of their parts in the file.
TAGS, READINGS = "tags", "readings"


class Model:
    """The CRF, the chooser of readings, the HMM, and how reliable each rule proved.

    The header lists the `tags` and feature `values` that training knew, commonest first.
    """

    def __init__(
        self, pack: Pack, header: dict[str, Any], arrays: Arrays, path: Path = Path()
    ) -> None:
        self.pack, self.header, self.arrays, self._path = pack, header, arrays, path
        with checking(self._path):
            self.tags = [Tag.parse(name) for name in header["tags"]]
            # In this order, adding a tag to a model moves none of the others' columns.
            names = dict.fromkeys(name for tag in self.tags for name in (tag.coarse, tag))
            self._columns = {name: column for column, name in enumerate(names, 1)}
            self.reliability: Mapping[str, float] = {
                str(name): float(share) for name, share in header.get("reliability", {}).items()
            }
            #: Each of the pack's tags as a label: 1 more than its number in the model.
            self.labels = np.array([1 + self._nearest(tag) for tag in pack.tagset], np.int32)

    @classmethod
    def of(cls, pack: Pack) -> "Model | None":
        """A pack's model, if it has been trained."""
        if pack.learned is None:
            return None
        path = pack.learned.rules / MODEL
        return cls(pack, *read_model(path), path)

    @property
    def width(self) -> int:
        """How many weights may follow a feature's place."""
        return 1 + max(len(self._columns), LEMMA_COLUMNS + len(self.header["values"]))

    @cached_property
    def crf(self) -> Linear:
        """The CRF's scores for tags."""
        return self.linear(TAGS)

    @cached_property
    def crf_chain(self) -> Chain:
        """The CRF's transitions."""
        with checking(self._path):
            size = len(self.tags) + 1
            scores = self.arrays["transitions"].reshape(size, size)
            return first_order(np.exp(np.nan_to_num(scores).clip(-30, 30)))

    @cached_property
    def chooser(self) -> Linear:
        """The scores for a tag's readings."""
        return self.linear(READINGS)

    @cached_property
    def hmm(self) -> Hmm:
        """The trigram HMM."""
        with checking(self._path):
            trigrams, states = self.arrays["trigrams"].astype(np.int64), self.arrays["states"]
            size = len(self.tags) + len(states)
            if len(states) > 10_000 or trigrams.min() < 0 or trigrams[:, :3].max() > size:
                raise ValueError("the HMM's labels are out of range")
            return Hmm(trigrams, states, self.labels, len(self.tags))

    def linear(self, name: str) -> Linear:
        """One of the linear models. Kernels check no bounds, so its sizes are checked here."""
        with checking(self._path):
            weights, settings = self.arrays[name], self.header["linear"][name]
            places = 1 << min(int(settings["bits"]), 31)
            if weights.shape != (places + self.width,) or weights.dtype != np.int8:
                raise ValueError(f"the weights for {name} have the wrong size")
            own = [self.tags[label - 1] for label in self.labels]
            columns = [(self._columns[tag], self._columns[tag.coarse]) for tag in own]
            tags = np.column_stack([self.labels, columns]).astype(np.int32)
            values = self._values() if name == READINGS else np.zeros(0, np.int32)
            compiled = templates.compiled(settings["templates"])
            features = self.pack.tagset.features
            scale = float(settings["scale"])
            return Linear(compiled, weights, tags, values, len(features), places - 1, scale)

    def _values(self) -> Array:
        columns = {value: at for at, value in enumerate(self.header["values"], 1 + LEMMA_COLUMNS)}
        features = self.pack.tagset.features
        own = [columns.get(f"{name}={value}", 0) for name in features for value in features[name]]
        return np.array([0, *own], np.int32)

    def _nearest(self, tag: Tag) -> int:
        """A tag that training never met behaves as the commonest that shares a half with it."""
        if tag in self.tags:
            return self.tags.index(tag)
        alike = (
            n for half in (0, 1) for n, t in enumerate(self.tags) if t[half] == tag[half] != ""
        )
        return next(alike, 0)


def untrained(pack: Pack, engine: str) -> TaggerError:
    """The complaint about an engine that needs a model."""
    remedy = f"run `hybrid-tagger train CORPUS --out {pack.name}`, or use the engine `rules`"
    return TaggerError(f"the engine {engine!r} needs a trained pack; {remedy}")
