"""Walking each scheme's tree down to a leaf."""

import numpy as np

from hybrid_tagger.compiled import in_place, inline, kernel
from hybrid_tagger.lattice.layout import (
    FIRST_RULE,
    KNOWN,
    Array,
    Tokens,
    Words,
    lowest,
    row_of,
    visible,
    with_tag,
)
from hybrid_tagger.rules.layout import (
    FIRED,
    NOWHERE,
    REACHED,
    UNKNOWN_SCHEME,
    Code,
)
from hybrid_tagger.rules.matcher import among, matches, note


@inline
def scheme_of(words: Words, state: Tokens, at: int) -> int:
    """A hash of the tags that tests see on a token, whatever their order."""
    if not words.facts[state.tokens[at].type, KNOWN]:
        return UNKNOWN_SCHEME
    left, scheme = visible(state.tokens[at]), 0
    while left:
        bit = lowest(left)
        row = words.rows[row_of(state, at, bit)]
        scheme ^= words.tags[row.tag]
        left &= ~(row.group | 1 << bit)
    return scheme


@inline
def branch_holds(code: Code, words: Words, state: Tokens, number: int, at: int, log: Array) -> bool:
    """Whether a branch's conditions hold. One that asks a single fact goes straight to its atom."""
    rule, token = code.rules[number], state.tokens[at]
    if rule.atom < 0 or len(log):
        return matches(code, words, state, number, at, log) != NOWHERE
    if not token.start <= at + rule.at < token.end:
        return False
    atom = code.atoms[rule.atom]
    return among(code, atom, words.facts[state.tokens[at + rule.at].type, atom.column])


@in_place
def apply_trees(
    code: Code, words: Words, state: Tokens, trees: Array, least: float, log: Array
) -> None:
    """Let each scheme's tree choose, where its leaf is reliable. All see the tokens as they were.

    `trees` is a hash table of schemes and their first branches.
    """
    tokens = state.tokens
    for at in range(len(tokens)):
        token = tokens[at]
        token.row = -1
        if token.tag >= 0:
            continue
        scheme = scheme_of(words, state, at)
        slot = scheme & len(trees) - 1
        while trees[slot, 1] >= 0 and trees[slot, 0] != scheme:
            slot = slot + 1 & len(trees) - 1
        branch = trees[slot, 1]
        while branch >= 0:
            rule = code.rules[branch]
            if rule.best < least and not len(log):
                break
            if not branch_holds(code, words, state, branch, at, log):
                branch = rule.no
            elif rule.yes >= 0:
                branch = rule.yes
            else:
                note(log, at, branch, REACHED, at, token.live, token.live)
                token.row = branch if rule.reliability >= least else -1
                break
    for at in range(len(tokens)):
        token = tokens[at]
        if token.row >= 0:
            rule = code.rules[token.row]
            live = with_tag(words, state, at, token.live, rule.tag)
            if live:
                note(log, at, token.row, FIRED, at, token.live, live)
                token.live, token.tag, token.decider = live, rule.tag, FIRST_RULE + token.row
                token.changed |= live & ~token.long_shots == 0


@kernel
def find_schemes(words: Words, state: Tokens) -> Array:
    """Each token's scheme, as a hash."""
    schemes = np.zeros(len(state.tokens), np.int64)
    for at in range(len(schemes)):
        schemes[at] = scheme_of(words, state, at)
    return schemes
