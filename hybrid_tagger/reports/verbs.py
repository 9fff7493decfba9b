"""Scoring verb roles and verb groups against what a treebank says of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from hybrid_tagger.formats.kept import kept
from hybrid_tagger.reports.outcomes import Judge, Outcome
from hybrid_tagger.rules.verb_groups import ROLE
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Sentence, parse_feats

Key = Callable[[str], str]

_RELATIONS = {"cop": "copula", "aux": "auxiliary"}
_VOICES = {"active": "Act", "passive": "Pass"}


class GoldVerb(NamedTuple):
    """The roles that gold allows a verb and, if it heads a group, what gold states of that."""

    roles: frozenset[str]
    #: The auxiliaries' stems, as lookup keys.
    auxiliaries: tuple[str, ...] | None = None
    voice: str | None = None


def gold_verbs(judge: Judge) -> Iterator[tuple[int, GoldVerb]]:
    """A corpus's verbs, each with its number among the words. They show by the pack's own tags."""
    if judge.mapping:
        return
    roles, start = _roles(judge.tagger, judge.gold, judge.key), 0
    for sentence in judge.gold:
        own = roles[start : start + len(sentence)]
        for at in compress(range(len(own)), own):
            yield start + at, _verb(sentence, at, own, judge.key)
        start += len(sentence)


def verdicts(verb: GoldVerb, outcome: Outcome | None, key: Key) -> Iterator[tuple[str, bool]]:
    """Is the verb's role right, and its group? A verb that was cut up wrongly has no outcome."""
    yield "role", outcome is not None and outcome.own.verb_role in verb.roles
    if verb.auxiliaries is None:
        return
    has_auxiliaries = has_voice = False
    groups = [g for g in outcome.sentence.verb_groups if g.head == outcome.at] if outcome else []
    if outcome and groups:
        lemmas = [key(outcome.sentence.annotations[at].lemma) for at in groups[0].auxiliaries]
        has_auxiliaries = len(lemmas) == len(verb.auxiliaries) and all(
            map(str.startswith, lemmas, verb.auxiliaries)
        )
        has_voice = groups[0].feats.get("Voice", "Act") == verb.voice
    yield "auxiliaries", has_auxiliaries
    if verb.voice:
        yield "voice", has_voice
    yield "group", has_auxiliaries and (has_voice or not verb.voice)


def _roles(tagger: Tagger, gold: Sequence[Sentence], key: Key) -> list[frozenset[str]]:
    """For each word, the roles whose test its gold tags pass. Context is never asked."""
    pipeline = tagger.pipeline
    rules = [r for r in pipeline.grammar.verbs.marking_rules() if ROLE in r.effects[0].argument]
    names = [rule.effects[0].argument[ROLE] for rule in rules]
    tests = pipeline.compile([replace(r, conditions=(), exceptions=(), effects=()) for r in rules])
    stated = [each for sentence in gold for each in sentence.annotations]
    tags = [tagger.pack.tagset.matching(each.upos, each.xpos) for each in stated]
    run = pipeline.begin([sentence.words for sentence in gold])
    run.give(tags)
    # A copula's test may ask for the role that the two tests before it give.
    run.apply(pipeline.grammar.roles[: names.index("auxiliary") + 1])
    passed = run.matches(tests).tolist()
    roles = [
        frozenset([each.verb_role] if each.verb_role else compress(names, row) if held else ())
        for each, row, held in zip(stated, passed, tags, strict=True)
    ]
    # Where the treebank tags a lemma as the copula, its other tags mean that it is none.
    marked = {key(a.lemma) for a, own in zip(stated, roles, strict=True) if own == {"copula"}}
    return [
        own - {"copula"} if len(own) > 1 and a.lemma and key(a.lemma) in marked else own
        for a, own in zip(stated, roles, strict=True)
    ]


def _verb(sentence: Sentence, at: int, roles: list[frozenset[str]], key: Key) -> GoldVerb:
    syntax, misc, own = kept(sentence).syntax, kept(sentence).misc, roles[at]
    if syntax and (role := _RELATIONS.get(syntax[at].split("\t")[1].partition(":")[0])) in own:
        own = frozenset([role])
    marks = parse_feats(misc[at]) if misc else {}
    if "Vib" not in marks or own == {"auxiliary"} or marks.get("ChunkType") == "child":
        return GoldVerb(own)
    # `या_जा+ना_के_बाद` has the verb's own ending, then its auxiliaries and its postpositions.
    stems = [key(part.partition("+")[0]) for part in marks["Vib"].split("_")[1:]]
    following = range(at + 1, min(len(sentence), at + 3 + len(stems)))
    others = {
        key(name)
        for other in following
        if stems and not roles[other]
        for name in (sentence.words[other], sentence.annotations[other].lemma)
    }
    auxiliaries = tuple(stem for stem in stems if stem not in others)
    return GoldVerb(own, auxiliaries, _VOICES.get(marks.get("VoiceType", "")))
