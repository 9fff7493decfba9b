"""How often the right lemma is among a Hindi word's readings, on UniMorph and Wiktionary.

    python benchmarks/morphology.py DATA/hi/morphology [--misses 20]

Both lists are for testing only: nothing in the pack comes from them.
"""

import argparse
import csv
from collections.abc import Iterator
from pathlib import Path

import hybrid_tagger

#: Each file, with its columns of form and lemma.
LISTS = {"unimorph.tsv": (1, 0), "wiktionary_forms.tsv": (0, 1)}


def one_word_forms(path: Path, form: int, lemma: int) -> Iterator[tuple[str, str]]:
    """The forms and lemmas of a list, without its header and its forms of several words."""
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if len(row) > 2 and row[lemma] != "lemma" and len(row[form].split()) == 1:
                yield row[form], row[lemma]


def main() -> None:
    """Print each list's share of forms whose lemma, compared by lookup key, is found."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", type=int, default=0, help="show this many, evenly spaced")
    options = parser.parse_args()
    tagger = hybrid_tagger.load("hi")
    key = tagger.pack.key
    for name, columns in LISTS.items():
        pairs = sorted(set(one_word_forms(options.folder / name, *columns)))
        misses = [
            (form, lemma)
            for form, lemma in pairs
            if all(key(reading.lemma) != key(lemma) for reading in tagger.analyze(form))
        ]
        print(f"{name}: {1 - len(misses) / len(pairs):.2%} of {len(pairs):,} forms")
        if options.misses:
            shown = misses[:: max(1, len(misses) // options.misses)][: options.misses]
            print("  " + ", ".join(f"{form} ({lemma})" for form, lemma in shown))


if __name__ == "__main__":
    main()
