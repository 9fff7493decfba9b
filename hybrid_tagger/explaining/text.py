"""Explanations, readings and trees for a terminal."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from unicodedata import category

from hybrid_tagger.explaining.model import (
    Branch,
    Check,
    Explanation,
    Step,
    Tree,
    WordExplanation,
    tag_of,
)
from hybrid_tagger.explaining.wording import counted
from hybrid_tagger.formats.table import aligned, printable
from hybrid_tagger.morphology.glossing import Reading
from hybrid_tagger.text.sentence import format_feats

_INDENT = "    "
_MOST_SCORES = 4


def format_explanation(
    explanation: Explanation, only: Sequence[int] | None = None, on_terminal: bool = False
) -> str:
    """A sentence, then each word, or `only` some, with its readings and steps."""
    parts = [_line(explanation.text)]
    for at in range(len(explanation.words)) if only is None else only:
        parts.append("".join(_word(explanation, at, on_terminal)))
    groups = [
        _line(
            f"Verb group: {' '.join(w.text for w in explanation.words[group.start : group.end])}"
            f"  {format_feats(group.feats)}"
        )
        for group in explanation.verb_groups
        if only is None or any(group.start <= at < group.end for at in only)
    ]
    return "\n".join(filter(None, [*parts, "".join(groups)]))


def format_attempts(explanation: Explanation, rule: str, only: Sequence[int] | None = None) -> str:
    """A sentence, and what became of a rule on each word that it came near to."""
    lines = [_line(explanation.text)]
    attempts = [each for each in explanation.attempts if only is None or each.word in only]
    for attempt in attempts:
        word, verdict = (
            explanation.words[attempt.word],
            "fired" if attempt.fired else "did not fire",
        )
        lines.append("\n" + _line(_heading(word, attempt.word)))
        lines.append(_line(f"{rule} ({short(attempt.place)}) {verdict}: {attempt.summary}", 1))
        lines += [_line(_check(explanation, check), 2) for check in attempt.checks]
    return "".join(lines) + ("" if attempts else _line(f"No word fits the target of {rule}.", 1))


def format_readings(readings: Sequence[Reading], on_terminal: bool = False) -> str:
    """A word's readings as a table, with a key to their morphemes, and its long shots."""
    rows = [_cells(each, each.source) for each in readings if not each.long_shot]
    table = aligned(
        [["Tag", "Source", "Lemma", "Morphemes", "Features"], *_merged(rows)], on_terminal
    )
    glosses = {
        morpheme.name: f"{morpheme.name}: {morpheme.gloss}"
        for each in readings
        for morpheme in each.morphemes
        if morpheme.name and not each.long_shot
    }
    return table + "".join(map(_line, [*glosses.values(), *_long_shots(readings)]))


def format_tree(tree: Tree) -> str:
    """A scheme's tree as IF, ELSE IF, ELSE."""
    size = f"{counted(tree.leaves, 'leaf', 'leaves')}, {counted(tree.support, 'training word')}"
    return _line(f"{tree.scheme} ({short(tree.place)}): {size}") + "".join(
        _branches(tree.branches, 0)
    )


def segmented(reading: Reading) -> str:
    """A reading's morphemes as a paradigm writes them: `सो ए:3.SG ग:FUT ◌ा:M`."""
    parts = (f"{m.letters}:{m.name}" if m.name else m.letters for m in reading.morphemes)
    # A vowel sign has to be drawn on something.
    return " ".join("◌" * (category(part[:1] or " ")[0] == "M") + part for part in parts)


def short(place: str) -> str:
    """A place, counted from the current folder if it is inside it."""
    path = Path(place)
    return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else place


def _line(text: str, depth: int = 0) -> str:
    return f"{_INDENT * depth}{printable(text).rstrip()}\n"


def _heading(word: WordExplanation, at: int) -> str:
    return f"{at + 1}. {word.text}  {word.tag}  ({word.confidence:.2f}, {word.decided_by})"


def _word(explanation: Explanation, at: int, on_terminal: bool) -> Iterator[str]:
    word = explanation.words[at]
    guess = "" if word.known else f"  unknown word, guessed: {word.readings[word.chosen].source}"
    heading = _line(_heading(word, at) + guess)
    yield f"\x1b[1m{heading[:-1]}\x1b[0m\n" if on_terminal else heading
    fates = {n: f"removed by {_name(step)}" for step in word.steps for n in step.removed}
    fates[word.chosen] = "kept"
    rows = [
        _cells(each, fates[n])
        for n, each in enumerate(word.readings)
        if not each.long_shot or n == word.chosen
    ]
    yield aligned([[_INDENT + first, *rest] for first, *rest in _merged(rows)], on_terminal)
    yield from (_line(line, 1) for line in _long_shots(word.readings))
    for step in word.steps:
        where = f" ({short(step.place)})" if step.place else ""
        yield _line(f"{step.stage} {step.rule}".strip() + f"{where}: {step.summary}", 1)
        yield from (_line(line, 2) for line in _details(explanation, step))
    if word.annotation.feats != format_feats(word.readings[word.chosen].feats):
        yield _line(f"features in the end: {word.annotation.feats}", 1)


def _name(step: Step) -> str:
    names = {"tree": "the tree", "backoff": "the backoff", "reading": "the last choice"}
    return names.get(step.stage, step.rule or "being rarer")


def _details(explanation: Explanation, step: Step) -> Iterator[str]:
    if step.doc:
        yield " ".join(step.doc.split())
    yield from (_check(explanation, check) for check in step.checks)
    if step.scores:
        yield ", ".join(f"{s.tag} {s.probability:.1%}" for s in step.scores[:_MOST_SCORES])
    yield from (f"{fact.weight:+.2f}  {fact.text}" for fact in step.evidence)


def _check(explanation: Explanation, check: Check) -> str:
    word = "" if check.word is None else f"  [{explanation.words[check.word].text}]"
    return f"{'yes' if check.holds else 'no '}  {'(unless) ' * check.unless}{check.text}{word}"


def _cells(reading: Reading, note: str) -> list[str]:
    return [tag_of(reading), note, reading.lemma, segmented(reading), format_feats(reading.feats)]


def _merged(rows: list[list[str]]) -> list[list[str]]:
    """Rows that differ only in their tag become one."""
    tags: dict[tuple[str, ...], list[str]] = {}
    for tag, *rest in rows:
        tags.setdefault(tuple(rest), []).append(tag)
    return [[" ".join(dict.fromkeys(own)), *rest] for rest, own in tags.items()]


def _long_shots(readings: Sequence[Reading]) -> list[str]:
    tags = dict.fromkeys(tag_of(each) for each in readings if each.long_shot)
    return [f"long shots: {', '.join(tags)}"] if tags else []


def _branches(branches: Sequence[Branch], depth: int) -> Iterator[str]:
    for number, branch in enumerate(branches):
        asked = f"if {branch.question}" if branch.question else "" if number else "always"
        text = f"{'else ' * bool(number)}{asked}".strip() + f": {branch.tag}"
        if branch.support is not None and branch.precision is not None:
            doubt = "" if branch.trusted else "; left to the backoff"
            text += f"  ({100 * branch.precision:.3g}% of {branch.support:,}{doubt})"
        yield _line(text, depth)
        yield from _branches(branch.branches, depth + 1)
