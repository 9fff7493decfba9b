"""The one matcher of tests and conditions, for hand-written rules, verb groups and trees."""

import numpy as np

from hybrid_tagger.compiled import inline, kernel
from hybrid_tagger.lattice.layout import (
    FIRST_ADDED,
    FORM,
    LEMMA_SIEVE,
    LENGTH,
    START,
    TAG_SIEVE,
    Array,
    Record,
    Tokens,
    Words,
    hash_letters,
    lemma_hash,
    lowest,
    row_of,
    visible,
)
from hybrid_tagger.rules.layout import (
    ENDING,
    FACT,
    FAILS,
    FEATURE,
    HOLDS,
    LEMMA,
    MARK,
    NOWHERE,
    REGEX,
    SAME_FORM,
    TAG,
    Code,
)


@inline
def among(code: Code, atom: Record, value: int) -> bool:
    """Whether a value is one of an atom's."""
    if not atom.sieve >> (value & 63) & 1:
        return False
    low, high = atom.first, atom.last
    while high - low > 1:
        middle = (low + high) >> 1
        if code.values[middle] <= value:
            low = middle
        else:
            high = middle
    return code.values[low] == value


@inline
def feature(words: Words, state: Tokens, at: int, row: int, column: int, overlay: int) -> int:
    """A reading's value of a feature. What a rule has set comes first."""
    if overlay >= 0 and state.overlay[at, overlay]:
        return state.overlay[at, overlay]
    return words.bundles[words.rows[row].bundle, column]


@inline
def atom_holds(code: Code, words: Words, state: Tokens, atom: Record, at: int, row: int) -> bool:
    """Whether an atom holds for one reading of a token."""
    word, kind = state.tokens[at].type, atom.kind
    if kind == FACT:
        value = words.facts[word, atom.column]
    elif kind == TAG:
        value = words.rows[row].tag
    elif kind == FEATURE:
        value = feature(words, state, at, row, atom.column, atom.overlay)
    elif kind == LEMMA:
        value = lemma_hash(words, word, row)
    elif kind == MARK:
        return words.bundles[words.rows[row].bundle, atom.column] != 0
    elif kind == REGEX:
        return code.regexes[word, atom.column] != 0
    else:
        start, length = words.facts[word, START], words.facts[word, LENGTH]
        if length < atom.column:
            return False
        start += length - atom.column if kind == ENDING else 0
        value = np.int64(hash_letters(words.letters, start, start + atom.column))
    return among(code, atom, value)


@inline
def fitting(
    code: Code, words: Words, state: Tokens, test: int, at: int, left: int, one: bool
) -> int:
    """Which of some readings pass a test. With `one`, it stops at the first that does."""
    found, word = 0, state.tokens[at].type
    while left:
        bit = lowest(left)
        row = row_of(state, at, bit)
        step, deepest = test, FACT
        while step >= 0:
            atom = code.atoms[step]
            if (atom.kind == TAG or atom.kind == LEMMA) and not left >> FIRST_ADDED:
                sieve = words.facts[word, TAG_SIEVE if atom.kind == TAG else LEMMA_SIEVE]
                if not sieve & atom.sieve:
                    step = atom.no
                    continue
            deepest = max(deepest, atom.kind)
            step = atom.yes if atom_holds(code, words, state, atom, at, row) else atom.no
        # An answer that needed only the word, or only the tag, holds for other readings too.
        same = left if deepest < TAG else 1 << bit
        if deepest == TAG:
            same |= left & words.rows[row].group
        if step == HOLDS:
            found |= same
            if one:
                break
        left ^= same
    return found


@inline
def checked(code: Code, words: Words, state: Tokens, check: Record, at: int, one: bool) -> int:
    """The readings by which a token fits a check, or 0 if it does not."""
    seen = visible(state.tokens[at])
    test, last = (check.some, True) if check.none == FAILS else (check.none, False)
    while not check.edge:
        found = fitting(code, words, state, test, at, seen, one)
        if last:
            return found
        if found:
            break
        test, last = check.some, True
    return 0


