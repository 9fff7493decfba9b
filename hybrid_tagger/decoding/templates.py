"""The features of the linear models, written as `form@-1 form@0`: facts at distances."""

from collections.abc import Sequence

import numpy as np

from hybrid_tagger.decoding.linear import CHOSEN_TAG, REPEATED
from hybrid_tagger.lattice.layout import FACTS, Array

_FACTS = {name.replace(" ", "-"): number for number, name in enumerate(FACTS)}
_FACTS |= {"tag": CHOSEN_TAG, "repeated": REPEATED}

FOR_TAGS = """
    form@0, word@0, lemma@0, suffix-1@0, suffix-2@0, suffix-3@0, suffix-4@0, suffix-5@0,
    prefix-1@0, prefix-2@0, prefix-3@0, prefix-4@0, shape@0 size@0 known@0, scheme@0, classes@0,
    morphemes@0, usual@0 sure-features@0, shape@0 usual@0 frequency@0, repeated@-2 repeated@2,

    form@-1, form@1, form@-2, form@2, lemma@1, suffix-2@-1, suffix-2@1, scheme@-1, scheme@1,
    usual@-2, classes@-1, classes@1, usual@-1 morphemes@-1, usual@1 morphemes@1,

    shape@-1 shape@0 shape@1, form@-1 form@0, form@0 form@1, form@-1 form@1, form@1 form@2,
    usual@-1 form@0, form@0 usual@1, form@-1 usual@0, usual@0 form@1, usual@-2 usual@-1,
    usual@1 usual@2, usual@1 form@2, usual@0 frequency@1 usual@1, classes@0 classes@1
"""

FOR_READINGS = """
    tag@0, form@0 tag@0, suffix-1@0 tag@0, suffix-2@0 tag@0, suffix-3@0 tag@0, classes@0,
    form@1 tag@0, form@-1 tag@0, form@0 form@1, form@-1 form@0, tag@0 tag@1, tag@-1 tag@0,
    tag@1 form@2, tag@1 tag@2 form@3, tag@0 tag@1 tag@2, tag@1 tag@2 tag@3, tag@-1 form@-2,
    tag@0 tag@1 sure-features@1, tag@0 tag@-1 sure-features@-1, tag@0 tag@2 sure-features@2,
    tag@0 tag@1 suffix-1@1, tag@0 tag@-1 suffix-1@-1, tag@0 suffix-1@0 tag@1, tag@0 form@2,
    tag@1 tag@3 form@4, tag@2 tag@3 sure-features@3, form@0 tag@1 tag@2, tag@0 form@-2
"""


def listed(templates: str) -> list[str]:
    """The templates of one of the lists above."""
    return [" ".join(template.split()) for template in templates.split(",")]


def parts(template: str) -> list[tuple[str, int]]:
    """A template's facts and their distances."""
    return [(fact, int(at)) for fact, at in (part.split("@") for part in template.split())]


def compiled(templates: Sequence[str], further: Sequence[str] = ()) -> Array:
    """Templates as the kernel reads them. `further` names columns that follow the usual facts."""
    facts = _FACTS | {name: number for number, name in enumerate(further, len(FACTS))}
    array = np.zeros((len(templates), 3, 2), np.int32)
    for number, template in enumerate(templates):
        for index, (fact, at) in enumerate(parts(template)):
            array[number, index] = at, facts[fact]
    return array
