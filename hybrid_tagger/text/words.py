"""Cutting text into tokens: words, numbers, addresses, abbreviations and punctuation."""

import unicodedata
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

import regex

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.text.memo import Memo

#: Full stop, danda, the pipe that is typed for it, and their Urdu and Chinese counterparts.
STOPS = ".!?…।॥|۔؟。！？"
PATTERN_SECONDS = 2

_IN_WORD = r"[\p{L}\p{M}\p{N}\p{Cf}]"
_LETTER = r"(?:\p{L}[\p{M}\p{Cf}]*+)"
_WORD_END = rf"(?!{_IN_WORD})"
_DOMAIN = r"(?:[A-Za-z0-9-]{1,63}+\.){1,8}"
_ADDRESS_TAIL = r"""(?:[^\s<>"“”‘’()\[\]।॥۔|]|\([^\s()]{0,200}\)){1,2000}(?<![.,;:!?'…])"""
_ADDRESSES = (
    rf"(?:[A-Za-z]{{2,10}}://|www\.){_ADDRESS_TAIL}",
    rf"[A-Za-z0-9][A-Za-z0-9_.+-]{{0,63}}+@{_DOMAIN}[A-Za-z]{{2,20}}",
    rf"{_DOMAIN}(?:com|org|net|edu|gov|info|io|(?<=\.(?:co|ac|gov|nic|org)\.)[a-z]{{2}}){_WORD_END}"
    rf"(?:/{_ADDRESS_TAIL})?",
    rf"(?<!{_IN_WORD})[#@]\p{{L}}(?:{_IN_WORD}|_)*+",
)
# A date keeps its hyphens. A range, such as 1850-1885, does not.
_NUMBER = r"(?:\d{1,4}-\d{1,2}-\d{1,4}(?!\d)|\d++(?:[.,:/٫٬]\d++)++)"
_EMOTICON = r"^[:;]-?[()DP]$"


def spellings(words: Iterable[str]) -> frozenset[str]:
    """The words composed and decomposed, as listed and with a capital."""
    forms = [unicodedata.normalize(form, word) for word in words for form in ("NFC", "NFD")]
    return frozenset(forms + [form[:1].upper() + form[1:] for form in forms])


class WordCutter:
    """Cuts each run of characters between spaces once, and remembers the result."""

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self.stops = "".join(listed(settings, "stops")) or STOPS
        self.ambiguous = _undotted(listed(settings, "ambiguous"))
        self._patterns = list(settings.get("patterns", ()))
        self._find = regex.compile(
            "|".join(self._alternatives(settings)),
            certain=_undotted(listed(settings, "abbreviations")) - self.ambiguous or ["\n"],
            ambiguous=self.ambiguous or ["\n"],
        ).finditer
        self._is_plain = regex.compile(rf"{_IN_WORD}++").fullmatch
        self._cut = Memo(self._cut_run, len).__getitem__

    def __call__(self, text: str) -> list[str]:
        """The tokens of a text: `धीरे-धीरे` has three, and `बी.ए.` is one."""
        return list(chain.from_iterable(map(self._cut, text.split())))

    def _alternatives(self, settings: Mapping[str, Any]) -> list[str]:
        """A regex for each kind of token. The first that matches wins."""
        joins = [r"_", r"(?<=[\p{Latin}\p{Cyrillic}\p{Greek}\d]\p{M}{0,3})['’](?=[\p{Ll}\p{Lu}])"]
        joiners = regex.escape("".join(listed(settings, "joiners")))
        joins += [r"(?<=\p{Lu})&(?=\p{Lu})", *([f"[{joiners}]"] if joiners else [])]
        rest = rf"(?:(?:{'|'.join(joins)}){_IN_WORD}++)*+"
        initial = r"(?:\L<certain>|(?!\L<ambiguous>\.)\p{Lu}\p{M}*)"
        known = r"(?:\L<certain>|\L<ambiguous>|\p{Lu}\p{M}*)"
        return [
            *(f"(?:{pattern})" for pattern in self._patterns),
            # The commonest kinds come first, for speed. Those below would cut them the same way.
            rf"[\p{{L}}\p{{M}}]++(?![\p{{N}}\p{{Cf}}_.@+&'’॰:{joiners}]|(?<=[A-Za-z])-)",
            r'[,()“”"-](?![\p{M}\p{Cf}-])',
            rf"[{regex.escape(self.stops)}]++",
            *_ADDRESSES,
            rf"(?:{_LETTER}{{1,2}}\.){{3,12}}",
            rf"(?:(?:{known}|{_LETTER})\.){{2,12}}(?:{known}{_WORD_END})?",
            rf"{known}\.{known}{_WORD_END}",
            rf"{initial}\.(?!\.)",
            rf"(?:{_LETTER}{{1,12}}॰)++",
            rf"{_NUMBER}{_IN_WORD}*+{rest}",
            rf"{_IN_WORD}++{rest}",
            _EMOTICON,
            r"-{2,}+|\*{2,}+|_{2,}+|={2,}+",
            r"\X",
        ]

    def _cut_run(self, run: str) -> tuple[str, ...]:
        if self._is_plain(run):
            return (run,)
        try:
            matches = self._find(run, timeout=PATTERN_SECONDS if self._patterns else None)
            return tuple(token for match in matches if (token := match[0]))
        except TimeoutError:
            cause = f"a tokeniser pattern ran for {PATTERN_SECONDS} s on {run[:40]!r}; simplify it"
            raise TaggerError(cause, getattr(self._patterns[0], "place", None)) from None


def listed(settings: Mapping[str, Any], name: str) -> list[str]:
    """A setting's words, which may be given as a list or with spaces between them."""
    return [word for item in settings.get(name, ()) for word in item.split()]


def _undotted(abbreviations: list[str]) -> frozenset[str]:
    return spellings(word.rstrip(".") for word in abbreviations) - {""}
