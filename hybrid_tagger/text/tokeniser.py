"""Raw text to sentences of tokens, with exact offsets. What it knows of a language is pack data."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import compress, count
from typing import Any, NamedTuple

import regex

from hybrid_tagger.errors import Place
from hybrid_tagger.text.memo import Memo
from hybrid_tagger.text.sentence import Sentence
from hybrid_tagger.text.words import WordCutter, listed, spellings

MAX_SENTENCE = 500
MAX_PASSAGE = 30_000
#: The lengths of line that an editor's wrapping gives. Headings are shorter, paragraphs longer.
WRAPPED = range(48, 131)
#: The same, where the words on either side of the break suggest that the sentence goes on.
WRAPPED_MID_PHRASE = range(20, 131)
#: The most tokens in a clause such as "दादी ने पूछा", with and without a known verb of speech.
REPORTING_CLAUSE, BARE_REPORTING_CLAUSE = 14, 6

_QUOTES = frozenset("\"'“”‘’«»")
_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
_BULLET = regex.compile(r"\s*(?:[-*•–—#>]+|\(?\d{1,3}[.)])\s")
_TRAILER = regex.compile(r"[\p{Pe}\p{Pf}\p{Extended_Pictographic}\p{RI}]|\p{Cf}+$|[:;]-?[()DP]")
_FOOTNOTE = regex.compile(r"\[\d{1,3}\]")
_NATIVE_STOP = regex.compile("[।॥۔]")


class Passage(NamedTuple):
    """A stretch of text that no sentence crosses, and where it starts."""

    text: str
    offset: int = 0
    line: int = 1


class Tokeniser:
    """Finds tokens and sentences, as a pack's `tokeniser` section directs."""

    def __init__(self, settings: Mapping[str, Any] | None = None) -> None:
        self.settings = settings = settings or {}
        self.words = WordCutter(settings)
        self._reporting = spellings(listed(settings, "reporting"))
        self._quotatives = spellings(listed(settings, "quotatives"))
        self._unfinished = spellings([",", *listed(settings, "unfinished")])
        stops = self.words.stops
        self._is_stop = Memo[str, bool](lambda token: not token.strip(stops), len).__getitem__

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return Tokeniser, (self.settings,)

    def sentences(self, text: str | Iterable[str]) -> Iterator[Sentence]:
        """The sentences of a text, which may come whole or in blocks cut anywhere."""
        for passage in self.passages([text] if isinstance(text, str) else text):
            yield from self.split(passage)

    def passages(self, blocks: Iterable[str], by_line: bool = False) -> Iterator[Passage]:
        """Cut a stream at its line breaks, except those that only wrap a long line."""
        held, previous, offset, number = "", "", 0, 1

        def release(length: int) -> Passage:
            nonlocal held, offset, number
            passage = Passage(held[:length], offset, number)
            held, offset, number = held[length:], offset + length, number + passage.text.count("\n")
            return passage

        for line in _lines(blocks):
            if held and previous[-1] in _LINE_ENDS and not self._wraps(previous, line):
                yield release(len(held))
            if not held and line.isspace():
                offset, number = offset + len(line), number + line.endswith("\n")
                continue
            held, previous = held + line, line
            while len(held) > MAX_PASSAGE:
                yield release(self._safe_cut(held[:MAX_PASSAGE]))
            if line[-1] in _LINE_ENDS and (by_line or not self._may_wrap(line)):
                yield release(len(held))
        if held:
            yield release(len(held))

    def split(self, passage: Passage, file: str = "", by_line: bool = False) -> Iterator[Sentence]:
        """The sentences of a passage. With `by_line` it is one, unless it is too long."""
        text, offset, line = passage
        tokens = self.words(text)
        ends = [] if by_line else self._ends(text, tokens)
        first = position = 0
        for last, known_end in [*ends, (len(tokens), len(text.rstrip()))]:
            while first < last:
                words = tokens[first : min(last, first + MAX_SENTENCE)]
                first += len(words)
                start = text.index(words[0], position)
                end = known_end if first == last else _end_of(words, text, start)
                if "" in words:
                    words = list(filter(None, words))
                line += text.count("\n", position, start)
                place = Place(file, line) if file else None
                yield Sentence(words, text[start:end], offset + start, place=place)
                line += text.count("\n", start, end)
                position = end

    def _may_wrap(self, line: str) -> bool:
        line = line.rstrip()
        if len(line) not in WRAPPED_MID_PHRASE or line[-1] == ":":
            return False
        last = self.words(line.rsplit(None, 1)[-1].rstrip("\"'”’»)"))
        return not (last and self._is_stop(last[-1]))

    def _wraps(self, line: str, following: str) -> bool:
        line, following = line.rstrip(), following.rstrip()
        if not following or _BULLET.match(following):
            return False
        if following.lstrip()[0].islower() or self.words(line)[-1] in self._unfinished:
            return True
        # Wrapped lines are about equally long, so a much longer one is a paragraph under a heading.
        return len(line) in WRAPPED and len(following) < len(line) + 18

    def _safe_cut(self, text: str) -> int:
        """Where to cut a passage that is too long: between sentences, or else between tokens."""
        tail = len(text) - 3000
        sentences = list(self.split(Passage(text[tail:], tail)))
        if len(sentences) > 2:
            return sentences[-2].offset
        if sentences and (start := sentences[-1].spans[-1][0]) > tail:
            return start
        return len(text)

    def _ends(self, text: str, tokens: list[str]) -> list[tuple[int, int]]:
        """Where sentences end, in tokens and in characters.

        A full stop that proves to be an initial's joins it, and leaves an empty token behind.
        """
        ends: list[tuple[int, int]] = []
        first = done = position = 0
        for stop in list(compress(count(), map(self._is_stop, tokens))):
            position = _end_of(tokens[done : stop + 1], text, position)
            done = stop + 1
            if tokens[stop] == "." and self._is_initial(tokens, first, stop, text, position):
                tokens[stop - 1 : done] = tokens[stop - 1] + ".", ""
                continue
            done, position = _pass_trailers(tokens, done, text, position)
            first = max(first, stop - MAX_SENTENCE)
            if done < len(tokens) and not self._goes_on(tokens, first, stop, done):
                ends.append((done, position))
                first = done
        return ends

    def _is_initial(self, tokens: list[str], first: int, stop: int, text: str, end: int) -> bool:
        """Whether a word such as आई, before this full stop, is a letter's name and not a verb."""
        word = tokens[stop - 1] if stop else ""
        if word not in self.words.ambiguous or not text.endswith(word + ".", 0, end):
            return False
        before = tokens[stop - 2] if stop - 2 >= first else None
        after, beyond = [*tokens[stop + 1 : stop + 3], "", ""][:2]
        if before is not None and (before == "" or (len(before) > 1 and before[-1] in ".॰")):
            return True
        if word.isascii():
            return after[:1].islower() or after[:1].isdigit() or after == ","
        return bool(after) and (
            before is None
            or (len(after) > 1 and after[-1] == ".")
            or (after in self.words.ambiguous and beyond == ".")
            # Who ends sentences with a danda does not end them with a full stop.
            or bool(_NATIVE_STOP.search(text, max(0, end - 300), end + 300))
        )

    def _goes_on(self, tokens: list[str], first: int, stop: int, after: int) -> bool:
        """Whether the sentence that starts at `first` goes on past a stop and its closing marks."""
        mark, following = tokens[stop], tokens[after]
        if stop == first or following in (",", ";") or self._is_stop(following):
            return True
        if after == len(tokens) - 1 and following in _QUOTES:
            return True
        if after == stop + 1:
            if mark == ".":
                word = tokens[stop - 1]
                is_list_mark = stop == first + 1 and (word.isdigit() or len(word) == 1)
                # An ordinal, as in "3. sınıf".
                return is_list_mark or (word.isdigit() and following[0].islower())
            is_ellipsis = not mark.strip(".…")
            return is_ellipsis and not (following[0].isupper() or following in _QUOTES)
        closers, inside = tokens[stop + 1 : after], tokens[first + 1 : stop]
        if ")" in closers and "(" in inside:
            return True
        if _QUOTES.isdisjoint(closers):
            return False
        if following[0].islower() or following in self._quotatives:
            return True
        introduced = not _QUOTES.isdisjoint(inside)
        return not introduced and self._reports(tokens[after : after + REPORTING_CLAUSE], mark)

    def _reports(self, tokens: list[str], mark: str) -> bool:
        """Whether these tokens say who spoke the quotation that ended with `mark`."""
        for length, token in enumerate(tokens):
            if token in _QUOTES:
                return False
            if self._is_stop(token):
                tokens = tokens[:length]
                break
        is_lively = mark[-1] in "!?؟" and len(tokens) <= BARE_REPORTING_CLAUSE
        return is_lively or not self._reporting.isdisjoint(tokens)


