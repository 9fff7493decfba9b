"""An evaluation as `eval` prints it."""

from collections.abc import Iterator

from hybrid_tagger.reports.calibration import calibration
from hybrid_tagger.reports.evaluation import Evaluation
from hybrid_tagger.reports.scores import Score
from hybrid_tagger.reports.tables import figures, interval, joined

LABELS = {
    "upos": "UPOS",
    "xpos": "XPOS",
    "lemma": "Lemma",
    "strict": "Undecided as wrong",
    "candidates": "Gold tag among the candidates",
    "role": "Verb role",
    "auxiliaries": "Verb group's auxiliaries",
    "voice": "Verb group's voice",
    "group": "Verb group's auxiliaries and voice",
    "chunks": "Chunks (F1)",
    "chunk_heads": "Heads of the right chunks",
}
_CONFUSIONS = 8


def format_evaluation(evaluation: Evaluation, column: str | None = None) -> str:
    """All the tables. Those by tag are for one `column`, by default the main one."""
    column = column if column in evaluation.columns else evaluation.column
    assert column
    measures = ((name, s, interval(s), s.right, s.total) for name, s in overall(evaluation))
    tags = evaluation.by_tag(column).items()
    errors = [
        (*tags, n) for tags, n in evaluation.confusion(column).most_common() if len({*tags}) > 1
    ]
    folds = enumerate(evaluation.parts if len(evaluation.parts) > 1 else (), 1)
    return joined(
        [
            _title(evaluation),
            figures(["Measure", "%", "95% interval", "Right", "Of"], measures),
            figures(
                ["Fold", evaluation.column.upper(), "Words"], ((n, s, s.total) for n, s in folds)
            ),
            _groups("Lexicon", evaluation.known, evaluation.columns),
            _groups("Decided by", evaluation.stages, evaluation.columns),
            figures(
                [column.upper(), "Words", "Precision", "Recall", "F1"],
                ((tag, s.total, s.precision, s.recall, s) for tag, s in tags),
            ),
            figures(["Gold", "Taken for", "Words"], errors[:_CONFUSIONS], names=2),
            _confidence(evaluation),
        ]
    )


def heading(pack: str, folds: int, words: int, sentences: int) -> str:
    """What was measured, on how much."""
    source = f"Pack {pack}" if pack else "Learned from the corpus alone"
    source += f", in {folds} folds" if folds > 1 else ""
    return f"{source}: {words:,} words in {sentences:,} sentence{'s' * (sentences != 1)}"


def _title(evaluation: Evaluation) -> str:
    sizes = evaluation.ud["Words"].total, evaluation.ud["Sentences"].total
    source = " from raw text, as F1" if evaluation.raw else ""
    first = heading(evaluation.pack, len(evaluation.parts), *sizes)
    return f"{first}\nEngine {evaluation.engine}{source}"


def overall(evaluation: Evaluation) -> Iterator[tuple[str, Score]]:
    """The figures of the first table, by their labels."""
    if evaluation.raw:
        yield from ((name, evaluation.ud[name]) for name in ("Sentences", "Tokens", "Words"))
    scores = evaluation.scores | evaluation.verbs
    yield from ((LABELS[name], scores[name]) for name in evaluation.columns)
    if (strict := evaluation.strict).right != scores[evaluation.column].right:
        yield LABELS["strict"], strict
    if "lemma" in scores:
        yield LABELS["lemma"], scores["lemma"]
    yield from sorted(evaluation.features.items(), key=lambda pair: -pair[1].total)
    rest = ("role", "auxiliaries", "voice", "group", "chunks", "chunk_heads", "candidates")
    yield from ((LABELS[name], scores[name]) for name in rest if name in scores)
    if readable := evaluation.readable:
        yield "Ambiguous words that rules decide", readable


def _groups(title: str, groups: dict[str, dict[str, Score]], columns: list[str]) -> str:
    sizes = {name: max(score.total for score in own.values()) for name, own in groups.items()}
    rows = (
        (name, size, Score(size, sum(sizes.values())), *(groups[name].get(c, "-") for c in columns))
        for name, size in sizes.items()
    )
    return figures([title, "Words", "Share", *map(str.upper, columns)], rows)


def _confidence(evaluation: Evaluation) -> str:
    bands, _, caught = calibration(evaluation.outcomes)
    rows = (
        (f"{low:.2f}-{high:.2f}", score.total, f"{100 * mean:.2f}", score)
        for low, high, mean, score in bands
    )
    table = figures(["Confidence", "Words", "Expected", "Right"], rows)
    if caught:
        table += (
            f"The least confident tenth of the words holds {caught.percent:.1f}% of the errors."
        )
    return table
