"""The likeliest trees of a sentence.

NLTK's chart parser finds every constituent. Its own ranking lists all the trees, of which there
are exponentially many, so the best few are read off the chart here, from short spans to long.
"""

import heapq
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from inspect import signature
from itertools import groupby, product
from typing import Any, NamedTuple

import regex
from nltk import CFG, PCFG, Nonterminal, Production, Tree
from nltk.parse.chart import BottomUpLeftCornerChartParser, Chart, ChartParser, LeafEdge
from nltk.tree import ProbabilisticTree

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.text.sentence import Sentence
from hybrid_tagger.text.tokeniser import Tokeniser

MAX_WORDS, MAX_STEPS, MAX_HEIGHT = 100, 500_000, 250
#: Some releases of NLTK give up by the clock, so that a busy machine would change the result.
_UNTIMED = {"max_time": None} if "max_time" in signature(ChartParser).parameters else {}


class _Derivation(NamedTuple):
    """A constituent's log-probability, and what it adds to its parent's children."""

    weight: float
    nodes: tuple[Any, ...]
    height: int = 0


class Parser:
    """Parses words or, given the pack's tag names, tagged words.

    A symbol that names a tag then covers each word with that tag, whatever words it has rules for.
    """

    def __init__(self, grammar: PCFG, tags: Collection[str] = ()) -> None:
        self._start, self._tags, self._tokeniser = grammar.start(), set(tags), Tokeniser({})
        #: Rules of at most two children. Any symbol that the grammar lacks is named by a tuple.
        self._weights: dict[Production, float] = {}
        #: For each word or tag, the symbols that cover it, with their log-probabilities.
        self._lexicon: dict[str, dict[Nonterminal, float]] = {}
        for rule in grammar.productions():
            parent, children = rule.lhs(), rule.rhs()
            if not rule.prob():
                continue
            if len(children) > 1 or children[0] in self._tags or rule.is_nonlexical():
                self._add(parent, list(map(self._symbol, children)), rule.logprob())
            elif parent.symbol() not in self._tags:
                self._lexicon.setdefault(children[0], {})[parent] = rule.logprob()
        for name in self._tags.intersection(rule.lhs().symbol() for rule in grammar.productions()):
            self._lexicon.setdefault(name, {})[Nonterminal(name)] = 0.0

    def parse(self, sentence: Sentence | Sequence[str], best: int = 5) -> list[ProbabilisticTree]:
        """The likeliest trees, best first. A last punctuation mark that no rule has is left out."""
        words = self._words(sentence if isinstance(sentence, Sentence) else Sentence([*sentence]))
        if len(words) > 1 and not words[-1][1] and regex.fullmatch(r"\p{P}+", words[-1][0]):
            words.pop()
        if len(words) > MAX_WORDS:
            raise TaggerError(f"a sentence to parse may have at most {MAX_WORDS} words")
        weights = dict(self._weights)
        # The chart's tokens are the words' numbers, from 1 since NLTK takes 0 for "any".
        for at, (word, symbols, tags) in enumerate(words, 1):
            if tags and not symbols:
                raise TaggerError(f"the grammar has neither {word[:40]!r} nor its tag {tags}")
            if not symbols:
                raise TaggerError(f"the grammar has an {unknown('word', word, self._lexicon)}")
            weights |= {Production(symbol, [at]): weight for symbol, weight in symbols.items()}
        if not words:
            return []
        grammar = CFG(self._start, list(weights), calculate_leftcorners=False)
        parser = BottomUpLeftCornerChartParser(grammar, chart_class=_Chart, **_UNTIMED)
        chart = parser.chart_parse(range(1, len(words) + 1))
        found = _best(chart, weights, [word for word, _, _ in words], best)
        whole = chart.select(start=0, end=len(words), lhs=self._start, is_complete=True)
        ranked = _top([each for edge in whole for each in found[edge]], best)
        return [ProbabilisticTree(tree.label(), tree, logprob=w) for w, (tree,), _ in ranked]

    def _symbol(self, child: Nonterminal | str) -> Nonterminal:
        """A child of a rule. A tag gets a node above its word, and a word gets none."""
        if isinstance(child, Nonterminal):
            return child
        symbol = Nonterminal(child if child in self._tags else (child,))
        self._lexicon.setdefault(child, {})[symbol] = 0.0
        return symbol

    def _add(self, parent: Nonterminal, children: list[Nonterminal], weight: float) -> None:
        while len(children) > 2:
            joined = Nonterminal((children[0], children[1]))
            self._weights[Production(joined, children[:2])] = 0.0
            children = [joined, *children[2:]]
        if children != [parent] or parent.symbol() not in self._tags:
            self._weights[Production(parent, children)] = weight

    def _words(self, sentence: Sentence) -> list[tuple[str, dict[Nonterminal, float], str]]:
        """Each word, the symbols that cover it, and its tags."""
        if not self._tags:
            return [(word, self._covering(word), "") for word in self._pieces(sentence)]
        found = []
        for token in sentence:
            names = [name for name in dict.fromkeys((token.upos, token.xpos)) if name]
            symbols = {} if token.text in self._tags else dict(self._covering(token.text))
            for name in names:
                symbols |= self._lexicon.get(name, {})
            found.append((token.text, symbols, " or ".join(names)))
        return found

    def _pieces(self, sentence: Sentence) -> Iterator[str]:
        """A raw sentence's words. What the grammar has whole, such as `well-known`, is not cut."""
        if sentence.written is None:
            yield from sentence.words
            return
        for piece in sentence.written.split():
            yield from [piece] if self._covering(piece) else self._tokeniser.words(piece)

    def _covering(self, word: str) -> dict[Nonterminal, float]:
        word = unicodedata.normalize("NFC", word)
        return self._lexicon.get(word) or self._lexicon.get(word.lower(), {})


