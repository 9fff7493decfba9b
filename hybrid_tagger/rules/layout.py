"""Rules as arrays: the form in which the matcher runs them."""

from typing import NamedTuple

import numpy as np

from hybrid_tagger.lattice.layout import Array

#: A test is the number of its first atom. Each atom names the next, or one of these ends.
HOLDS, FAILS = -1, -2

#: What an atom looks at: first the word, then a reading's tag, then the rest of a reading.
FACT, ENDING, BEGINNING, REGEX, TAG, FEATURE, MARK, LEMMA = range(8)

#: It holds if the value is among `values[first:last]`. `sieve` has a bit for each one's low bits.
ATOM = np.dtype(
    [("sieve", "i8")]
    + [(name, "i4") for name in ("kind", "column", "overlay", "first", "last", "yes", "no")],
    align=True,
)

#: A word fits when `some` holds for a reading and `none` for none.
CHECK = np.dtype([(name, "i4") for name in ("some", "none", "edge")])

#: It starts `at` words away and moves by `step`. Conditions joined by `then` end at `chain_end`.
#: `find`, `barrier` and `over` are checks, or -1. The features to agree in are a range of `values`.
CONDITION = np.dtype(
    [(name, "i4") for name in ("at", "step", "within", "find", "barrier", "over")]
    + [(name, "i4") for name in ("negated", "chain_end", "agree_first", "agree_last")]
)

#: Among the features to agree in, this stands for the word itself.
SAME_FORM = -1

SELECT, REMOVE, RETAG, ADD, SET = range(5)
#: In place of a distance: the word that the rule's first condition found.
PARTNER = 1 << 20
#: SELECT, REMOVE and RETAG have a `test`. RETAG and ADD have a row as `value`. SET has a `column`.
EFFECT = np.dtype([(name, "i4") for name in ("kind", "at", "test", "column", "value")])

#: A rule's target is its first condition. `at` is where its cue must stand, or NOWHERE if anywhere.
#: A tree's branch is a rule that goes on to `yes` or `no`, or has a `tag`. `best` is the highest
#: reliability from there on. If a branch asks one fact of one word, `atom` and `at` say which.
RULE = np.dtype(
    [(name, "i4") for name in ("first", "last", "first_effect", "last_effect", "rank", "agrees")]
    + [(name, "i4") for name in ("at", "for_undecided", "atom", "yes", "no", "tag")]
    + [("reliability", "f4"), ("best", "f4")]
)

#: One step of a traced run: `condition` was tried and `found` a word, or is one of the two below.
EVENT = np.dtype(
    [("before", "i8"), ("after", "i8")]
    + [(name, "i4") for name in ("token", "rule", "condition", "found")]
)
FIRED, REACHED = -1, -2
NOWHERE = -(1 << 30)

#: The scheme of unknown words.
UNKNOWN_SCHEME = 1


class Code(NamedTuple):
    """Compiled rules. `regexes[type, n]` says if the nth regex matches a type."""

    atoms: Array
    values: Array
    checks: Array
    conditions: Array
    effects: Array
    rules: Array
    regexes: Array
