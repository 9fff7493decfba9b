"""JSON Lines: an object for each tagged sentence, or records with a field of raw text."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import repeat
from typing import Any

from hybrid_tagger.errors import Place, unknown
from hybrid_tagger.formats.kept import Kept, kept
from hybrid_tagger.formats.reader import Language, Reader, fits
from hybrid_tagger.formats.writer import Writer, annotation_size, annotations
from hybrid_tagger.text.memo import Memo
from hybrid_tagger.text.sentence import (
    Alternative,
    Annotation,
    Decider,
    Multiword,
    Sentence,
    format_feats,
    parse_feats,
)

#: A sentence's own keys. A kept field of the same name gets `input_` before it.
KEYS = ("sent_id", "text", "start", "end", "tokens", "multiwords", "verb_groups", "chunks")

_encode = json.JSONEncoder(ensure_ascii=False).encode


class JsonlReader(Reader):
    """Reads objects with `tokens` (and perhaps `tags`), or else with raw text."""

    def survey(self, head: str) -> None:
        lists = re.findall(r'"tags"\s*:\s*\[([^\]]*)', head)
        self.survey_tags(tag for tags in lists for tag in tags.split('"')[1::2])

    def cut(self, blocks: Iterable[str], language: Language) -> Iterator[tuple[int, str]]:
        return ((number, line) for number, line in self.numbered_lines(blocks) if line)

    def parse(self, piece: tuple[int, str], language: Language) -> list[Sentence]:
        number, line = piece
        record = self._record(line, number)
        if self.column is None and isinstance(record.get("tokens"), list):
            try:
                sentence = self._sentence(record, number)
            except (TypeError, ValueError, KeyError, AttributeError, OverflowError):
                cause = "`tokens` must list words, or objects with the keys and types that we write"
                raise self.fault(cause, number) from None
            return [sentence] if sentence.words or not self.tagged else []
        column = self.column or "text"
        if column not in record:
            raise self.fault(f"{unknown('field', column, record)} (see --column)", number)
        text = record.pop(column)
        if not isinstance(text, str | None):
            raise self.fault(f"the field {column!r} must be a string", number)
        return self.read_field(text or "", record, number, language)

    def _record(self, line: str, number: int) -> dict[str, Any]:
        try:
            record = json.loads(line)
            if "\\ud" in line or "\\uD" in line:
                _encode(record).encode()
        except UnicodeEncodeError:
            raise self.fault("a \\u escape gives half a character", number) from None
        except (ValueError, RecursionError) as error:
            cause = f"not JSON Lines: {getattr(error, 'msg', 'a value is too long or too deep')}"
            raise self.fault(f"{cause}; each line must be one whole object", number) from None
        if not isinstance(record, dict):
            raise self.fault("each line must be a JSON object, in braces", number)
        return record

    def _sentence(self, record: dict[str, Any], number: int) -> Sentence:
        tokens: list[Any] = [
            {"text": token} if isinstance(token, str) else token for token in record["tokens"]
        ]
        words = [_word(token["text"]) for token in tokens]
        marks = list(map(_annotation, tokens))
        if not any(map(any, marks)) and isinstance(tags := record.get("tags"), list) and words:
            if len(tags) != len(words):
                raise self.fault(f"there are {len(words)} tokens and {len(tags)} tags", number)
            marks = [self.annotation(_value(tag)) for tag in record.pop("tags")]
        for word, mark in zip(words, marks, strict=True):
            self.check_tag(word, mark, number)
        sentence = Sentence(words, annotations=marks, place=Place(self.file, number))
        sentence.multiwords = _multiwords(record.get("multiwords", ()), len(words))
        if isinstance(text := record.get("text"), str) and fits(text, sentence):
            sentence.written, sentence.offset = text, int(record.get("start", 0))
        if tokens and all("alternatives" in token for token in tokens):
            sentence.alternatives = [[Alternative(**a) for a in t["alternatives"]] for t in tokens]
        if tokens and all(token.get("decided_by") for token in tokens):
            sentence.deciders = [Decider(*token["decided_by"].split(":", 1)) for token in tokens]
            sentence.confidences = [float(token["confidence"]) for token in tokens]
        fields = {name: value for name, value in record.items() if name not in KEYS}
        sentence.kept = Kept(str(record.get("sent_id", "")), fields)
        return sentence


def _value(value: Any) -> str:
    """A string with no tab or line break, which would break other formats."""
    return " ".join((value or "").split())


def _word(text: Any) -> str:
    if not (word := _value(text)):
        raise ValueError(text)
    return word


def _annotation(token: dict[str, Any]) -> Annotation:
    feats = token.get("feats")
    values = {name: token.get(name) for name in Annotation._fields}
    values["feats"] = format_feats(feats) if isinstance(feats, dict) else feats
    if values["verb_role"] not in (None, "", "main", "auxiliary", "copula"):
        raise ValueError(token)
    return Annotation(*map(_value, values.values()))


def _multiwords(items: Iterable[dict[str, Any]], length: int) -> list[Multiword]:
    multiwords, done = [], 0
    for item in items:
        start, end = int(item["start"]), int(item["end"])
        if not done <= start < end <= length:
            raise ValueError(item)
        multiwords.append(Multiword(start, done := end, _word(item["surface"])))
    return multiwords


class JsonlWriter(Writer):
    """Writes all that is known of a sentence. Tokens are joined from cached parts, for speed."""

    has_alternatives = True
    has_empty_records = True

    @cached_property
    def _words(self) -> Memo[str, str]:
        return Memo(_encode, len)

    @cached_property
    def _marks(self) -> Memo[Annotation, str]:
        feats = Memo[str, str](lambda feats: _encode(parse_feats(feats)), len)

        def encode(mark: Annotation) -> str:
            lemma, upos, xpos = map(_encode, mark[:3])
            role = _encode(mark.verb_role) if mark.verb_role else "null"
            tags = f'"lemma": {lemma}, "upos": {upos}, "xpos": {xpos}'
            return f'{tags}, "feats": {feats[mark.feats]}, "verb_role": {role}'

        return Memo(encode, annotation_size)

    @cached_property
    def _deciders(self) -> Memo[Decider, str]:
        return Memo(lambda decider: _encode(str(decider)), len)

    def sentence(self, sentence: Sentence, number: str) -> str:
        own, text = kept(sentence), sentence.text
        fields = {f"input_{k}" if k in KEYS else k: value for k, value in own.fields.items()}
        fields |= {"text": text, "start": sentence.offset, "end": sentence.offset + len(text)}
        parts = [f'"sent_id": {_encode(own.id)}' if own.id else f'"sent_id": "{number}"']
        parts += [_encode(fields)[1:-1], f'"tokens": [{", ".join(self._tokens(sentence))}]']
        for name in ("multiwords", "verb_groups", *["chunks"] * self.chunks):
            if spans := getattr(sentence, name):
                parts.append(f'"{name}": {_encode([span._asdict() for span in spans])}')
        line = ", ".join(parts)
        # JSON allows these three in a string, and many programs end a line at them.
        for mark in "\x85\u2028\u2029":
            line = line.replace(mark, f"\\u{ord(mark):04x}")
        return f"{{{line}}}\n"

    def _tokens(self, sentence: Sentence) -> list[str]:
        reasons: Iterable[str] = repeat("")
        if sentence.deciders:
            deciders = map(self._deciders.__getitem__, sentence.deciders)
            reasons = [
                f', "confidence": {confidence:.4f}, "decided_by": {decider}'
                for confidence, decider in zip(sentence.confidences, deciders, strict=True)
            ]
        if self.alternatives and sentence.alternatives:
            reasons = [
                f'{reason}, "alternatives": {_encode(list(map(_alternative, alternatives)))}'
                for reason, alternatives in zip(reasons, sentence.alternatives, strict=False)
            ]
        words = map(self._words.__getitem__, sentence.words)
        marks = map(self._marks.__getitem__, annotations(sentence))
        return [
            f'{{"text": {word}, "start": {start}, "end": {end}, {mark}{reason}}}'
            for word, (start, end), mark, reason in zip(
                words, sentence.spans, marks, reasons, strict=False
            )
        ]


def _alternative(alternative: Alternative) -> dict[str, Any]:
    return alternative._asdict() | {"probability": round(float(alternative.probability), 4)}