class _Chart(Chart):
    """A chart that gives up rather than run for minutes."""

    steps = 0

    def insert(self, edge: Any, *children: Any) -> bool:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise TaggerError("this sentence is too long for so ambiguous a grammar")
        return super().insert(edge, *children)


def _best(
    chart: Chart, weights: dict[Production, float], words: list[str], most: int
) -> dict[Any, list[_Derivation]]:
    """The best derivations of each complete edge."""
    found: dict[Any, list[_Derivation]] = {}
    complete = sorted(chart.select(is_complete=True), key=lambda edge: edge.length())
    for _, group in groupby(complete, lambda edge: edge.length()):
        waiting = list(group)
        unary = [edge for edge in waiting if len(edge.rhs()) == 1]
        # A rule with one child may build on another of the same span, even in a circle.
        while waiting:
            changed = False
            for edge in waiting:
                if isinstance(edge, LeafEdge):
                    new = [_Derivation(0.0, (words[edge.start()],))]
                else:
                    new = _derivations(chart, edge, weights, found, most)
                changed |= [d.weight for d in new] != [d.weight for d in found.get(edge, ())]
                found[edge] = new
            waiting = unary if changed else []
    return found


def _derivations(
    chart: Chart, edge: Any, weights: dict[Production, float], found: dict[Any, Any], most: int
) -> list[_Derivation]:
    weight, label = weights[Production(edge.lhs(), edge.rhs())], edge.lhs().symbol()
    ways = (
        _Derivation(weight + sum(own), sum(nodes, ()), max(heights))
        for children in chart.child_pointer_lists(edge)
        for parts in _pairings([found.get(child, []) for child in children], most)
        for own, nodes, heights in [zip(*parts, strict=True)]
    )
    best = _top(ways, most)
    if isinstance(label, tuple):
        return best
    if any(each.height >= MAX_HEIGHT for each in best):
        raise TaggerError(f"this grammar makes trees over {MAX_HEIGHT} deep")
    return [_Derivation(w, (Tree(label, nodes),), height + 1) for w, nodes, height in best]


def _pairings(lists: list[list[_Derivation]], most: int) -> Iterator[tuple[_Derivation, ...]]:
    """The ith of one child with the jth of the other is at best the i times jth, so few matter."""
    for rank, first in enumerate(lists[0], 1):
        yield from product([first], *(other[: most // rank] for other in lists[1:]))


def _top(derivations: Any, most: int) -> list[_Derivation]:
    return heapq.nlargest(most, derivations, key=lambda each: each.weight)
