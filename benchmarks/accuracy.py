"""Every figure of docs/accuracy.md, as Markdown tables.

    python benchmarks/accuracy.py DATA [--split test] [--only packs,raw] [--languages hi,mr]

DATA has a folder for each language, with train.conllu, dev.conllu and test.conllu. Tune on dev.
With --record, the bundled packs' figures are also saved for `hybrid-tagger packs`.
"""

import argparse
import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import hybrid_tagger
from hybrid_tagger.pack.folders import bundled_packs
from hybrid_tagger.reports.calibration import calibration
from hybrid_tagger.reports.catalogue import MEASURES, accuracy_file
from hybrid_tagger.reports.evaluation import Evaluation, evaluate
from hybrid_tagger.reports.evaluation_text import overall
from hybrid_tagger.reports.folds import cross_validate
from hybrid_tagger.reports.scores import Score, as_json
from hybrid_tagger.reports.tables import interval
from hybrid_tagger.text.sentence import Sentence

#: In this order, each of the first six adds a stage or a better backoff to the one before.
ENGINES = ("lookup", "morphology", "rules", "trees", "hybrid-hmm", "hybrid", "hmm", "crf")
ALONE = ("mr", "ta", "tr", "en", "te", "hu", "sa", "ur")
#: The treebanks that are too small to tune on their dev files.
SMALL = ("mr", "ta", "tr")
FOLDS = 4
HEAD = ("Words", "UPOS", "95% interval", "XPOS", "Lemma", "Unknown words", "Their UPOS")

Table = tuple[str, Sequence[str], Iterable[Sequence[object]]]


def summary(evaluation: Evaluation) -> list[object]:
    """The cells under `HEAD`."""
    upos, xpos, lemma = (evaluation.scores.get(name, Score()) for name in MEASURES)
    unknown = evaluation.known.get("unknown", {}).get("upos", Score())
    share = Score(unknown.total, upos.total)
    return [f"{upos.total:,}", upos, interval(upos), xpos, lemma, f"{share.percent:.1f}%", unknown]


