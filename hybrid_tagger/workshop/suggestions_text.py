"""Suggestions as a YAML file that a pack can take as it is."""

from collections.abc import Iterator
from typing import Any

from hybrid_tagger.explaining.wording import counted, listing
from hybrid_tagger.formats.table import printable
from hybrid_tagger.learning.storage import as_yaml, brief
from hybrid_tagger.workshop.suggestions import Suggestion, Suggestions
from hybrid_tagger.workshop.unknown_words import NewWord


def format_suggestions(found: Suggestions, most_words: int) -> str:
    """The rules and the commonest unknown words, with the figures as comments."""
    held = found.held_out
    lines = [
        _comment(
            f"Learned from {counted(found.learned_from, 'word')}, "
            f"and measured on {held.words:,} others, held out."
        )
    ]
    if found.rules:
        gain = counted(held.new.right - held.old.right, "word")
        lines += [
            _comment(f"Right tags there: {held.old}% before, {held.new}% with all these rules."),
            _comment(f"Net gain: {gain}."),
            "rules:",
        ]
        lines += [line for each in found.rules for line in _rule(each)]
    else:
        lines.append(_comment("No short rule fixes enough of the errors."))
    if words := found.words[:most_words]:
        lines += ["", _comment("Frequent unknown words. Check each guess before you keep it.")]
        lines += ["words:", *map(_entry, words)]
    return "".join(f"{line}\n" for line in lines)


def _comment(text: str) -> str:
    # YAML also ends a line at these two separators.
    return "# " + printable(text).replace("\u2028", " ").replace("\u2029", " ")


def _inline(value: Any) -> str:
    return as_yaml([brief(value)], flow=True)[1:-1]


def _rule(suggestion: Suggestion) -> Iterator[str]:
    figures = "Held out: {} fixed, {} broken. In learning: {} fixed, {} broken."
    yield "  " + _comment(figures.format(*suggestion.held_out, *suggestion.learned))
    yield "  " + _comment(f"It fixes: {suggestion.sample}")
    for number, (key, value) in enumerate(suggestion.rule.items()):
        yield f"{'    ' if number else '  - '}{key}: {_inline(value)}"


def _entry(word: NewWord) -> str:
    entry: dict[str, Any] = {"lemmas": word.lemma, "tag": word.tag}
    entry |= {key: getattr(word, key) for key in ("paradigm", "feats") if getattr(word, key)}
    seen = _comment(f"{word.times} times, as {listing(word.forms, 'and')}")
    return f"  - {_inline(entry | {'open': True})}  {seen}"
