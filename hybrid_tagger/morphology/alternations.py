"""Joining a suffix to what stands before it: लड़की + ओं is लड़कियों, and kitap + H is kitabı."""

from typing import NamedTuple

import regex

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.text.memo import Memo

#: How many letters of what precedes an alternation can see.
REACH = 8

#: All that the alternations can tell about what precedes: which `after` and `end` fit it.
Signature = tuple[int, tuple[str, ...]]


class Change(NamedTuple):
    """A suffix as rewritten. If `old` is set, that end of the stem first becomes `new`, and the
    alternations from number `resume` on have still to be applied."""

    letters: str
    old: str = ""
    new: str = ""
    resume: int = 0


class _Alternation(NamedTuple):
    after: int
    before: regex.Pattern[str]
    paradigms: frozenset[str]
    end: dict[str, str]
    start: dict[str, str]
    letters: dict[str, str]


class Alternations:
    """The pack's alternations, applied in order to lookup keys."""

    def __init__(self, pack: Pack) -> None:
        self._respell = pack.spelling.respell
        contexts = list(dict.fromkeys(str(rule.get("after", "")) for rule in pack["alternations"]))
        self._contexts = [regex.compile(f"(?r)(?:{after})$").match for after in contexts]
        self._rules = []
        for rule in pack["alternations"]:
            for name in rule.get("paradigms", ()):
                if name not in pack["paradigms"]:
                    pack.fault(
                        TaggerError(unknown("paradigm", name, pack["paradigms"]), name.place)
                    )
            end, start, letters = (
                {str(old): str(new) for old, new in sorted(table.items(), key=lambda p: -len(p[0]))}
                for table in (rule.get(name, {}) for name in ("end", "start", "letters"))
            )
            after = 1 << contexts.index(rule.get("after", ""))
            before = regex.compile(str(rule.get("before", "")))
            paradigms = frozenset(map(str, rule.get("paradigms", ())))
            self._rules.append(_Alternation(after, before, paradigms, end, start, letters))
        self._rewrites: dict[str, list[str]] = {}
        for rule in self._rules:
            for old, new in rule.end.items():
                if old and new not in self._rewrites.setdefault(old, []):
                    self._rewrites[old].append(new)
        self.ends = tuple(self._rewrites)
        self._signatures = Memo(self._sign, len)
        self._changes: dict[tuple[Signature, frozenset[str], str, int], Change] = {}

    def signature(self, left: str) -> Signature:
        """What the alternations see in the letters before a suffix."""
        return self._signatures[left[-REACH:]]

    def change(self, left: Signature, paradigms: frozenset[str], letters: str, at: int) -> Change:
        """Apply the alternations from number `at` on, until one rewrites what precedes."""
        if (question := (left, paradigms, letters, at)) not in self._changes:
            self._changes[question] = self._change(*question)
        return self._changes[question]

    def join(self, left: str, change: Change, paradigms: frozenset[str]) -> tuple[str, str]:
        """Finish a change. Returns what precedes and the suffix, both as rewritten."""
        while change.old:
            left = left[: -len(change.old)] + change.new
            change = self.change(self.signature(left), paradigms, change.letters, change.resume)
        return left, change.letters

    def variants(self, left: str) -> list[str]:
        """How these letters may start a longer word: लड़की, or लड़कि."""
        found = [left]
        if left.endswith(self.ends):
            for old in self.signature_ends(left):
                for new in self._rewrites[old]:
                    found.append(once := left[: -len(old)] + new)
                    # A second alternation may rewrite the result: kayıp, kayp, kayb.
                    again = self._rewrites.get(once[-1:], ()) if len(old) > 1 else ()
                    found += [once[:-1] + other for other in again]
        return found

    def signature_ends(self, left: str) -> tuple[str, ...]:
        """The ends of these letters that some alternation rewrites."""
        return tuple(filter(left.endswith, self.ends))

    def _sign(self, tail: str) -> Signature:
        fits = sum(1 << number for number, after in enumerate(self._contexts) if after(tail))
        return fits, self.signature_ends(tail)

    def _change(self, left: Signature, paradigms: frozenset[str], letters: str, at: int) -> Change:
        fits, ends = left
        # Capitals may stand for sounds that vary, so case goes only at the end.
        letters = letters if at or letters != letters.lower() else self._respell(letters)
        for number, rule in enumerate(self._rules[at:], at + 1):
            if not fits & rule.after or (rule.paradigms and not rule.paradigms & paradigms):
                continue
            if not rule.before.match(letters):
                continue
            if (start := next(filter(letters.startswith, rule.start), None)) is not None:
                letters = rule.start[start] + letters[len(start) :]
            for old, new in rule.letters.items():
                letters = letters.replace(old, new)
            if old := next((end for end in rule.end if end in ends), ""):
                return Change(letters, old, rule.end[old], number)
        return Change(letters.lower())
