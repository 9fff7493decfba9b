"""The JSON API, which docs/workbench.md describes."""

from typing import Any

from flask import Blueprint, Response, g

from hybrid_tagger import methods
from hybrid_tagger.engines import CORE
from hybrid_tagger.errors import TaggerError
from hybrid_tagger.explaining import as_plain, explain, scheme_trees
from hybrid_tagger.formats import format_sentences
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.workbench import requests

#: An explanation is a hundred times the size of its word.
MAX_EXPLAINED = 2000

api = Blueprint("api", __name__, url_prefix="/api")


def tagger_for(given: dict[str, Any]) -> Tagger:
    """The last good tagger, with the engine that a request names."""
    tagger: Tagger = g.pack.tagger
    return tagger.with_engine(given["engine"]) if "engine" in given else tagger


def engines(tagger: Tagger) -> list[str]:
    """The engines that a pack can run as it is."""
    return [*(CORE if tagger.pack.learned else ["rules"]), *methods.available(tagger.pack)]


@api.get("/status")
def status() -> dict[str, Any]:
    """The pack, its engines, how often it has been saved, and any fault in the last save."""
    tagger, error = g.pack.tagger, g.pack.error
    state = {"pack": tagger.pack.name, "engine": tagger.engine, "engines": engines(tagger)}
    return state | {"version": g.pack.version, "error": error and str(error)}


@api.post("/tag")
def tag() -> Response:
    """Sentences as `tag --to jsonl` writes them."""
    given = requests.body(text=str, sentences=list, engine=str, tagset=str, alternatives=bool)
    tagger = tagger_for(given)
    tagged = tagger.annotate(
        requests.sentences(given, tagger), alternatives=given.get("alternatives", False)
    )
    lines = format_sentences(tagged, "jsonl", tagset=given.get("tagset"), pack=tagger.pack)
    records = ", ".join(lines.split("\n")[:-1])
    return Response(f'{{"sentences": [{records}]}}\n', mimetype="application/json")


@api.post("/explain")
def explanation() -> dict[str, Any]:
    """Why each word got its tag."""
    given = requests.body(text=str, sentences=list, engine=str, rule=str)
    tagger = tagger_for(given)
    sentences = list(requests.sentences(given, tagger))
    if sum(map(len, sentences)) > MAX_EXPLAINED:
        raise TaggerError(f"at most {MAX_EXPLAINED:,} words are explained at a time")
    return {"sentences": as_plain(list(explain(tagger, sentences, given.get("rule"))))}


@api.get("/trees")
def trees() -> dict[str, Any]:
    """Every scheme's tree."""
    return {"trees": as_plain(list(scheme_trees(g.pack.tagger).values()))}
