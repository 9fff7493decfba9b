"""A pack made ready to run, and some sentences on their way through its stages."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from hybrid_tagger.decoding import linear, trellis, viterbi
from hybrid_tagger.decoding.model import Model
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.lattice.layout import BACKOFF, FIRST_ADDED, FIRST_RULE, MOST_ADDED, Array
from hybrid_tagger.lattice.vocabulary import Vocabulary
from hybrid_tagger.morphology.analyser import Analyser
from hybrid_tagger.morphology.parses import NO_FEATS, SAME, Parse
from hybrid_tagger.rules import firing, matcher
from hybrid_tagger.rules.definitions import Rule
from hybrid_tagger.rules.grammar import Grammar
from hybrid_tagger.rules.layout import EVENT
from hybrid_tagger.rules.program import UNMEASURED, Program
from hybrid_tagger.rules.trees import apply_trees
from hybrid_tagger.text.sentence import Decider

_UNTRACED = np.zeros(0, EVENT)
_STAGES = [("lexicon", ""), ("guess", ""), ("backoff", ""), ("input", ""), ("lexicon", "commonest")]


class Pipeline:
    """The analyser, the compiled rules and the model. `trees` takes the place of the pack's own."""

    def __init__(
        self, analyser: Analyser, model: Model | None, trees: Sequence[Any] | None = None
    ) -> None:
        self.pack, self.analyser, self.model = analyser.pack, analyser, model
        self.vocabulary = Vocabulary(analyser)
        self.grammar = Grammar(self.vocabulary, self.pack["trees"] if trees is None else trees)

    @cached_property
    def deciders(self) -> list[Decider]:
        """What each number in a token's `decider` stands for."""
        rules = [Decider(rule.stage, rule.id) for rule in self.grammar.rules]
        return [Decider(*stage) for stage in _STAGES] + rules

    @cached_property
    def reliability(self) -> Array:
        """How often each decider is right: as measured in training, or as a leaf states."""
        measured = {"input": 1.0, **(self.model.reliability if self.model else {})}
        shares = np.array(
            [measured.get(str(each), UNMEASURED) for each in self.deciders], np.float32
        )
        leaves = self.grammar.code.rules["tag"] >= 0
        shares[FIRST_RULE:][leaves] = self.grammar.code.rules["reliability"][leaves]
        return shares

    def begin(self, sentences: Sequence[Sequence[str]], trace: bool = False) -> "Run":
        """Look up the words of some sentences."""
        words: list[str] = []
        for sentence in sentences:
            words.extend(sentence)
        return Run(self, words, self.vocabulary.number(words), list(map(len, sentences)), trace)

    def compile(self, rules: Sequence[Rule]) -> Program:
        """Compile more rules, to be tried on runs with `Run.matches`."""
        program = Program(self.vocabulary, self.grammar.settable)
        for rule in rules:
            program.add(rule)
        program.finish()
        return program


