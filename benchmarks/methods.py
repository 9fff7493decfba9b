"""Every engine side by side on the Hindi treebank: a table, learning curves and the 2006 ladder.

    python benchmarks/methods.py DATA/hi [--sizes 2000 5000] [--docs docs]

Each run is trained from the pack's hand-written files and its own sentences alone, and scored on
the development set. With --docs, the tables and the chart in methods.md are replaced.
"""

import argparse
import re
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import matplotlib.pyplot as plt
import numpy as np

import hybrid_tagger
from hybrid_tagger import Sentence, Tagger
from hybrid_tagger.engines import CORE
from hybrid_tagger.methods import NAMES
from hybrid_tagger.methods.choices import drop_long_shots, owners
from hybrid_tagger.methods.training import train_engines
from hybrid_tagger.reports.evaluation import Evaluation
from hybrid_tagger.reports.folds import trained_folds

SIZES = (2000, 5000, 15_000, 50_000, 281_000)
#: The chart's panels.
FAMILIES = {
    "Baselines": ("lookup", "morphology", "frequent", "ngram"),
    "Rules": ("rules", "cn2", "trees", "brill"),
    "Hidden Markov models": ("hmm-em", "hmm-transitions", "hmm-open", "hmm-bigram", "hmm"),
    "Discriminative": ("memory", "mlp", "memm", "perceptron", "crf"),
}
#: The stages of training that an engine needs, if it is not named for one, beyond the shared ones.
STAGES = {
    "crf": ["Training the CRF"],
    "trees": ["Growing trees"],
    "hybrid-hmm": ["Growing trees"],
    "hybrid": ["Training the CRF", "Growing trees"],
    "hybrid-cn2": ["Training the CRF", "Training cn2"],
}
SHARED = ["Learning the lexicon", "Analysing the corpus"]
#: The paper's rungs: our engine, whether it is scored strictly, and the paper's figure.
LADDER = {
    "Lexicon lookup": ("lookup", True, 61.19),
    "Morphology": ("morphology", True, 73.62),
    "Most frequent tag": ("frequent", False, 82.63),
    "Learned rules": ("cn2", False, 93.45),
}


class Result(NamedTuple):
    """One engine's percentages, its own seconds of training, and its words a second."""

    upos: float
    xpos: float
    unknown: float
    strict: float
    seconds: float
    speed: float


class Stopwatch:
    """A `progress` that adds up each stage's CPU seconds."""

    def __init__(self) -> None:
        self._stages, self._last = Counter[str](), time.process_time()

    def __call__(self, stage: str, done: int, total: int) -> None:
        before, self._last = self._last, time.process_time()
        self._stages[stage] += self._last - before

    def seconds(self, stages: list[str]) -> float:
        """The time that some stages took together."""
        return sum(self._stages[stage] for stage in stages)


def sample(sentences: list[Sentence], words: int) -> list[Sentence]:
    """Evenly spaced sentences with about this many words in all."""
    count = round(len(sentences) * words / sum(map(len, sentences)))
    count = len(sentences) if count > 0.99 * len(sentences) else max(1, count)
    return [sentences[at * len(sentences) // count] for at in range(count)]


def measure(tagger: Tagger, dev: list[Sentence], stages: Stopwatch) -> Result:
    """Score an engine, and time a second pass, so that the shared analysis of words is left out."""
    scored, words = Evaluation(tags_only=True).add(tagger, dev), [each.words for each in dev]
    start, passes = time.process_time(), 0
    while (seconds := time.process_time() - start) < 0.2:
        tagger.tag_sents(words)
        passes += 1
    scores = (scored.scores["upos"], scored.scores["xpos"], scored.known["unknown"]["upos"])
    own = stages.seconds(STAGES.get(tagger.engine, [f"Training {tagger.engine}"]))
    speed = passes * sum(map(len, dev)) / seconds
    return Result(*(score.percent for score in (*scores, scored.strict)), own, speed)


def random_pick(tagger: Tagger, dev: list[Sentence]) -> float:
    """The UPOS accuracy to expect from picking any of the candidates that `hmm-em` has."""
    run = tagger.pipeline.begin([each.words for each in dev])
    drop_long_shots(run)
    choices, gold = run.lay_out(), np.array([token.upos for each in dev for token in each])
    tokens, upos = owners(choices), np.array([tag.upos for tag in tagger.pack.tagset])
    right = (upos[choices.candidates["tag"]] == gold[tokens]) & (tokens >= 0)
    chances = right / choices.positions["count"][choices.candidates["position"]]
    return 100 * chances.sum() / len(gold)


def one_size(sentences: list[Sentence], dev: list[Sentence]) -> tuple[dict[str, Result], str]:
    """Train all engines on one jackknifed corpus. Returns their results, and a note on the run."""
    listed = [name for family in FAMILIES.values() for name in family]
    with TemporaryDirectory() as folder:
        stages = Stopwatch()
        train_engines(sentences, folder, NAMES, "hi", fresh=True, progress=stages, precompute=False)
        tagger = hybrid_tagger.load(folder)
        names = sorted({*listed, *CORE, *NAMES}, key=lambda name: _place(name, listed))
        results = {name: measure(tagger.with_engine(name), dev, stages) for name in names}
    note = (
        f"Trained on {sum(map(len, sentences)):,} words. Learning the lexicon and analysing the "
        f"corpus, which all engines share, takes another {stages.seconds(SHARED):.0f} s.\n"
        f"A random pick among the candidates gets {random_pick(tagger, dev):.2f} UPOS."
    )
    return results, note


def _place(name: str, listed: list[str]) -> tuple[int, str]:
    """Variants that the chart leaves out follow the engine whose name they extend."""
    return next((at for at, own in enumerate(listed) if name.startswith(own)), len(listed)), name


def ladder(sentences: list[Sentence]) -> str:
    """The paper's four rungs, by 4-fold cross-validation."""
    scored = {engine: Evaluation(tags_only=True) for engine, _, _ in LADDER.values()}
    for tagger, held_out in trained_folds(sentences, 4, "hi", list(scored)):
        for engine, evaluation in scored.items():
            evaluation.add(tagger.with_engine(engine), held_out)
    rows = []
    for rung, (engine, strict, paper) in LADDER.items():
        score = scored[engine].strict if strict else scored[engine].scores["upos"]
        rows.append([rung, f"`{engine}`{', strict' * strict}", f"{score.percent:.2f}", str(paper)])
    return table(["Rung", "Engine", "Here (UPOS)", "The paper"], rows, names=2)


def table(head: list[str], rows: list[list[str]], names: int = 1) -> str:
    """A Markdown table whose figures are set right."""
    rule = ["---"] * names + ["---:"] * (len(head) - names)
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *rows))


