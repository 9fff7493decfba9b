"""Our speed beside the peers', with start-up, training, memory and scaling, as Markdown tables.

    python benchmarks/speed.py DATA/hi --cache peers/ [--rows tagging,start] [--peers crfsuite]

Each measurement is a fresh process on one core. Rates are medians, in tokens per CPU second.
A ratio is the median over pairs of runs made in turn.
The peers need python-crfsuite, nltk, spacy and ufal.udpipe.
"""

import argparse
import itertools
import json
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from statistics import median

from peers import PEERS, trained
from timing import TAGGER, print_table, run

import hybrid_tagger
from hybrid_tagger.pack.folders import BUNDLED

Rows = Iterator[tuple[str, str, str]]

LETTERS = "कखगघचछजझटठडतथदधनपफबभमयरलवशसह"
SENTENCE = "लड़की ने किताब पढ़ी।"


def time_passes(who: str, model: str, file: str, how: str) -> None:
    """In a process of its own: print the rate of each pass over a file of tokens."""
    sentences = [line.split() for line in Path(file).read_text("utf-8").split("\n") if line]
    if who in PEERS:
        tag, sentences = PEERS[who].load(Path(model)), sentences[:: PEERS[who].step]
    else:
        tagger = hybrid_tagger.load(model)
        tag = (lambda batch: list(map(tagger.tag, batch))) if how == "singly" else tagger.tag_sents
    tag([SENTENCE.split()])
    rates = []
    for _ in range(2 if how == "twice" else 1):
        start = time.process_time()
        tagged = tag(sentences)
        rates.append(sum(map(len, tagged)) / (time.process_time() - start))
        del tagged
    print(json.dumps(rates))


