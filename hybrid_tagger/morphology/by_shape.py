"""What a word looks like: its general shape, and the pack's `shapes` for numbers and the like."""

import regex

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.morphology.parses import SAME, Analysis, Parse
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.pack.patterns import Patterns

_LETTER, _DIGIT = regex.compile(r"\p{L}").search, regex.compile(r"\p{N}").search
_MARKS = r"\p{M}\p{Cf}'’ "
_ONLY_LETTERS = regex.compile(rf"[\p{{L}}{_MARKS}]+").fullmatch


class Shapes:
    """Sorts words by their look."""

    def __init__(self, pack: Pack) -> None:
        script = pack.settings.get("script")
        letter = r"\p{L}"
        with pack.checking(script):
            letter = _letters_of(script) if script else letter
        self._native = regex.compile(letter, regex.V1).search
        small = rf"[{letter}--[\p{{Lu}}\p{{Lt}}]]"
        self._plain = regex.compile(rf"{small}[{small}{_MARKS}]*", regex.V1).fullmatch
        self.analyses: list[Analysis] = []
        sources = []
        for rule in pack["shapes"]:
            with pack.checking(rule):
                feats = frozenset(pack.tagset.checked(rule.get("feats", {})).items())
                tags = tuple(map(pack.tagset.resolve, rule["tag"]))
                parse = Parse(SAME, feats, f"shape {rule['id']}")
                self.analyses.append(Analysis(tags, parse, 1, rule.get("firm", False)))
                sources.append(rule["regex"])
        self.matching = Patterns(sources).matching

    def of(self, word: str, key: str) -> str:
        """A word's shape. Spelling variants share theirs, unless they differ in letter case."""
        return self.shape((key if word == word.lower() else word)[:100])

    def shape(self, word: str) -> str:
        """One of the rule language's shapes, such as `capital` or `number`."""
        if self._plain(word):
            return "plain"
        if not _LETTER(word):
            return "number" if _DIGIT(word) else "symbol"
        if _DIGIT(word):
            return "mixed"
        if not self._native(word):
            return "foreign"
        if "." in word:
            return "dotted"
        if word[0].isupper():
            return "upper" if len(word) > 1 and word.isupper() else "capital"
        return "plain" if _ONLY_LETTERS(word) and word == word.lower() else "mixed"


def _letters_of(script: str) -> str:
    letters = rf"[\p{{L}}&&\p{{Script={script}}}]"
    try:
        regex.compile(letters, regex.V1)
    except regex.error:
        raise TaggerError(f"unknown script {script!r}; use Unicode's name, such as Latin") from None
    return letters
