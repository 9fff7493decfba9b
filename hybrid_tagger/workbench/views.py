"""The page, and the pieces of HTML that its script asks for."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from flask import Blueprint, Response, g

from hybrid_tagger.engines import CORE
from hybrid_tagger.errors import TaggerError
from hybrid_tagger.explaining import explain, scheme_trees
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.reports.comparison import ENGINES
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Sentence
from hybrid_tagger.workbench import requests
from hybrid_tagger.workbench.api import engines, tagger_for
from hybrid_tagger.workbench.drawing import render, spans

#: The page draws sentences until it has this many words.
MAX_DRAWN = 1500

views = Blueprint("views", __name__)
_trees = lru_cache(1)(scheme_trees)


@views.get("/")
def page() -> str:
    """The workbench."""
    tagger = g.pack.tagger
    others = [name for name in engines(tagger) if name != tagger.engine]
    choice = {"others": others, "core": CORE, "ticked": ENGINES}
    return render("workbench.html", tagger=tagger, sample=_sample(tagger.pack), **choice)


@views.get("/workbench.css")
def style() -> Response:
    """Its styles, most of which it shares with the report and the notebook."""
    return Response(render("workbench.css"), mimetype="text/css")


@views.post("/view/sentences")
def sentences() -> str:
    """The tagged text, with other engines beside it and marks where the last save changed it."""
    given, tagger, previous = requests.body(text=str, engines=list), g.pack.tagger, g.pack.previous
    names = list(dict.fromkeys(requests.strings(given.get("engines", []), "engines")))
    stream = requests.sentences(given, tagger)
    read = list(_first(stream))
    own, *others = (
        list(tagger.with_engine(name).annotate(read)) for name in [tagger.engine, *names]
    )
    before = list(previous.annotate(read)) if previous else [None] * len(read)
    drawn = [
        (sentence, list(spans(sentence, beside, old)))
        for sentence, old, *beside in zip(own, before, *others, strict=True)
    ]
    changed = sum(bool(word.was) for _, parts in drawn for span in parts for word in span.words)
    return render(
        "sentences.html",
        sentences=drawn,
        engines=[tagger.engine, *names],
        changed=changed if previous else None,
        is_cut=next(stream, None) is not None,
    )


@views.post("/view/word")
def word() -> str:
    """Why one word of a sentence got its tag and, if asked, how some rule fared on it."""
    given = requests.body(sentences=list, word=int, engine=str, rule=str)
    tagger, at = tagger_for(given), given.get("word", 0)
    sentence = next(requests.sentences(given, tagger), Sentence([]))
    if not 0 <= at < len(sentence) <= MAX_DRAWN:
        raise TaggerError("there is no such word")
    rule, fault = given.get("rule") or None, ""
    try:
        (explanation,) = explain(tagger, [sentence], rule)
    except TaggerError as error:
        (explanation,), fault = explain(tagger, [sentence]), error.cause
    grammar = tagger.pipeline.grammar
    ids = dict.fromkeys(each.id for each in grammar.rules[: grammar.roles.stop])
    return render("word.html", explanation=explanation, at=at, rule=rule, fault=fault, ids=ids)


@views.post("/view/tree")
def tree() -> str:
    """A scheme's tree, by default the busiest, opened at the leaf that stands at some place."""
    given = requests.body(scheme=str, leaf=str)
    tagger: Tagger = g.pack.tagger
    trees = _trees(tagger)
    shown = trees.get(given.get("scheme", "")) or next(iter(trees.values()), None)
    return render("tree.html", trees=trees, tree=shown, leaf=given.get("leaf"))


def _first(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    words = 0
    for sentence in sentences:
        yield sentence
        if (words := words + len(sentence)) >= MAX_DRAWN:
            return


def _sample(pack: Pack) -> str:
    """Something to start from: the longest examples of the pack's own rules, without their tags."""
    items = [*pack["rules"], *pack["auxiliaries"]]
    examples = {re.sub(r"(?<=\S)/\S+", "", e) for item in items for e in item.get("examples", ())}
    return "\n\n".join(sorted(examples, key=lambda text: (-len(text.split()), text))[:2])
