"""CPU seconds of everything that users call, on a small input and a large one.

    python benchmarks/interfaces.py DATA [--groups engines,formats]

The small input is five sentences, and the large one a language's whole dev.conllu or its text.
Commands run in a fresh process, start-up included. Calls from Python leave loading out.
"""

import argparse
import pickle
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from timing import TAGGER, print_table, run

import hybrid_tagger
from hybrid_tagger.formats.names import WRITERS
from hybrid_tagger.formats.reader import UPOS
from hybrid_tagger.pack.folders import bundled_packs

ENGINES = ("hybrid", "hybrid-hmm", "rules", "trees", "hmm", "crf")
#: A grammar over tags that fits any sentence in just one way.
GRAMMAR = "S -> W S [0.9] | W [0.1]\nW -> " + " | ".join(
    f"'{t}' [{1 / len(UPOS)}]" for t in sorted(UPOS)
)


class Input(NamedTuple):
    """Some sentences as a tagged file and as raw text, in a folder of their own."""

    gold: Path
    raw: Path
    sentences: list[hybrid_tagger.Sentence]

    @classmethod
    def of(cls, sentences: list[hybrid_tagger.Sentence], folder: Path) -> "Input":
        """Save the sentences both ways."""
        folder.mkdir()
        hybrid_tagger.write_corpus(sentences, gold := folder / "gold.conllu")
        (raw := folder / "raw.txt").write_text("".join(f"{s.text}\n" for s in sentences), "utf-8")
        (folder / "tags.pcfg").write_text(GRAMMAR)
        return cls(gold, raw, sentences)


#: A name, the language of its input, and what gives its seconds for an input.
Cases = Iterator[tuple[str, str, Callable[[Input], float]]]


def command(*arguments: Any) -> Callable[[Input], float]:
    """Time a command. `{gold}`, `{raw}`, `{text}` and `{folder}` stand for the input."""

    def seconds(given: Input) -> float:
        text = " ".join(sentence.text for sentence in given.sentences[:50])
        parts = {"gold": given.gold, "raw": given.raw, "text": text, "folder": given.gold.parent}
        return run(*TAGGER, *(str(argument).format(**parts) for argument in arguments)).cpu

    return seconds


def call(function: Callable[[str], Any]) -> Callable[[Input], float]:
    """Time a call on the input's text, once it has been made on another."""

    def seconds(given: Input) -> float:
        function("घर")
        text, start = given.raw.read_text("utf-8"), time.process_time()
        function(text)
        return time.process_time() - start

    return seconds


def engines() -> Cases:
    """Each engine of the Hindi pack."""
    for engine in ENGINES:
        yield f"tag --engine {engine}", "hi", command("tag", "{raw}", "--engine", engine)


def packs() -> Cases:
    """Each bundled pack, on its own language."""
    for pack in bundled_packs():
        yield f"tag --pack {pack}", pack, command("tag", "{raw}", "--pack", pack)


def formats() -> Cases:
    """Writing each format, then reading what was written; and the options of `tag`."""
    for name in (name for name in WRITERS if name not in ("tagged", "underscore", "backslash")):
        path = f"{{folder}}/out.{name}"
        yield f"tag --to {name}", "hi", command("tag", "{raw}", "--to", name, "-o", path)
        if name != "table":
            yield f"tag --from {name}", "hi", command("tag", path, "--from", name)
    for option in ("--chunks", "--alternatives", "--review", "--tagset bis", "--to-script wx"):
        yield f"tag {option}", "hi", command("tag", "{raw}", *option.split())
    yield "tag --keep-tags", "hi", command("tag", "{gold}", "--keep-tags")


def commands() -> Cases:
    """The other commands. Those that take `--text` get at most fifty sentences."""
    for line in (
        "analyze सोएगा",
        "explain --text {text}",
        "eval {gold}",
        "eval {gold} --raw",
        "compare {raw}",
        "compare {gold} --html {folder}/page.html",
        "init {folder}/mine --extends hi",
        "rules check",
        "rules test",
        "rules stats {gold}",
        "rules suggest {gold}",
        "rules diff hi {folder}/mine {gold} --fail-on never",
        "rules find {gold} --rule progressive",
        "parse --text {text} --tags --grammar {folder}/tags.pcfg",
        "train {gold} --out {folder}/new",
        "train {gold} --pack hi --out {folder}/adapted",
        "packs",
    ):
        yield (
            line.replace("{folder}/", "").replace("{", "").replace("}", ""),
            "hi",
            command(*line.split()),
        )


def python() -> Cases:
    """The library, each time with a tagger that has not seen the text."""
    import spacy

    from hybrid_tagger.integrations import nltk
    from hybrid_tagger.integrations import spacy as _  # noqa: F401
    from hybrid_tagger.workbench.app import create_app

    load = hybrid_tagger.load
    yield "tagger(text)", "hi", call(load())
    tagger = load()
    yield "to_dataframe", "hi", call(lambda text: hybrid_tagger.to_dataframe(tagger(text)))
    yield "a tagger through pickle", "hi", call(lambda text: pickle.loads(pickle.dumps(tagger)))
    tag_sents = nltk.HybridTagger().tag_sents
    yield "NLTK", "hi", call(lambda text: tag_sents(map(str.split, text.splitlines())))
    client = create_app().test_client()
    yield "POST /api/tag", "hi", call(lambda text: _post(client, text))
    blank, nlp = spacy.blank("hi"), spacy.blank("hi")
    nlp.add_pipe("hybrid_tagger")
    yield "spaCy's tokeniser alone", "hi", call(lambda text: list(blank.pipe(text.splitlines())))
    yield "spaCy with the component", "hi", call(lambda text: list(nlp.pipe(text.splitlines())))


def _post(client: Any, text: str) -> None:
    lines = text.splitlines()
    for start in range(0, len(lines), 200):
        answer = client.post("/api/tag", json={"text": "\n".join(lines[start : start + 200])})
        if answer.status_code != 200:
            raise RuntimeError(answer.text)


GROUPS = {group.__name__: group for group in (engines, packs, formats, commands, python)}


def measure(cases: Cases, data: Path, scratch: Path) -> Iterator[list[str]]:
    """A row for each case. One that fails shows its last message."""
    inputs: dict[str, list[Input]] = {}
    for name, language, seconds in cases:
        if language not in inputs:
            dev = list(hybrid_tagger.read_corpus(data / language / "dev.conllu"))
            inputs[language] = [
                Input.of(s, scratch / f"{language}{len(s)}") for s in (dev[:5], dev)
            ]
        words = f"{sum(map(len, inputs[language][1].sentences)):,}"
        try:
            yield [f"`{name}`", *(f"{seconds(given):.3f}" for given in inputs[language]), words]
        except RuntimeError as error:
            yield [f"`{name}`", "failed", str(error).splitlines()[-1], words]


def main() -> None:
    """Print a table for each group."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="a folder with a folder for each language")
    parser.add_argument("--groups", default=",".join(GROUPS), help="default: %(default)s")
    options = parser.parse_args()
    if wrong := set(options.groups.split(",")) - set(GROUPS):
        parser.error(f"unknown groups: {', '.join(sorted(wrong))}")
    run(*TAGGER, "tag", "--text", "घर")  # Compiles, if that is still to do.
    for name in options.groups.split(","):
        with tempfile.TemporaryDirectory() as scratch:
            rows = measure(GROUPS[name](), options.data, Path(scratch))
            print_table((name.capitalize(), "Small, s", "Large, s", "Words in large"), rows)


if __name__ == "__main__":
    main()
