"""Running each rule's examples and counter-examples."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from hybrid_tagger.chunking.grammar import BOUNDARIES, PHRASES
from hybrid_tagger.errors import TaggerError
from hybrid_tagger.explaining import explain
from hybrid_tagger.explaining.model import tag_of
from hybrid_tagger.explaining.wording import counted, listing
from hybrid_tagger.formats.table import printable
from hybrid_tagger.pack.tagset import Tagset
from hybrid_tagger.pack.yaml_nodes import place_of
from hybrid_tagger.rules.layout import FIRED
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Sentence, Token, parse_feats
from hybrid_tagger.workshop.chunk_examples import failures

EXAMPLES = ("examples", "counter_examples")
SECTIONS = ("rules", "breaks", "auxiliaries", "copulas")
_MARKED = re.compile(r"(?P<word>.+?)/(?P<tag>[^/]+)(?:/(?P<feats>\w[^/]*=[^/]+))?")


class Expected(NamedTuple):
    """A word of an example, with the tag and features that are written on it, if any."""

    word: str
    tag: str = ""
    feats: str = ""


@dataclass(frozen=True)
class Trial:
    """One example, as it is written, with what went wrong in it.

    `deciders` says what decided the tag of each marked word.
    """

    rule: str
    example: str
    is_counter: bool
    problems: tuple[str, ...]
    deciders: tuple[str, ...] = ()


def read_example(example: str, tagset: Tagset) -> list[Expected]:
    """The words of `जिस/DEM लड़के/NOUN/Case=Acc ने`. In `और/या` and `1/2` the slash is the word's."""
    words = []
    for written in example.split():
        found = _MARKED.fullmatch(written)
        if found and (tagset.find(found["tag"]) or re.match("[A-Z]{2}", found["tag"])):
            tagset.resolve(found["tag"])
            tagset.checked(parse_feats(found["feats"] or ""))
            words.append(Expected(found["word"], found["tag"], found["feats"] or ""))
        else:
            words.append(Expected(written))
    return words


def run_examples(tagger: Tagger) -> list[Trial]:
    """Try the examples of all rules, verb groups and chunk rules, inherited ones included."""
    trials = [
        _trial(tagger, item, example, key != "examples")
        for item in _items(tagger)
        for key in EXAMPLES
        for example in item.get(key, ())
    ]
    return [*trials, *_chunk_trials(tagger)]


def untested(tagger: Tagger) -> list[str]:
    """The ids of the rules that have no example."""
    return [str(item["id"]) for item in _items(tagger) if not item.get("examples")]


def format_trials(trials: Sequence[Trial], without: Sequence[str], verbose: bool = False) -> str:
    """The failures, each with its place and reasons, and a count. `without` have no examples."""
    lines = []
    for trial in trials:
        kind = "counter-example" if trial.is_counter else "example"
        if trial.problems:
            lines.append(f"{place_of(trial.example)}: {trial.rule}: {kind} fails: {trial.example}")
            lines += [f"    {problem}" for problem in trial.problems]
        elif verbose:
            verdict = "did not fire" if trial.is_counter else "fired"
            deciders = f"; decided by {', '.join(trial.deciders)}" if trial.deciders else ""
            lines.append(f"ok {trial.rule}: {trial.example} ({verdict}{deciders})")
    failed, rules = sum(bool(each.problems) for each in trials), {each.rule for each in trials}
    lines.append(
        f"{len(trials) - failed} passed and {failed} failed, of {counted(len(rules), 'rule')}."
    )
    if without:
        lines.append(f"No examples: {', '.join(without) if verbose else listing(without, 'and')}.")
    return "".join(f"{printable(line)}\n" for line in lines)


def _items(tagger: Tagger) -> list[Any]:
    return [item for section in SECTIONS for item in tagger.pack[section]]


def _chunk_trials(tagger: Tagger) -> Iterator[Trial]:
    faults = list(failures(tagger))
    for item in (*tagger.pack[BOUNDARIES], *tagger.pack[PHRASES]):
        for example in item.get("examples", ()):
            # Several examples may share a line, but each has a place object of its own.
            causes = (each.cause for each in faults if each.place is place_of(example))
            yield Trial(str(item["id"]), example, False, tuple(causes))


def _trial(tagger: Tagger, item: Mapping[str, Any], example: str, is_counter: bool) -> Trial:
    name = str(item["id"])
    try:
        words = list(_tokenised(tagger, read_example(example, tagger.pack.tagset)))
    except TaggerError as error:
        return Trial(name, example, is_counter, (error.cause,))
    given = [Sentence([each.word for each in words], place=place_of(example))]
    run = tagger.run(given, trace=True)
    (sentence,) = tagger.sentences(run, given)
    events = run.events[run.events["condition"] == FIRED][["rule", "token"]].tolist()
    fired = {at for number, at in events if run.grammar.rules[number].source is item}
    marked = [at for at, each in enumerate(words) if each.tag]
    if is_counter:
        wrong = [at for at in marked or range(len(words)) if at in fired]
        problems = [f"the rule fired on {words[at].word}" for at in wrong]
    else:
        problems = [p for at in marked for p in _mismatches(tagger, sentence[at], words[at])]
        missed = [at for at in marked if at not in fired]
        problems += _why_not(tagger, given, name, missed) if missed else ()
        problems += ["the rule fired on no word"] * (not marked and not fired)
    deciders = tuple(str(sentence.deciders[at]) for at in marked)
    return Trial(name, example, is_counter, tuple(problems), deciders)


def _tokenised(tagger: Tagger, words: Sequence[Expected]) -> Iterator[Expected]:
    """Cut unmarked words as running text would be cut, so that `आया।` is two."""
    for each in words:
        if each.tag or tagger.is_known(each.word):
            yield each
        else:
            yield from (Expected(w) for sentence in tagger.read(each.word) for w in sentence.words)


def _mismatches(tagger: Tagger, token: Token, expected: Expected) -> Iterator[str]:
    tagset, got = tagger.pack.tagset, tag_of(token.annotation)
    if got not in (tagset.names[tag] for tag in tagset.find(expected.tag)):
        yield f"{token.text} is {got}, not {expected.tag}; decided by {token.decided_by}"
    for name, value in parse_feats(expected.feats).items():
        if (own := token.feats.get(name)) != value:
            has = f"{name}={own}" if own else f"no {name}"
            yield f"{token.text} has {has}, not {name}={value}"


def _why_not(tagger: Tagger, given: list[Sentence], name: str, missed: list[int]) -> Iterator[str]:
    (explanation,) = explain(tagger, given, name)
    attempts = {attempt.word: attempt for attempt in explanation.attempts}
    for at in missed:
        word, reason = explanation.words[at], "it does not fit the target"
        if attempt := attempts.get(at):
            failed = [check.text for check in attempt.checks if check.holds == check.unless]
            reason = attempt.summary + "".join(f" ({text})" for text in failed[-1:])
        yield f"the rule did not fire on {word.text}, which {word.decided_by} decided: {reason}"