class Benchmark:
    """Each method in `PARTS` gives some tables."""

    PARTS = ("packs", "raw", "engines", "hindi", "small", "alone", "folds")

    def __init__(self, data: Path, split: str, languages: Sequence[str]) -> None:
        self.data, self.split, self.languages = data, split, languages
        self.bundled = self.wanted(bundled_packs())
        self.load, self.read, self.score = map(cache, (hybrid_tagger.load, self._read, self._score))

    def wanted(self, languages: Iterable[str]) -> list[str]:
        """Those that were asked for."""
        return [name for name in languages if name in self.languages or not self.languages]

    def packs(self) -> Iterator[Table]:
        rows = ([name, *summary(self.score(name, self.split))] for name in self.bundled)
        yield f"Bundled packs on {self.split}, gold tokens", ["Pack", *HEAD], rows

    def raw(self) -> Iterator[Table]:
        cuts, rows = ("Sentences", "Tokens", "Words"), []
        for name in self.bundled:
            found = evaluate(self.load(name), self.read(name, self.split), raw=True)
            scores = (found.scores.get(measure, Score()) for measure in MEASURES)
            rows.append([name, *(found.ud[cut] for cut in cuts), *scores])
        head = ["Pack", *cuts, "UPOS", "XPOS", "Lemma"]
        yield f"Bundled packs on {self.split}, from raw text (F1)", head, rows

    def engines(self) -> Iterator[Table]:
        columns = [(name, self.split, "upos") for name in self.bundled]
        if "hi" in self.bundled:
            columns += [("hi", self.split, "xpos"), ("hi", "fiction-dev", "xpos")]
        head = ["Engine", *(f"{name} {split} {tags.upper()}" for name, split, tags in columns)]
        rows = (
            [engine, *(self.score(*corpus, engine).scores[tags] for *corpus, tags in columns)]
            for engine in ENGINES
        )
        yield "Engines", head, rows

    def hindi(self) -> Iterator[Table]:
        for split in (self.split, "fiction-dev") if "hi" in self.bundled else ():
            found = self.score("hi", split)
            measures = dict(overall(found))
            for name, scores in found.known.items():
                measures[f"{found.column.upper()} of {name} words"] = scores[found.column]
            _, near, caught = calibration(found.outcomes)
            measures["Right, of the words given about 0.9"] = near
            measures["Errors that the least confident tenth holds"] = caught
            rows = [[name, s, interval(s), f"{s.total:,}"] for name, s in measures.items()]
            yield f"Hindi on {split}", ["Measure", "%", "95% interval", "Of"], rows
            stages = {name: scores[found.column] for name, scores in found.stages.items()}
            rows = [[name, Score(s.total, len(found.outcomes)), s] for name, s in stages.items()]
            yield f"Hindi on {split}, by stage", ["Stage", "Share", found.column.upper()], rows

    def small(self) -> Iterator[Table]:
        if "hi" in self.bundled:
            rows = (
                [start, *summary(self._trained("hi", "small-train", base))]
                for start, base in (("the corpus alone", None), ("the hand-written files", "hi"))
            )
            yield f"Hindi on {self.split}, trained on small-train", ["From", *HEAD], rows

    def alone(self) -> Iterator[Table]:
        rows = (self._alone(name) for name in self.wanted(ALONE))
        yield "Learned from the corpus alone", ["Language", "Scored on", *HEAD], rows

    def folds(self) -> Iterator[Table]:
        rows = []
        for name in self.wanted(SMALL):
            gold = self.read(name, "train") + self.read(name, "dev")
            alone, own = (cross_validate(gold, FOLDS, pack).scores["upos"] for pack in (None, name))
            saved = (own.right - alone.right) / (alone.total - alone.right)
            rows.append([name, f"{own.total:,}", alone, own, interval(own), f"{saved:.0%}"])
        head = [
            "Pack",
            "Words",
            "Corpus alone",
            "Hand-written files",
            "95% interval",
            "Fewer errors",
        ]
        yield f"UPOS in {FOLDS} folds of train and dev", head, rows

    def record(self) -> None:
        """Save the bundled packs' figures beside them."""
        for name in self.bundled:
            found = self.score(name, self.split)
            figures = {"split": self.split, "words": len(found.outcomes)}
            figures |= {m: found.scores[m] for m in MEASURES if m in found.scores}
            accuracy_file(name).write_text(json.dumps(as_json(figures), indent=2) + "\n", "utf-8")

    def _read(self, language: str, split: str) -> list[Sentence]:
        path = self.data / language / f"{split}.conllu"
        return list(hybrid_tagger.read_corpus(path, tagged=True))

    def _score(self, pack: str, split: str, engine: str | None = None) -> Evaluation:
        tagger = self.load(pack)
        evaluation = Evaluation(tags_only=engine is not None)
        return evaluation.add(tagger.with_engine(engine or tagger.engine), self.read(pack, split))

    def _trained(self, language: str, source: str, base: str | None = None) -> Evaluation:
        with TemporaryDirectory() as out:
            sentences = self.read(language, source)
            hybrid_tagger.train(sentences, out, base, fresh=base is not None, precompute=False)
            return evaluate(hybrid_tagger.load(out), self.read(language, self.split))

    def _alone(self, language: str) -> list[object]:
        """A treebank with no train file learns from dev. With only one of the two, dev is folds."""
        have = [s for s in ("train", "dev") if (self.data / language / f"{s}.conllu").is_file()]
        if self.split == "dev" and len(have) < 2:
            found = cross_validate(self.read(language, have[0]), FOLDS)
            return [language, f"{FOLDS} folds of {have[0]}", *summary(found)]
        return [language, self.split, *summary(self._trained(language, have[0]))]


def main() -> None:
    """Print each table as soon as its rows are known."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--only", default=",".join(Benchmark.PARTS), help="%(default)s")
    parser.add_argument("--languages", default="", help="as in hi,mr; by default, all")
    parser.add_argument("--record", action="store_true", help="write rules/*/accuracy.json")
    options = parser.parse_args()
    if strange := set(options.only.split(",")) - set(Benchmark.PARTS):
        parser.error(f"no such part: {', '.join(strange)}")
    benchmark = Benchmark(options.data, options.split, options.languages.replace(",", " ").split())
    if options.record:
        benchmark.record()
    for part in options.only.split(","):
        for title, head, rows in getattr(benchmark, part)():
            print(f"## {title}\n\n| {' | '.join(head)} |\n|{'---|' * len(head)}")
            for row in rows:
                print(f"| {' | '.join(map(str, row))} |", flush=True)
            print()


if __name__ == "__main__":
    main()
