"""A tagged sentence laid out for drawing, on the workbench's page or in a notebook."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple
from zlib import crc32

from hybrid_tagger.explaining.model import Explanation, tag_of
from hybrid_tagger.pack.tagset import UNIVERSAL
from hybrid_tagger.reports.pages import direction, templates
from hybrid_tagger.text.sentence import Annotation, Sentence, Token, format_feats

#: Tags that look alike are related. `sentence.css` has a colour for each family.
_FAMILIES = {
    "noun": ("NOUN",),
    "name": ("PROPN",),
    "verb": ("VERB",),
    "auxiliary": ("AUX",),
    "modifier": ("ADJ", "ADV"),
    "pronoun": ("PRON", "DET", "NUM"),
    "link": ("ADP", "CCONJ", "SCONJ", "PART", "INTJ"),
}
#: A verb group's features in words. The unmarked ones go without saying.
_GLOSSES = {
    "Tense": {"Pres": "present", "Past": "past", "Fut": "future"},
    "Aspect": {"Imp": "imperfective", "Perf": "perfective", "Prog": "progressive"},
    "Mood": {"Ind": "", "Imp": "imperative", "Sub": "subjunctive", "Cnd": "conditional"}
    | {"Nec": "necessitative", "Pot": "potential"},
    "Voice": {"Act": "", "Pass": "passive"},
}
_DOUBTFUL = 0.8
_NOTEBOOK_SENTENCES = 50


class Word(NamedTuple):
    """A token, what the other engines made of it, and what it `was` if a save has changed that."""

    token: Token
    others: list[Annotation]
    was: str

    @property
    def is_doubtful(self) -> bool:
        """Whether the tagger is unsure of it."""
        return self.token.confidence is not None and self.token.confidence < _DOUBTFUL

    @property
    def details(self) -> list[str]:
        """What pointing at it shows."""
        token = self.token
        reason = token.decided_by and f"{token.decided_by} ({token.confidence or 0:.0%})"
        return list(filter(None, [token.annotation.feats, token.verb_role, reason]))


class Span(NamedTuple):
    """A verb group with its features, or else one word."""

    words: list[Word]
    group: Mapping[str, str] | None = None

    @property
    def glosses(self) -> list[str]:
        """The group's features in words, as in `past`, `progressive`."""
        feats = self.group or {}
        names = (name for name in {**_GLOSSES, **feats} if name in feats)
        return list(filter(None, (_GLOSSES.get(n, {}).get(feats[n], feats[n]) for n in names)))


def family(tag: str) -> str:
    """A tag's family. One of a tagset that we do not know is given one by its letters."""
    tag = tag.partition("+")[0] or tag
    if not tag or tag in UNIVERSAL:
        return next((name for name, members in _FAMILIES.items() if tag in members), "other")
    return list(_FAMILIES)[crc32(tag.encode()) % len(_FAMILIES)]


def spans(
    sentence: Sentence, others: Sequence[Sentence] = (), before: Sentence | None = None
) -> Iterator[Span]:
    """A sentence's words, beside the `others` and what was there `before`, in their verb groups."""
    words = [
        Word(
            token,
            [other.annotations[at] for other in others],
            _change(before.annotations[at], token.annotation) if before else "",
        )
        for at, token in enumerate(sentence)
    ]
    groups, at = {group.start: group for group in sentence.verb_groups}, 0
    while at < len(words):
        group = groups.get(at)
        end = group.end if group else at + 1
        yield Span(words[at:end], group.feats if group else None)
        at = end


def render(template: str, **values: Any) -> str:
    """Fill in one of the workbench's templates."""
    environment = templates(__package__)
    environment.filters |= {"family": family, "direction": direction, "tag": tag_of}
    environment.filters |= {"feats": format_feats}
    return environment.get_template(template).render(values)


def draw_sentences(sentences: Sequence[Sentence]) -> str:
    """HTML for a notebook, with its own styles and no script."""
    shown = [(each, list(spans(each))) for each in islice(sentences, _NOTEBOOK_SENTENCES)]
    return render("notebook.html", sentences=shown, more=len(sentences) - len(shown), words=())


def draw_explanation(explanation: Explanation) -> str:
    """HTML for a notebook, in which each word opens to show its explanation."""
    words = explanation.words
    sentence = Sentence([word.text for word in words], verb_groups=explanation.verb_groups)
    sentence.annotations = [word.annotation for word in words]
    shown = [(sentence, list(spans(sentence)))]
    return render("notebook.html", sentences=shown, more=0, words=words, explanation=explanation)


def _change(old: Annotation, new: Annotation) -> str:
    """The most telling part of an old annotation that the new one lacks."""
    if old == new:
        return ""
    if tag_of(old) != tag_of(new):
        return tag_of(old)
    if old.lemma != new.lemma:
        return old.lemma
    if old.verb_role != new.verb_role:
        return old.verb_role or "no verb"
    before, after = (set(each.feats.split("|")) for each in (old, new))
    lost, gained = " ".join(sorted(before - after)), " ".join(sorted(after - before))
    return lost or f"without {gained}"
