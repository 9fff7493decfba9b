"""The one matcher, for hand-written rules, verb groups and trees."""

import numpy as np

from hybrid_tagger.compiled import in_place, inline, kernel
from hybrid_tagger.lattice.layout import (
    FIRST_ADDED,
    FIRST_RULE,
    FORM,
    KNOWN,
    LEMMA_SIEVE,
    LENGTH,
    LONG_SHOTS,
    MOST_ADDED,
    READINGS,
    START,
    TAG_SIEVE,
    Array,
    Record,
    Tokens,
    Words,
    hash_letters,
    lemma_hash,
    lowest,
    only_tag,
    row_of,
    visible,
    with_tag,
)
from hybrid_tagger.rules.layout import (
    ADD,
    ENDING,
    FACT,
    FAILS,
    FEATURE,
    FIRED,
    HOLDS,
    LEMMA,
    MARK,
    NOWHERE,
    PARTNER,
    REACHED,
    REGEX,
    REMOVE,
    RETAG,
    SAME_FORM,
    SET,
    TAG,
    UNKNOWN_SCHEME,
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
def find_matches(
    code: Code, words: Words, state: Tokens, rules: Array, positions: Array, log: Array
) -> Array:
    """For each of some tokens, which of some rules' conditions hold there."""
    found = np.zeros((len(positions), len(rules)), np.bool_)
    for row, at in enumerate(positions):
        for column, number in enumerate(rules):
            found[row, column] = matches(code, words, state, number, at, log) != NOWHERE
    return found


@kernel
def find_schemes(words: Words, state: Tokens) -> Array:
    """Each token's scheme, as a hash."""
    schemes = np.zeros(len(state.tokens), np.int64)
    for at in range(len(schemes)):
        schemes[at] = scheme_of(words, state, at)
    return schemes