class Benchmark:
    """Each public method measures a group of rows: the path, its result and its target."""

    def __init__(self, data: Path, cache: Path, scratch: Path, repeats: int) -> None:
        self._data, self._cache, self._scratch, self._repeats = data, cache, scratch, repeats
        self._files = sorted((data / "raw").glob("*.txt"))

    def _tokenised(self, name: str, files: list[Path]) -> Path:
        sentences = hybrid_tagger.read_corpus(files, tagger=hybrid_tagger.load("hi"))
        lines = "".join(" ".join(sentence.words) + "\n" for sentence in sentences)
        (path := self._scratch / name).write_text(lines, "utf-8")
        return path

    @cached_property
    def _all(self) -> Path:
        return self._tokenised("all.tokens", self._files)

    @cached_property
    def _wikipedia(self) -> Path:
        return self._tokenised("wikipedia.tokens", [self._data / "raw" / "wikipedia_mlqa.txt"])

    @cached_property
    def _raw(self) -> Path:
        (path := self._scratch / "all.txt").write_bytes(
            b"\n".join(map(Path.read_bytes, self._files))
        )
        return path

    def _median(self, measure: Callable[[], float]) -> float:
        return median(measure() for _ in range(self._repeats))

    def _rates(
        self, file: Path, how: str = "once", who: str = "us", model: object = "hi"
    ) -> list[float]:
        if who in PEERS:
            model = trained(who, self._data / "train.conllu", self._cache)
        return json.loads(run(sys.executable, __file__, "--passes", who, model, file, how).output)

    def _in_turn(
        self, some: Callable[[], float], other: Callable[[], float]
    ) -> tuple[float, float, float]:
        """Two median rates and their median ratio. Taking turns evens out a machine's moods."""
        pairs = [(some(), other()) for _ in range(self._repeats)]
        rates = (median(each) for each in zip(*pairs, strict=True))
        return next(rates), next(rates), median(a / b for a, b in pairs)

    def _against(self, ours: Callable[[], float], file: Path) -> str:
        rate, _, ratio = self._in_turn(ours, lambda: self._rates(file, who="crfsuite")[0])
        return f"{rate:,.0f} tokens/s, {ratio:.1f} times CRFsuite"

    def _first_pass(self, pack: object = "hi") -> float:
        return self._rates(self._all, model=pack)[0]

    def peers(self, names: list[str]) -> Rows:
        """Each peer's rate over all the raw text, and how many times faster our first pass is."""
        for name in names:
            _, rate, ratio = self._in_turn(
                self._first_pass, lambda name=name: self._rates(self._all, who=name)[0]
            )
            yield PEERS[name].title, f"{rate:,.0f}", f"{ratio:.1f}"

    def tagging(self) -> Rows:
        first = self._against(self._first_pass, self._all)
        yield "`tag_sents`, once through all the raw text", first, "5 times"
        second = self._against(lambda: self._rates(self._all, "twice")[1], self._all)
        yield "a second pass", second, "10 times"

    def wikipedia(self) -> Rows:
        result = self._against(lambda: self._rates(self._wikipedia)[0], self._wikipedia)
        yield "`tag_sents` on `wikipedia_mlqa.txt` alone", result, "2 times"

    def command(self) -> Rows:
        words = len(self._all.read_text("utf-8").split())
        result = self._against(lambda: words / run(*TAGGER, "tag", self._raw).cpu, self._all)
        yield "`tag`, raw text to CoNLL-U, start-up included", result, "2 times"

    def sentence(self) -> Rows:
        result = self._against(lambda: self._rates(self._all, "singly")[0], self._all)
        yield "`tagger.tag(words)`, a sentence a call", result, "2 times"

    def start(self) -> Rows:
        first = self._median(lambda: run(*TAGGER, "tag", "--text", SENTENCE).first)
        yield "start to first output", f"{first:.2f} s", "1 s"
        yield "`--help`", f"{self._median(lambda: run(*TAGGER, '--help').wall):.2f} s", "0.2 s"

    def compiling(self) -> Rows:
        command = (*TAGGER, "tag", "--text", SENTENCE)
        empty = {"HYBRID_TAGGER_CACHE": str(self._scratch / "cache")}
        yield "the very first run", f"{run(*command, env=empty).wall:.1f} s", "20 s"
        # Nothing can be made inside a file, even by root, whom permissions would not stop.
        install, ignore = (
            self._scratch / "install",
            shutil.ignore_patterns("__pycache__", "bundled"),
        )
        shutil.copytree(
            Path(hybrid_tagger.__file__).parent, install / "hybrid_tagger", ignore=ignore
        )
        for package in install.rglob("__init__.py"):
            package.with_name("__pycache__").touch()
        for folder in ("rules", "lexicons"):
            shutil.copytree(BUNDLED / folder / "hi", install / folder / "hi")
        nowhere = dict.fromkeys(("HYBRID_TAGGER_CACHE", "XDG_CACHE_HOME", "HOME"), "/dev/null/none")
        seconds = run(*command, env=nowhere, cwd=install).wall
        yield "a run with nowhere to write", f"{seconds:.1f} s", "20 s"

    def training(self) -> Rows:
        options = ("--pack", "hi", "--fresh", "--out", self._scratch / "trained")
        cost = run(*TAGGER, "train", self._data / "train.conllu", *options)
        yield "`train` on all of HDTB", f"{cost.cpu:.0f} s, {cost.megabytes:,.0f} MB", "180 s, 3 GB"

    def memory(self) -> Rows:
        text, path = self._raw.read_text("utf-8"), self._scratch / "tenfold.txt"
        lines, counts = [line.split() for line in text.split("\n")], Counter(text.split())
        with path.open("w", encoding="utf-8") as file:
            # Each copy has its own first letter before every rare word.
            for letter in ["", *LETTERS[:9]]:
                for words in lines:
                    print(
                        *(letter + word if counts[word] < 10 else word for word in words), file=file
                    )
        for name, source in (
            ("all the raw text", self._raw),
            ("ten times that, with new words", path),
        ):
            yield (
                f"memory in `tag`, {name}",
                f"{run(*TAGGER, 'tag', source).megabytes:.0f} MB",
                "500 MB",
            )

    def growth(self) -> Rows:
        words = [
            word for word, _ in Counter(self._all.read_text("utf-8").split()).most_common(3000)
        ]
        rules = [
            {"id": f"more-{number}", "target": {"form": word}, "select": {"upos": "NOUN"}}
            | {"if": {"scan": "right", "over": {"upos": "ADJ"}, "find": {"form": words[number]}}}
            for number, word in enumerate(random.Random(0).sample(words, 1000))
        ]
        lemmas = itertools.islice(itertools.product(LETTERS, repeat=4), 200_000)
        entries = "lemma\ttag\n" + "".join(f"{''.join(lemma)}ा\tNOUN\n" for lemma in lemmas)
        for name, file, content in (
            (
                "1,000 more rules",
                "rules/more.yaml",
                json.dumps({"rules": rules}, ensure_ascii=False),
            ),
            ("200,000 more lexicon entries", "lexicons/more.tsv", entries),
        ):
            pack = Path(tempfile.mkdtemp(dir=self._scratch))
            for path, text in (("rules/pack.yaml", "pack: {extends: hi}"), (file, content)):
                (pack / path).parent.mkdir(exist_ok=True)
                (pack / path).write_text(text, "utf-8")
            slowing = self._in_turn(self._first_pass, partial(self._first_pass, pack))[2]
            yield name, f"{slowing:.2f} times the time per token", "under 2"

    def jobs(self) -> Rows:
        (longer := self._scratch / "long.txt").write_bytes((self._raw.read_bytes() + b"\n") * 3)

        def seconds(path: Path, count: int) -> float:
            command = (*TAGGER, "tag", path, "-o", "/dev/null", "--jobs", count)
            return run(*command, cores=count).wall

        # Each worker analyses new words for itself, which counts for less in a longer text.
        for name, path in (("all the raw text", self._raw), ("that text three times over", longer)):
            ratio = self._in_turn(partial(seconds, path, 1), partial(seconds, path, 2))[2]
            result = f"{ratio:.2f} times one process"
            yield f"`--jobs 2` on two cores, {name}", result, "1.7 times"


ROWS = "tagging,wikipedia,command,sentence,start,compiling,training,memory,growth,jobs"


def main() -> None:
    """Print the table of peers, then that of our own paths."""
    if sys.argv[1:2] == ["--passes"]:
        return time_passes(*sys.argv[2:])
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="a folder with train.conllu and raw/")
    parser.add_argument(
        "--cache", type=Path, required=True, help="where the peers' models are kept"
    )
    parser.add_argument("--rows", default=ROWS, help="default: %(default)s")
    parser.add_argument("--peers", default=",".join(PEERS), help="default: %(default)s")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    rows, peers = (list(filter(None, names.split(","))) for names in (options.rows, options.peers))
    if wrong := {*rows} - {*ROWS.split(",")} | {*peers} - {*PEERS}:
        parser.error(f"unknown rows or peers: {', '.join(sorted(wrong))}")
    run(*TAGGER, "tag", "--text", SENTENCE)  # Compiles, if that is still to do.
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options.data, options.cache, Path(scratch), options.repeats)
        if peers:
            print_table(("Tagger", "Tokens/s", "Ours, times as fast"), benchmark.peers(peers))
        if rows:
            measured = (row for name in rows for row in getattr(benchmark, name)())
            print_table(("Path", "Measured", "Target"), measured)


if __name__ == "__main__":
    main()