@inline
def locate(
    code: Code, words: Words, state: Tokens, condition: Record, at: int, origin: int, one: bool
) -> tuple[int, int]:
    """The word that a condition finds, counted from `origin`, and the readings by which it fits."""
    token = state.tokens[at]
    position = origin + condition.at
    for _ in range(condition.within):
        if position < token.start or position >= token.end:
            return (position if code.checks[condition.find].edge else NOWHERE), -1
        # One loop for the three checks keeps the compiled code small.
        for role in range(3):
            check = (
                condition.find if role == 0 else condition.barrier if role == 1 else condition.over
            )
            if check >= 0:
                found = checked(code, words, state, code.checks[check], position, one)
                if role == 0 and found:
                    return position, found
                if (role == 1 and found) or (role == 2 and not found):
                    return NOWHERE, 0
        position += condition.step
    return NOWHERE, 0


@inline
def agree(
    code: Code,
    words: Words,
    state: Tokens,
    condition: Record,
    at: int,
    own: int,
    other: int,
    theirs: int,
) -> bool:
    """Whether two tokens have readings with no conflict in some features."""
    while own:
        row, rest = row_of(state, at, lowest(own)), theirs
        own &= own - 1
        while rest:
            other_row, conflict = row_of(state, other, lowest(rest)), False
            rest &= rest - 1
            for index in range(condition.agree_first, condition.agree_last, 2):
                column, overlay = code.values[index], code.values[index + 1]
                if column == SAME_FORM:
                    form = words.facts[state.tokens[at].type, FORM]
                    conflict |= form != words.facts[state.tokens[other].type, FORM]
                    continue
                value = feature(words, state, at, row, column, overlay)
                other_value = feature(words, state, other, other_row, column, overlay)
                conflict |= value != 0 and other_value != 0 and value != other_value
            if not conflict:
                return True
    return False


@inline
def note(
    log: Array, token: int, rule: int, condition: int, found: int, before: int, after: int
) -> None:
    """Add to the record of a traced run. Its first entry counts the others, stored or not."""
    if len(log):
        log[0].before += 1
        if log[0].before < len(log):
            event = log[log[0].before]
            event.token, event.rule, event.condition, event.found = token, rule, condition, found
            event.before, event.after = before, after


@inline
def matches(code: Code, words: Words, state: Tokens, number: int, at: int, log: Array) -> int:
    """Try a rule's conditions. Returns the word that the one after the target found, or NOWHERE."""
    rule = code.rules[number]
    index, origin, partner, own = rule.first, at, at, 0
    while index < rule.last:
        condition = code.conditions[index]
        agreeing = condition.agree_first < condition.agree_last
        whole = agreeing or (index == rule.first and rule.agrees != 0)
        found, readings = locate(code, words, state, condition, at, origin, not whole)
        if index == rule.first:
            own = readings
        elif agreeing and found != NOWHERE and readings > 0:
            agreed = agree(code, words, state, condition, at, own, found, readings)
            found = found if agreed else NOWHERE
        note(log, at, number, index, found, 0, 0)
        if found != NOWHERE and index + 1 < condition.chain_end:
            index, origin = index + 1, found
        elif (found == NOWHERE) != (condition.negated != 0):
            return NOWHERE
        else:
            if index == rule.first + 1 and found != NOWHERE:
                partner = found
            index, origin = condition.chain_end, at
    return partner


@kernel
def find_matches(
    code: Code, words: Words, state: Tokens, rules: Array, positions: Array, log: Array
) -> Array:
    """For each of some tokens, which of some rules' conditions hold there."""
    found = np.zeros((len(positions), len(rules)), np.bool_)
    for row, at in enumerate(positions):
        for column, number in enumerate(rules):
            found[row, column] = matches(code, words, state, number, at, log) != NOWHERE
    return found