class Run:
    """The tokens of some sentences, in one row. Each method is a stage, and narrows their readings.

    `tokens` is an array of `layout.TOKEN`. A traced run keeps `events`, of `rules.layout.EVENT`.
    `choices` is the backoff's trellis.
    """

    def __init__(
        self,
        pipeline: Pipeline,
        words: list[str],
        types: Array,
        lengths: list[int],
        trace: bool = False,
    ) -> None:
        self.pipeline, self.words, self.lengths = pipeline, words, lengths
        self.grammar = pipeline.grammar
        self.grammar.catch_up()
        self.arrays = pipeline.vocabulary.arrays
        self.state = self.grammar.begin(types, lengths)
        self.tokens = self.state.tokens
        self.choices: Trellis | None = None
        #: Whether a backoff has left each token with one tag.
        self.settled = False
        #: Whether the backoff works out probabilities as well as the best path.
        self.probabilities = trace
        self._log = np.zeros(64 + 16 * len(types), EVENT) if trace else _UNTRACED

    @property
    def events(self) -> Array:
        """Each condition that was tried, each effect and each leaf, in order."""
        return self._log[1 : 1 + self._log["before"][0]] if len(self._log) else self._log

    def give(self, tags: Sequence[tuple[int, ...]]) -> None:
        """Hold each token to some tags, or to none if it is to stay free."""
        vocabulary, sets = self.pipeline.vocabulary, {each: 0 for each in tags if each}
        allowed = np.zeros((len(sets), len(vocabulary.pack.tagset)), np.bool_)
        for number, each in enumerate(sets):
            sets[each], allowed[number, each] = number, True
        rows = [vocabulary.added_row(each[0], Parse(SAME, NO_FEATS, "input")) for each in sets]
        self.arrays = vocabulary.arrays
        given = np.array([sets.get(each, -1) for each in tags], np.int32)
        trellis.keep_given(self.arrays, self.state, given, allowed, np.array(rows, np.int32))

    def apply(self, rules: range) -> None:
        """Run one of the grammar's ranges of rules."""
        if rules:
            self._traced(firing.apply_rules, self.grammar.aims, rules.start, rules.stop)

    def apply_trees(self, least: float) -> None:
        """Let the trees decide wherever their leaf is at least this reliable."""
        self._traced(apply_trees, self.grammar.trees, float(least))

    def lay_out(self) -> Trellis:
        """List the tags that are left, for a model to score."""
        return trellis.lay_out(self.arrays, self.state, False)

    def decode(self, choices: Trellis, chain: viterbi.Chain) -> None:
        """Take the best path through scored candidates."""
        viterbi.decode(choices, chain, self.probabilities)
        self.keep(choices)

    def keep(self, choices: Trellis) -> None:
        """Give each undecided token its position's `best`, as confident as its `marginal`."""
        trellis.keep_tags(self.state, choices, BACKOFF)
        self.choices, self.settled = choices, True

    def settle(self) -> None:
        """Give each token that still has several tags the commonest of them."""
        trellis.keep_commonest(self.arrays, self.state)

    def choose_readings(self) -> None:
        """Leave each token with one reading of its tag, and set its `row`."""
        readings = trellis.lay_out(self.arrays, self.state, True)
        if self.pipeline.model:
            linear.score(self.arrays, self.state, readings, self.pipeline.model.chooser)
        trellis.keep_readings(self.state, readings)

    def confidences(self) -> Array:
        """For each token, the probability that its tag is right."""
        own = self.tokens["confidence"]
        return np.where(own >= 0, own, self.pipeline.reliability[self.tokens["decider"]])

    def matches(
        self, program: Program, positions: Array | None = None, rules: Array | None = None
    ) -> Array:
        """Where rules hold: a row for each of some tokens, and a column for each of some rules."""
        program.catch_up()
        at = np.arange(len(self.tokens)) if positions is None else positions.astype(np.int64)
        which = np.arange(len(program.rules)) if rules is None else rules.astype(np.int64)
        return matcher.find_matches(program.code, self.arrays, self.state, which, at, _UNTRACED)

    def rows(self, at: int, readings: int) -> list[int]:
        """The rows of some of a token's readings, given as a mask."""
        first, added = int(self.tokens["first_row"][at]), self.state.overlay[at].tolist()
        bits = [bit for bit in range(FIRST_ADDED + MOST_ADDED) if readings >> bit & 1]
        return [first + bit if bit < FIRST_ADDED else added[bit - FIRST_ADDED] for bit in bits]

    def live_tags(self, at: int, long_shots: bool = True) -> list[int]:
        """The tags that a token has left. Without `long_shots`, those that tests see."""
        live, hidden = int(self.tokens["live"][at]), int(self.tokens["long_shots"][at])
        rows = self.rows(at, live if long_shots else live & ~hidden or live)
        return list(dict.fromkeys(self.arrays.rows["tag"][rows].tolist()))

    def _traced(self, stage: Any, *arguments: Any) -> None:
        log, state = self._log, self.state
        saved = (int(log["before"][0]), *(array.copy() for array in state)) if len(log) else None
        stage(self.grammar.code, self.arrays, state, *arguments, log)
        if saved and log["before"][0] >= len(log):
            # The record ran out of room, so the stage runs again from where it began.
            self._log = np.resize(log, 2 * log["before"][0])
            self._log["before"][0], state.tokens[:], state.overlay[:] = saved
            self._traced(stage, *arguments)