def results_table(results: dict[str, Result]) -> str:
    """The main table."""
    rows = [
        [
            *(f"`{name}`", f"{own.upos:.2f}", f"{own.xpos:.2f}", f"{own.unknown:.1f}"),
            f"{own.strict:.2f}" if name in ("lookup", "morphology") else "",
            f"{own.seconds:.0f}" if own.seconds >= 1 else "<1",
            f"{float(f'{own.speed:.2g}'):,.0f}",
        ]
        for name, own in results.items()
    ]
    return table(["Engine", "UPOS", "XPOS", "Unknown", "Strict", "Training, s", "Words/s"], rows)


def curves_table(curves: dict[int, dict[str, Result]]) -> str:
    """UPOS at each size."""
    names = next(iter(curves.values()))
    rows = [[f"`{n}`", *(f"{each[n].upos:.1f}" for each in curves.values())] for n in names]
    return table(["Engine", *(f"{size:,}" for size in curves)], rows)


def draw(curves: dict[int, dict[str, Result]], path: Path) -> None:
    """A panel of learning curves for each family, with the hybrid in each for scale."""
    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "methods", "font.size": 9}
    figure, panels = plt.subplots(2, 2, figsize=(9, 8), layout="constrained")
    for panel, (family, names) in zip(panels.flat, FAMILIES.items(), strict=True):
        for name, marker in zip(("hybrid", *reversed(names)), " osD^v", strict=False):
            style = {"color": "black", "linestyle": "--"} if name == "hybrid" else {}
            scores = [each[name].upos for each in curves.values()]
            panel.plot(list(curves), scores, marker=marker, markersize=4, label=name, **style)
        panel.set(title=family, xscale="log", ylabel="UPOS, %", xlabel="Words of training")
        panel.set_xticks(list(curves), [f"{size:,}" for size in curves])
        panel.minorticks_off()
        panel.grid(alpha=0.3)
        panel.legend(loc="upper center", bbox_to_anchor=(0.5, -0.18), ncols=3, frameon=False)
    figure.savefig(path, metadata={"Date": None})


def fill_in(path: Path, parts: dict[str, str]) -> None:
    """Put each part between its two comments in a page."""
    page = path.read_text(encoding="utf-8")
    for name, part in parts.items():
        page = re.sub(f"(?s)(<!-- {name} -->).*?(<!-- end -->)", rf"\1\n{part}\n\2", page)
    path.write_text(page, encoding="utf-8")


def main() -> None:
    """Print the tables, or put them in the docs."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="with train, small-train and dev.conllu")
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES, metavar="WORDS")
    parser.add_argument("--docs", type=Path, metavar="DIR", help="the folder of methods.md")
    given = parser.parse_args()
    train, small, dev = (
        [replace(s, chunks=()) for s in hybrid_tagger.read_corpus(given.folder / f"{name}.conllu")]
        for name in ("train", "small-train", "dev")
    )
    curves = {}
    for size in sorted(given.sizes):
        curves[size], note = one_size(sample(train, size), dev)
        print(results_table(curves[size]), note, sep="\n", file=sys.stderr)
    parts = {
        "results": f"{results_table(curves[max(curves)])}\n\n{note}",
        "curves": curves_table(curves),
        "ladder": ladder(small),
    }
    print(*parts.values(), sep="\n\n")
    if given.docs:
        draw(curves, given.docs / "methods.svg")
        fill_in(given.docs / "methods.md", parts)


if __name__ == "__main__":
    main()
