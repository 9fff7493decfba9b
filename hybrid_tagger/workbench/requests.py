"""Reading a request's JSON, with a plain message for each mistake."""

from collections.abc import Iterator
from typing import Any

from flask import request
from werkzeug.exceptions import BadRequest

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Sentence

_KINDS = {str: "a string", int: "a whole number", bool: "true or false", list: "a list"}


def body(**kinds: type) -> dict[str, Any]:
    """The request's object, which may have only these keys, with values of these types."""
    try:
        given = request.get_json()
    except BadRequest:
        raise TaggerError("the request is not valid JSON in UTF-8") from None
    except RecursionError:
        raise TaggerError("the JSON is nested too deep") from None
    if not isinstance(given, dict):
        raise TaggerError('send a JSON object, as in {"text": "..."}')
    for name, value in given.items():
        if name not in kinds:
            raise TaggerError(unknown("key", name, kinds))
        if value is not None and type(value) is not kinds[name]:
            raise TaggerError(f"{name} must be {_KINDS[kinds[name]]}")
        if isinstance(value, str):
            strings([value], name)
    return {name: value for name, value in given.items() if value is not None}


def strings(values: Any, name: str) -> list[str]:
    """A list of well-formed strings."""
    if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
        raise TaggerError(f"{name} must be a list of strings")
    try:
        "".join(values).encode()
    except UnicodeEncodeError:
        raise TaggerError(f"{name} has half of a surrogate pair") from None
    return values


def sentences(given: dict[str, Any], tagger: Tagger) -> Iterator[Sentence]:
    """The request's `text`, tokenised, or its ready-split `sentences`."""
    if ("text" in given) == ("sentences" in given):
        raise TaggerError("give either text or sentences")
    if "text" in given:
        return tagger.read(given["text"])
    lists = [strings(words, "each of the sentences") for words in given["sentences"]]
    if not all(words and all(map(str.strip, words)) for words in lists):
        raise TaggerError("a sentence or a word is empty")
    return map(Sentence, lists)
