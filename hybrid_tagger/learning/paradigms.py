"""Inducing paradigms from a corpus's forms and lemmas, or from its suffixes if it has no lemmas."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import regex

from hybrid_tagger.morphology.parses import Feats, Recipe
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.pack.tagset import OPEN_CLASSES, UNIVERSAL, Tag

#: A word class with fewer lemmas is taken to be closed.
OPEN_CLASS = 25
PARADIGMS_PER_CLASS = 12
SHORTEST_STEM = 2
_LETTERS = regex.compile(r"[\p{L}\p{M}']*").fullmatch


class Form(NamedTuple):
    """A word of the corpus, with its key and its lemma's."""

    word: str
    key: str
    tag: Tag
    lemma: str
    feats: Feats


def lexical_features(forms: Iterable[Form]) -> dict[str, set[str]]:
    """For each word class, the features that belong to a lemma, as a noun's gender does."""
    values: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for form in forms:
        for name, value in form.feats:
            values[form.tag.coarse, name][form.lemma].append(value)
    found = defaultdict(set)
    for (coarse, name), by_lemma in values.items():
        several = [set(each) for each in by_lemma.values() if len(each) > 2]
        constant = Counter(min(each) for each in several if len(each) == 1)
        varied = len(constant) > 1 and constant.most_common(2)[1][1] > 0.15 * len(several)
        if varied and len(several) >= 10 and constant.total() > 0.8 * len(several):
            found[coarse].add(name)
    return found


def stems_by_suffix(keys: Iterable[str]) -> dict[str, str]:
    """For one class's words, a stem that they share with others, past a suffix that many take."""
    words = sorted(set(keys))
    cuts = [
        (word[:end], word[end:])
        for word in words
        for end in range(max(3, len(word) - 8), len(word) + 1)
    ]
    sharing = Counter(stem for stem, _ in cuts)
    # A stem ends where words part ways, not in the middle of letters that they all share.
    cuts = [
        (stem, suffix)
        for stem, suffix in cuts
        if not suffix or sharing[stem] > sharing[stem + suffix[0]]
    ]
    takers = Counter(suffix for stem, suffix in cuts if sharing[stem] > 1)
    best: dict[str, tuple[float, str]] = {word: (0, word) for word in words}
    for stem, suffix in cuts:
        if suffix and takers[suffix] >= 3:
            score = takers[suffix] ** 0.5 * len(suffix) * min(sharing[stem], 4)
            best[stem + suffix] = max(best[stem + suffix], (score, stem))
    return {word: stem for word, (_, stem) in best.items()}


def described_classes(pack: Pack) -> set[str]:
    """The word classes that the hand-written grammar takes care of.

    They are those that it can guess, and once it has any paradigm, UD's closed classes.
    """
    written = [each for each in pack["paradigms"].values() if pack.rank(each)]
    guessing = [each for each in written if each.get("like")] + pack["derivations"]
    for rule in pack["derivations"]:
        guessing += [pack["paradigms"].get(name, {}) for name in rule.get("paradigm", ())]
    names = [name for each in guessing for name in each.get("tag", ())]
    classes = {pack.tagset[tag].coarse for name in names for tag in pack.tagset.find(name)}
    return classes.union(set(UNIVERSAL) - set(OPEN_CLASSES)) if written else classes


def induce_paradigms(forms: Sequence[Form], described: set[str]) -> dict[str, Any]:
    """The `morphemes` and `paradigms` of the inflecting classes that are not `described` yet.

    A paradigm is a class's lemmas with one ending.
    """
    lexical, by_class = lexical_features(forms), defaultdict(list)
    for form in forms:
        by_class[form.tag.coarse].append(form)
    morphemes: dict[str, Any] = {}
    paradigms: dict[str, Any] = {}
    for coarse in sorted(by_class.keys() - described):
        own = by_class[coarse]
        inflected = sum(form.key != form.lemma for form in own)
        if len({form.lemma for form in own}) < OPEN_CLASS or inflected < len(own) / 10:
            continue
        endings = _endings(own, lexical[coarse])
        names = {
            end: _name(f"{coarse.lower()}-{end}" if end else coarse.lower()) for end in endings
        }
        for end in sorted(endings, key=lambda end: (-len(end), end)):
            written = [_written(*ending, morphemes) for ending in endings[end]]
            # Its lemmas also end in any shorter ending, and take those suffixes too.
            shorter = next((end[n:] for n in range(1, len(end) + 1) if end[n:] in endings), None)
            if shorter is not None:
                written.append(f"{end[: len(end) - len(shorter)]} > {names[shorter]}")
            paradigms[names[end]] = {
                "tag": coarse,
                **({"lemma": end} if end else {}),
                "endings": written,
            }
    return {"morphemes": morphemes, "paradigms": paradigms}


def _endings(forms: Sequence[Form], lexical: set[str]) -> dict[str, list[tuple[str, Tag, Feats]]]:
    """For each ending of lemmas, the suffixes that take its place in several of them."""
    lemmas: dict[tuple[str, str], dict[tuple[Tag, Feats], set[str]]] = defaultdict(
        lambda: defaultdict(set)
    )
    for form in forms:
        cut, add, _ = Recipe.between(form.key, form.lemma)
        suffix = form.key[len(form.key) - cut :]
        if len(form.key) - cut >= SHORTEST_STEM and _LETTERS(add + suffix):
            feats = frozenset(pair for pair in form.feats if pair[0] not in lexical)
            lemmas[add, suffix][form.tag, feats].add(form.lemma)
    found: dict[str, list[tuple[str, Tag, Feats]]] = defaultdict(list)
    sizes: Counter[str] = Counter()
    for (add, suffix), readings in sorted(lemmas.items()):
        total = sum(map(len, readings.values()))
        ranked = sorted(readings, key=lambda each: -len(readings[each]))
        if total > 1 + (len(forms) > 5000):
            found[add] += [
                (suffix, *each) for each in ranked[:8] if len(readings[each]) >= total / 25
            ]
            sizes[add] += total
    return {add: found[add] for add, _ in sizes.most_common(PARADIGMS_PER_CLASS) if found[add]}


def _written(suffix: str, tag: Tag, feats: Feats, morphemes: dict[str, Any]) -> str:
    own: dict[str, Any] = (
        {_name(str(tag)): {"gloss": str(tag), "tag": str(tag)}} if all(tag) else {}
    )
    own |= {_name(f"{name}={value}"): {"feats": {name: value}} for name, value in sorted(feats)}
    morphemes.update(own)
    return f"{suffix}:{'.'.join(own)}" if own else suffix or "-"


def _name(text: str) -> str:
    return regex.sub(r"[.:>,\s]", "_", text)
