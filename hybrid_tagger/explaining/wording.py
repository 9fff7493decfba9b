"""The rule language in plain words: `{at: 1, upos: ADP}` is "the next word can be ADP"."""

from collections.abc import Iterable, Iterator, Sequence

from hybrid_tagger.rules.definitions import Effect
from hybrid_tagger.rules.tests import KEYS, UNSTATED, Test
from hybrid_tagger.rules.verb_groups import EARLY_LINK, LINK

#: What each key of a test says when it holds, and when it fails.
_PHRASES = {
    "form": ("is {}", "is not {}"),
    "lemma": ("has the lemma {}", "does not have the lemma {}"),
    "morpheme": ("has the morpheme {}", "lacks the morpheme {}"),
    "class": ("is in the class {}", "is not in the class {}"),
    "suffix": ("ends in {}", "does not end in {}"),
    "prefix": ("starts with {}", "does not start with {}"),
    "regex": ("matches {}", "does not match {}"),
    "shape": ("has the shape {}", "does not have the shape {}"),
    "usual": ("is usually {}", "is not usually {}"),
    "habit": ("{} has its usual tag", "does not {} have its usual tag"),
    "is": ("fits {}", "does not fit {}"),
    **dict.fromkeys(("tag", "upos", "xpos"), ("can be {}", "is other than {}")),
}
_TAG_KEYS = {"tag", "upos", "xpos"}
_LONGEST_LIST = 8


def listing(items: Iterable[str], joiner: str = "or") -> str:
    """Join some items as "a, b or c". A long list is cut short."""
    names = list(items)
    if len(names) > _LONGEST_LIST:
        names[_LONGEST_LIST - 2 :] = [f"{len(names) - _LONGEST_LIST + 2} more"]
    return f" {joiner} ".join(filter(None, (", ".join(names[:-1]), *names[-1:]))) or "nothing"


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 leaf", "1,200 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def position(at: int, chained: bool = False) -> str:
    """The word at a distance from the target or, if `chained`, from the word just found."""
    if at == 0:
        return "that word" if chained else "the word"
    if abs(at) == 1 and not chained:
        return "the next word" if at > 0 else "the previous word"
    distance = f"{abs(at)} " if abs(at) > 1 else ""
    return f"the word {distance}{'after' if at > 0 else 'before'}{' that' * chained}"


def predicate(test: Test, negated: bool = False) -> str:
    """What a test says of a word: "can be NOUN and has Case=Acc"."""
    parts = dict.fromkeys(_parts(test, negated))
    return (" or " if negated else " and ").join(parts) or f"is {'no' if negated else 'any'} word"


def statement(condition: Test, chained: bool = False) -> str:
    """One condition, apart from any `then` that follows it."""
    found = predicate({"and": [condition, condition.get("find", {})]})
    if "scan" not in condition:
        text = f"{position(condition['at'], chained)} {found}"
    else:
        text = f"a word to the {condition['scan']}{' of that' * chained} {found}"
        if "at" in condition:
            text += f", starting at {position(condition['at'], chained)}"
        if "within" in condition:
            text += f", within {counted(condition['within'], 'word')}"
        if "over" in condition:
            text += f", past only what {predicate(condition['over'])}"
        if "barrier" in condition:
            text += f", before any that {predicate(condition['barrier'])}"
    agreement = (
        f", and agrees in {listing(condition['agree'], 'and')}" if "agree" in condition else ""
    )
    return text + agreement


def question(conditions: Sequence[Test]) -> str:
    """Some conditions that must all hold, with those that follow them by `then`."""
    parts = []
    for first in conditions:
        condition: Test | None = first
        while condition is not None:
            parts.append(statement(condition, condition is not first))
            condition = condition.get("then")
    return " and ".join(parts)


def action(effect: Effect) -> str:
    """What an effect does: "keeps what can be DEM"."""
    name, argument, _ = effect
    match name:
        case "select" | "remove":
            return f"{'keeps' if name == 'select' else 'removes'} what {predicate(argument)}"
        case "set":
            return "sets " + ", ".join(f"{key}={value}" for key, value in argument.items())
        case "tag":
            return f"tags it {argument}"
    return f"adds a reading as {argument['tag']}"


def _parts(test: Test, negated: bool) -> Iterator[str]:
    if test.get("edge"):
        yield f"is {'inside' if negated else 'outside'} the sentence"
    for key in filter(test.__contains__, (*KEYS, "all", "none")):
        given = test[key]
        match key:
            case "and":
                for each in given:
                    yield from _parts(each, negated)
            case "any":
                yield _grouped([predicate(each, negated) for each in given], negated)
            case "not":
                yield _grouped(list(_parts(given, not negated)), negated)
            case "known":
                yield "is known" if given != negated else "is unknown"
            case "feats":
                yield from _features(given, negated)
            case "all" | "none":
                yield _of_all_readings(key, given)
            case _:
                values = [given] if isinstance(given, str) else given
                yield _PHRASES[key][negated].format(listing(_quoted(key, v) for v in values))


def _grouped(alternatives: list[str], negated: bool) -> str:
    if len(alternatives) == 1 or (negated and alternatives):
        return " and ".join(alternatives)
    return f"({' or '.join(alternatives)})" if alternatives else "is no word"


def _features(feats: Test, negated: bool) -> Iterator[str]:
    for name, values in feats.items():
        if name in (LINK, EARLY_LINK):
            yield "is not yet in a verb group"
        else:
            stated = (f"no {name}" if value == UNSTATED else f"{name}={value}" for value in values)
            yield f"{'does not have' if negated else 'has'} {listing(stated)}"


def _of_all_readings(key: str, test: Test) -> str:
    if list(test) == ["not"]:
        return _of_all_readings("none" if key == "all" else "all", test["not"])
    if len(test) == 1 and set(test) <= _TAG_KEYS:
        tags = listing(*test.values())
        return f"can only be {tags}" if key == "all" else f"cannot be {tags}"
    return f"{predicate(test)} in {'every' if key == 'all' else 'no'} reading"


def _quoted(key: str, value: str) -> str:
    """Words and letters are quoted, since they may be punctuation or English."""
    if value[:1] == "$" and value[1:2].isalpha():
        return f"one of {value}"
    return f"“{value}”" if key in ("form", "lemma", "suffix", "prefix", "regex") else value
