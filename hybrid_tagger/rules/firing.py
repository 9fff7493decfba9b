"""Passing rules over sentences, and carrying out their actions."""

from hybrid_tagger.compiled import in_place, inline
from hybrid_tagger.lattice.layout import (
    FIRST_ADDED,
    FIRST_RULE,
    LONG_SHOTS,
    MOST_ADDED,
    READINGS,
    Array,
    Record,
    Tokens,
    Words,
    lowest,
    only_tag,
)
from hybrid_tagger.rules.layout import (
    ADD,
    FIRED,
    NOWHERE,
    PARTNER,
    REMOVE,
    RETAG,
    SET,
    Code,
)
from hybrid_tagger.rules.matcher import fitting, matches, note


@inline
def add_reading(state: Tokens, at: int, row: int) -> int:
    """Give a token a reading that its type lacks. Returns its bit as a mask."""
    slot = 0
    while slot < MOST_ADDED - 1 and 0 != state.overlay[at, slot] != row:
        slot += 1
    state.overlay[at, slot] = row
    return 1 << FIRST_ADDED + slot


@inline
def act(code: Code, words: Words, state: Tokens, number: int, effect: Record, at: int) -> None:
    """Carry out one of a rule's effects on a token."""
    token, rank = state.tokens[at], code.rules[number].rank
    live, kind = token.live, effect.kind
    if kind == SET:
        state.overlay[at, effect.column] = effect.value
        return
    if kind >= RETAG and rank < token.rank:
        return
    if kind == ADD:
        live |= add_reading(state, at, effect.value)
    else:
        pool = live | words.facts[token.type, READINGS] if kind == RETAG else live
        found = fitting(code, words, state, effect.test, at, pool, False)
        if kind == RETAG:
            live = found & live or found or add_reading(state, at, effect.value)
        else:
            live = live ^ found if kind == REMOVE else found
    if live:
        token.rank = max(token.rank, rank)
        token.live = live
        if live >> FIRST_ADDED or not live & ~token.long_shots:
            token.changed, token.aims = 1, -1
        tag = only_tag(words, state, at)
        if tag != token.tag:
            token.tag, token.decider, token.confidence = tag, FIRST_RULE + number, -1


@inline
def fire(code: Code, words: Words, state: Tokens, number: int, at: int, log: Array) -> bool:
    """Try a rule on a token. Returns whether it left a token with readings not seen before."""
    partner, changed = matches(code, words, state, number, at, log), False
    if partner != NOWHERE:
        rule = code.rules[number]
        for index in range(rule.first_effect, rule.last_effect):
            effect = code.effects[index]
            target = partner if effect.at == PARTNER else at + effect.at
            before = state.tokens[target].live
            act(code, words, state, number, effect, target)
            note(log, target, number, FIRED, at, before, state.tokens[target].live)
            changed |= state.tokens[target].changed != 0
    return changed


@inline
def is_futile(rule: Record, tokens: Array, aims: Array, number: int, at: int) -> bool:
    """Whether a rule has nothing left to decide on a token, or lacks its context there."""
    token = tokens[at]
    if rule.for_undecided and token.tag >= 0:
        return True
    if rule.at == NOWHERE:
        return False
    if not token.start <= at + rule.at < token.end:
        return True
    other = tokens[at + rule.at]
    return not (other.changed or aims[other.type, number >> 6, 1] >> (number & 63) & 1)


@in_place
def apply_rules(
    code: Code, words: Words, state: Tokens, aims: Array, first: int, last: int, log: Array
) -> None:
    """Pass each of some rules over each sentence.

    `aims[type, n]` has a bit for each of the nth 64 rules that may fire on the type, and then one
    for each that may find its context there. Most rules are never tried in a given sentence.
    """
    tokens, start = state.tokens, 0
    while start < len(tokens):
        end = tokens[start].end
        for block in range(first >> 6, (last + 63) >> 6):
            allowed = -1 << max(0, first - 64 * block)
            if last - 64 * block < 64:
                allowed &= ~(-1 << last - 64 * block)
            aimed, cued = 0, -1 if len(log) else 0
            for at in range(start, end):
                token = tokens[at]
                token.aims = aims[token.type, block, 0] | -token.changed
                aimed |= token.aims
                cued |= aims[token.type, block, 1] | -token.changed
            waiting = aimed & cued & allowed
            while waiting:
                bit = lowest(waiting)
                number = 64 * block + bit
                for at in range(start, end):
                    if not tokens[at].aims >> bit & 1:
                        continue
                    if not len(log) and is_futile(code.rules[number], tokens, aims, number, at):
                        continue
                    if fire(code, words, state, number, at, log):
                        waiting = allowed
                waiting &= -2 << bit
        start = end


@in_place
def take_aim(
    code: Code, words: Words, state: Tokens, tests: Array, bits: Array, aims: Array
) -> None:
    """Work out `aims`, given one token of each new type. Each test that holds sets its `bits`."""
    for at in range(len(state.tokens)):
        word = state.tokens[at].type
        likely = words.facts[word, READINGS] & ~words.facts[word, LONG_SHOTS]
        for number in range(len(tests)):
            if fitting(code, words, state, tests[number], at, likely, True):
                for block in range(aims.shape[1]):
                    aims[word, block, 0] |= bits[number, block, 0]
                    aims[word, block, 1] |= bits[number, block, 1]
