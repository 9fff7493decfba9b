"""Reading a grammar: rules with probabilities, or bracketed trees to count them from."""

import os
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import regex
from nltk import PCFG, Nonterminal, ProbabilisticProduction, Tree, induce_pcfg

from hybrid_tagger.errors import Place, TaggerError
from hybrid_tagger.text.files import read_text

MAX_DEPTH = 100
#: How far from 1 a symbol's probabilities may add up, so that thirds can be written as 0.33.
SLACK = 0.011
_ARROWS = ("->", "-->", "→", "⟶")
_PIECE = regex.compile(
    r"""\\\S+|\#.*|-?->|[→⟶|;]|\[[^\]]*\]|"[^"]+"|'[^']+'(?!\w)|“[^”]+”|‘[^’]+’"""
    r"|(?:(?!-?->)[^\s→⟶|;\[])+|\S"
)
_NUMBER = regex.compile(r"(?:\d+\.?\d*|\.\d+)(?:[eE]-?\d+)?")
_LAST_STOP = regex.compile(r"(?<=[\d\]])\.\s*$")
_QUOTES = ("''", '""', "“”", "‘’")


class _Rule(NamedTuple):
    parent: str
    children: tuple[str, ...]
    probability: float | None
    place: Place


def read_grammar(path: str | os.PathLike[str]) -> PCFG:
    """The grammar in a file. If the file holds trees, it is estimated from them."""
    text, file = unicodedata.normalize("NFC", read_text(path)), os.fspath(path)
    if regex.match(r"(?:\s++|\#.*+)*+\(", text):
        return estimate(list(_trees(text, file)))
    rules = [
        rule
        for number, line in enumerate(text.split("\n"), 1)
        for rule in _rules(line, Place(file, number))
    ]
    if not rules:
        raise TaggerError("there are no rules or trees here", Place(file))
    by_parent: dict[str, list[_Rule]] = {}
    for rule in rules:
        if parent := rule.parent or next(reversed(by_parent), ""):
            by_parent[parent] = by_parent.pop(parent, [])
            by_parent[parent].append(rule)
        else:
            raise TaggerError("this `|` continues no rule", rule.place)

    def symbol(piece: str) -> Nonterminal | str:
        if len(piece) > 2 and piece[0] + piece[-1] in _QUOTES:
            return piece[1:-1]
        piece = _unescaped(piece)
        return Nonterminal(piece) if piece in by_parent else piece

    productions = [
        ProbabilisticProduction(Nonterminal(parent), list(map(symbol, rule.children)), prob=share)
        for parent, own in by_parent.items()
        for rule, share in zip(own, _shares(parent, own), strict=True)
    ]
    return _Grammar(Nonterminal(rules[0].parent), productions)


def estimate(trees: list[Tree]) -> PCFG:
    """The grammar that gives each rule its relative frequency in some trees."""
    if len({tree.label() for tree in trees}) > 1:
        trees = [tree if tree.label() == "ROOT" else Tree("ROOT", [tree]) for tree in trees]
    rules = [rule for tree in trees for rule in tree.productions()]
    return induce_pcfg(Nonterminal(trees[0].label()), rules)


def written(grammar: PCFG) -> str:
    """A grammar as a file that `read_grammar` reads."""

    def piece(symbol: Nonterminal | str) -> str:
        if isinstance(symbol, str):
            return f"“{symbol}”" if '"' in symbol else f'"{symbol}"'
        name = symbol.symbol()
        return f"\\{name}" if regex.search(r"""[#|;\['"“‘→⟶\\]|->""", name) else name

    rules = sorted(
        grammar.productions(), key=lambda r: (r.lhs() != grammar.start(), str(r.lhs()), -r.prob())
    )
    return "".join(
        f"{piece(rule.lhs())} -> {' '.join(map(piece, rule.rhs()))} [{rule.prob():.6g}]\n"
        for rule in rules
    )


class _Grammar(PCFG):
    EPSILON = 2 * SLACK


def _rules(line: str, place: Place) -> Iterator[_Rule]:
    """A line's rules. Those that go on from an earlier line, after `|`, have no parent."""
    pieces = [piece for piece in _PIECE.findall(_LAST_STOP.sub("", line)) if piece[0] != "#"]
    for statement in filter(None, _split(pieces, ";")):
        if statement[0] == "|":
            parent, rest = "", statement[1:]
        elif len(statement) > 2 and statement[1] in _ARROWS:
            parent, rest = _unescaped(statement[0]), statement[2:]
        else:
            raise TaggerError("expected a rule such as `NP -> DT NN 0.5 | NNS 0.5`", place)
        for children in _split(rest, "|"):
            last, probability = "".join(children[-1:]), None
            if _NUMBER.fullmatch(number := last.removeprefix("[").removesuffix("]").strip()):
                children, probability = children[:-1], float(number)
            elif regex.fullmatch(r"\[?[01],\d+\]?", last):
                raise TaggerError(f"write {last[:40]} with a decimal point", place)
            elif last[:1] == "[":
                raise TaggerError(f"{last[:40]} is no probability", place)
            if not children:
                raise TaggerError(
                    "a rule needs a symbol; put a number that is a word in quotes", place
                )
            if set(children) & set(_ARROWS):
                raise TaggerError("put `;` or a new line between two rules", place)
            yield _Rule(parent, tuple(children), probability, place)


def _unescaped(piece: str) -> str:
    """A backslash makes a symbol of whatever follows it, such as the Penn tag `#`."""
    return piece.removeprefix("\\") or piece


def _split(pieces: list[str], mark: str) -> list[list[str]]:
    cuts = [-1, *(at for at, piece in enumerate(pieces) if piece == mark), len(pieces)]
    return [pieces[start + 1 : end] for start, end in pairwise(cuts)]


def _shares(parent: str, rules: list[_Rule]) -> list[float]:
    """The probabilities of one symbol's rules. If none is given, they are equal."""
    given, seen = [rule.probability for rule in rules if rule.probability is not None], set()
    for rule in rules:
        if given and rule.probability is None:
            raise TaggerError(f"give all the rules for {parent} a probability, or none", rule.place)
        if rule.children in seen:
            raise TaggerError(f"this rule for {parent} is already given", rule.place)
        seen.add(rule.children)
    if given and (abs(sum(given) - 1) > SLACK or max(given) > 1):
        cause = f"the probabilities for {parent} add up to {sum(given):.6g}, not 1"
        raise TaggerError(cause, rules[0].place)
    return given or [1 / len(rules)] * len(rules)


def _trees(text: str, file: str) -> Iterator[Tree]:
    """The trees of a treebank, without the Penn Treebank's unlabelled outer brackets."""
    depth, pieces, place = 0, list[str](), Place(file)
    for number, line in enumerate(text.split("\n"), 1):
        if not depth and line.lstrip().startswith("#"):
            continue
        for piece in regex.findall(r"[()]|[^\s()]+", line):
            if not depth:
                pieces, place = [], Place(file, number)
                if piece != "(":
                    raise TaggerError(f"{piece[:40]!r} stands outside any tree", place)
            pieces.append(piece)
            depth += (piece == "(") - (piece == ")")
            if depth > MAX_DEPTH:
                raise TaggerError(f"this tree is unclosed, or over {MAX_DEPTH} deep", place)
            if not depth:
                tree = Tree.fromstring(" ".join(pieces), remove_empty_top_bracketing=True)
                if not all(part.label() and len(part) for part in tree.subtrees()):
                    raise TaggerError("each bracket needs a label, and something inside", place)
                yield tree
    if depth:
        raise TaggerError("this tree is never closed", place)