def _pass_trailers(tokens: list[str], index: int, text: str, position: int) -> tuple[int, int]:
    """Go past the closing quotes, brackets, footnote marks and emoji that follow a stop."""
    while index < len(tokens):
        token, length = tokens[index], 1
        if token[0].isalpha():
            break
        start = text.index(token, position)
        end = start + len(token)
        if token == "[" and (footnote := _FOOTNOTE.match(text, start)):
            end, length = footnote.end(), 3
        elif token in "\"'":
            # A straight quote opens the next sentence if it leans on that and not on this one.
            if start > position and text[end : end + 1].strip():
                break
        elif not _TRAILER.match(token):
            break
        if "".join(tokens[index : index + length]) != text[start:end]:
            break
        index, position = index + length, end
    return index, position


def _end_of(tokens: list[str], text: str, position: int) -> int:
    """Where these tokens end, if they are the next in the text. Only spaces stand between them."""
    letters = "".join(tokens)
    for _ in range(letters.count(letters[-1])):
        position = text.index(letters[-1], position) + 1
    return position


def _lines(blocks: Iterable[str]) -> Iterator[str]:
    """Lines with their ends. A very long one comes in parts, however the blocks were cut."""
    rest = ""
    for block in blocks:
        lines = (rest + block).splitlines(keepends=True)
        # The last line may be unfinished, or a line feed may yet follow its carriage return.
        rest = lines.pop() if lines and lines[-1][-1] != "\n" else ""
        whole = max(0, len(rest) - 1) // MAX_PASSAGE * MAX_PASSAGE
        for line in [*lines, rest[:whole]]:
            for start in range(0, len(line), MAX_PASSAGE):
                yield line[start : start + MAX_PASSAGE]
        rest = rest[whole:]
    if rest:
        yield rest
