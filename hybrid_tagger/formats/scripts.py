"""Writing systems: WX and ISO 15919 in and out, and noticing text in the wrong script."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any

import regex

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.text.memo import Memo
from hybrid_tagger.text.sentence import Sentence

ROMANISATIONS = ("wx", "iso")

#: WX for the letters that modern languages added to Sanskrit's, which the library leaves out.
_WX_CONSONANTS = {"क़": "kZ", "ख़": "KZ", "ग़": "gZ", "ज़": "jZ", "ड़": "dZ", "ढ़": "DZ", "फ़": "PZ"}
_WX_CONSONANTS |= {"य़": "yZ", "ऱ": "rY", "ऩ": "nY", "ळ": "lY", "ऴ": "lYY"}
_WX_VOWELS = (("ऑ", "ॉ", "OY"), ("ऍ", "ॅ", "EY"), ("ऎ", "ॆ", "eV"), ("ऒ", "ॊ", "oV"))
#: Addresses stay in Latin letters, as does a word after @, which is how WX marks English.
_ROMAN = regex.compile(
    r"(?:https?://|www\.|(?<!\S)[\w.+-]{0,64}@)\S*|(\p{Latin}[\p{Latin}\p{M}]*+(?::[iuh][\p{Latin}\p{M}]*+)*)"
)
#: ISO 15919 tells अइ from ऐ, and क्ह from ख, by a colon.
_ISO_HIATUS = regex.compile(r"(?<=[अक-ह]\u093c?)(?=[इउ])|(?<=[कगचजटडतदपब]\u093c?्)(?=ह)")


class Transliterator:
    """Converts between a pack's script and a romanisation, a word at a time."""

    def __init__(self, romanisation: str, script: str, inward: bool) -> None:
        convert = _converter(romanisation, script.lower(), inward)
        native = rf"([\p{{{script}}}।॥]++(?:\p{{Cf}}++\p{{{script}}}*+)*+)"
        self._pattern = _ROMAN if inward else regex.compile(native)
        self._convert = Memo(convert, len)
        self._words = Memo(self.text, len)

    def text(self, text: str) -> str:
        """Convert the words of a text, and leave all else as it is."""
        return self._pattern.sub(lambda word: self._convert[word[1]] if word[1] else word[0], text)

    def blocks(self, blocks: Iterable[str]) -> Iterator[str]:
        """Convert a stream whose blocks may end inside a word."""
        rest = ""
        for block in blocks:
            text = rest + block
            end = max(text.rfind(" "), text.rfind("\n"), len(text) - 1000) + 1
            rest = text[end:]
            yield self.text(text[:end])
        yield self.text(rest)

    def __call__(self, sentence: Sentence) -> Sentence:
        """The sentence with its words and lemmas converted, and its spacing kept."""
        return _respelled(sentence, self._words.__getitem__)


def in_nfc(sentence: Sentence) -> Sentence:
    """The sentence in Unicode's composed form, which Universal Dependencies requires."""
    if unicodedata.is_normalized("NFC", sentence.text):
        return sentence
    return _respelled(sentence, partial(unicodedata.normalize, "NFC"))


def _respelled(sentence: Sentence, convert: Callable[[str], str]) -> Sentence:
    text, written, done = sentence.text, list[str](), 0
    for (start, end), surface in zip(sentence.spans, sentence.surfaces, strict=True):
        if end - sentence.offset > done:
            written += text[done : start - sentence.offset], convert(surface)
            done = end - sentence.offset
    return replace(
        sentence,
        words=list(map(convert, sentence.words)),
        written="".join(written),
        multiwords=[m._replace(surface=convert(m.surface)) for m in sentence.multiwords],
        annotations=[a._replace(lemma=convert(a.lemma)) for a in sentence.annotations],
    )


@cache
def transliterator(romanisation: str, script: str | None, inward: bool) -> Transliterator:
    """The converter from (`inward`) or to a romanisation, for a script such as Devanagari."""
    if romanisation not in ROMANISATIONS:
        raise TaggerError(unknown("romanisation", romanisation, ROMANISATIONS))
    return Transliterator(romanisation, script or "Devanagari", inward)


def _converter(romanisation: str, script: str, inward: bool) -> Callable[[str], str]:
    try:
        from indic_transliteration import sanscript
    except ImportError:
        cause = "transliteration needs an extra: pip install 'hybrid-tagger[transliteration]'"
        raise TaggerError(cause) from None
    if script not in sanscript.SCHEMES or sanscript.SCHEMES[script].is_roman:
        raise TaggerError(f"WX and ISO 15919 are for Indic scripts, and the pack's is {script}")
    schemes = sanscript.SCHEMES[romanisation], sanscript.SCHEMES[script]
    table = sanscript.SchemeMap(*(schemes if inward else schemes[::-1]))
    if romanisation == "wx":
        _complete_wx(
            table, inward, lambda text: sanscript.transliterate(text, "devanagari", script)
        )

    def convert(word: str) -> str:
        word = unicodedata.normalize("NFC", regex.sub(r"\p{Cf}", "", word))
        if romanisation == "wx":
            return sanscript.transliterate(word, scheme_map=table)
        parts = word.lower().split(":") if inward else _ISO_HIATUS.split(word)
        converted = (sanscript.transliterate(part, scheme_map=table) for part in parts)
        return ("" if inward else ":").join(converted)

    return lambda word: unicodedata.normalize("NFC", convert(word))


def _complete_wx(table: Any, inward: bool, in_script: Callable[[str], str]) -> None:
    letters = [("consonants", native, roman) for native, roman in _WX_CONSONANTS.items()]
    for vowel, sign, roman in _WX_VOWELS:
        letters += ("vowels", vowel, roman), ("vowel_marks", sign, roman)
    for group, letter, roman in letters:
        native = unicodedata.normalize("NFC", in_script(letter))
        source, target = (roman, native) if inward else (native, roman)
        getattr(table, group)[source] = target
        if group != "vowel_marks":
            table.non_marks_viraama[source] = target
    table.max_key_length_from_scheme = max(3, table.max_key_length_from_scheme)


def script_of(pack: Any) -> str | None:
    """The Unicode script that a pack says it is for."""
    return pack.settings.get("script") if pack else None


def count_scripts(sentences: Iterable[Sentence], script: str) -> Counter[bool]:
    """How many letters of a sample are in the script (True), and how many are not (False)."""
    sample = " ".join(sentence.text[:100] for sentence in sentences)
    native = len(regex.findall(rf"\p{{{script}}}", sample))
    return Counter({True: native, False: len(regex.findall(rf"[^\P{{L}}\p{{{script}}}]", sample))})
