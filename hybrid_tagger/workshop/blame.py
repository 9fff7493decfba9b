"""Which edit to a pack is behind a change in its output."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from hybrid_tagger.rules.definitions import Rule
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Sentence
from hybrid_tagger.workshop.traces import effects

#: An edit is blamed for changes this many words away.
NEAR = 30


class _Edit(NamedTuple):
    """A rule or entry that differs between the packs, and whether it changed a word's tags."""

    name: str
    retags: bool


class Blame:
    """Finds the edit behind a change: on the word itself or, failing that, on the nearest word."""

    def __init__(self, old: Tagger, new: Tagger) -> None:
        self._taggers = old, new
        before, self._written = (
            {
                _name(rule): _meaning(rule, each.pack["sets"])
                for rule in each.rules[: each.roles.stop]
            }
            for each in (old.pipeline.grammar, new.pipeline.grammar)
        )
        self._edited = {n for n in before | self._written if before.get(n) != self._written.get(n)}

    def causes(self, before: list[Sentence], after: list[Sentence]) -> Iterator[dict[int, str]]:
        """For each of some sentences as the two packs tag them, the cause of each word's change."""
        was, now = (self._acted(tagger, after) for tagger in self._taggers)
        words = list({word for sentence in after for word in sentence.words})
        entries = zip(words, *(_readings(tagger, words) for tagger in self._taggers), strict=True)
        lexicon = {word: [_Edit("lexicon", True)] * (old != new) for word, old, new in entries}
        starts = accumulate(map(len, after), initial=0)
        for start, old, new in zip(starts, before, after, strict=False):
            edits = [now[at] + was[at] + lexicon[w] for at, w in enumerate(new.words, start)]
            pairs = enumerate(zip(old.annotations, new.annotations, strict=True))
            yield {at: _cause(edits, new, at, a[1:3] != b[1:3]) for at, (a, b) in pairs if a != b}

    def _acted(self, tagger: Tagger, sentences: Sequence[Sentence]) -> dict[int, list[_Edit]]:
        """For each token, the edited rules that changed it."""
        acted: dict[int, list[_Edit]] = defaultdict(list)
        if sentences and self._edited:
            run = tagger.run(sentences, trace=True)
            for effect in effects(run):
                if (name := _name(effect.rule)) in self._edited and effect.is_change:
                    old, new = effect.tags(run)
                    gone = "" if name in self._written else " (gone)"
                    acted[effect.at].append(_Edit(name + gone, old != new))
        return acted


def _readings(tagger: Tagger, words: list[str]) -> Iterator[set[Any]]:
    """Each word's readings, in terms that two packs share."""
    run, names = tagger.pipeline.begin([words]), tagger.pack.tagset.names
    bundles, recipes = run.pipeline.vocabulary.bundles, run.pipeline.vocabulary.recipes
    for at, live in enumerate(run.tokens["live"].tolist()):
        rows = run.arrays.rows[run.rows(at, live)][["tag", "bundle", "recipe"]].tolist()
        yield {(names[tag], bundles[bundle], recipes[recipe]) for tag, bundle, recipe in rows}


def _name(rule: Rule) -> str:
    return f"{rule.stage}:{rule.id}"


def _meaning(rule: Rule, sets: Mapping[str, Any]) -> list[Any]:
    """All that a rule does, with the sets that it uses, but not its `doc` or examples."""
    parts = [rule.target, rule.conditions, rule.exceptions, rule.effects, rule.source.get("when")]
    unused = dict(sets)
    for part in parts:
        names = (name.removeprefix("$") for name in re.findall(r"'([^' ]+)'", repr(part)))
        parts += [unused.pop(name) for name in names if name in unused]
    return parts


def _cause(edits: list[list[_Edit]], sentence: Sentence, at: int, retagged: bool) -> str:
    """The nearest edit that could have done it or, as after retraining, the word's new decider."""
    around = range(max(0, at - NEAR), min(len(edits), at + NEAR + 1))
    if not (near := [(abs(other - at), edit) for other in around for edit in edits[other]]):
        decider = sentence.deciders[at]
        return decider.stage if decider.stage == "tree" else str(decider)
    distance, edit = min(near, key=lambda pair: (retagged and not pair[1].retags, pair[0]))
    return f"near {edit.name}" if distance else edit.name
