"""The table of formats, and how a file's name or first lines point to one."""

import re
from pathlib import PurePath

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.formats import conllu, inline, jsonl, raw, spreadsheet, ssf, table, vertical
from hybrid_tagger.formats.reader import Reader
from hybrid_tagger.formats.writer import Writer

READERS: dict[str, type[Reader]] = {
    "text": raw.TextReader,
    "lines": raw.LinesReader,
    "tokens": raw.TokensReader,
    "conllu": conllu.ConlluReader,
    "ssf": ssf.SsfReader,
    "tagged": inline.InlineReader,
    "slash": inline.SlashReader,
    "underscore": inline.UnderscoreReader,
    "backslash": inline.BackslashReader,
    "nltk": inline.UnderscoreReader,
    "ilci": inline.BackslashReader,
    "vertical": vertical.VerticalReader,
    "jsonl": jsonl.JsonlReader,
    "csv": spreadsheet.CsvReader,
    "tsv": spreadsheet.TsvReader,
}
WRITERS: dict[str, type[Writer]] = {
    "table": table.TableWriter,
    "conllu": conllu.ConlluWriter,
    "ssf": ssf.SsfWriter,
    "tagged": inline.SlashWriter,
    "slash": inline.SlashWriter,
    "underscore": inline.UnderscoreWriter,
    "backslash": inline.BackslashWriter,
    "nltk": inline.NltkWriter,
    "ilci": inline.IlciWriter,
    "vertical": vertical.VerticalWriter,
    "jsonl": jsonl.JsonlWriter,
    "csv": spreadsheet.CsvWriter,
    "tsv": spreadsheet.TsvWriter,
}
ALIASES = {"word/tag": "slash", "word_tag": "underscore", "word\\tag": "backslash"}
ALIASES |= {"conll-u": "conllu", "json": "jsonl", "brackets": "slash"}
EXTENSIONS = {f".{name}": name for name in ("conllu", "ssf", "jsonl", "csv", "tsv")}
EXTENSIONS |= {".conll": "conllu", ".ndjson": "jsonl", ".json": "jsonl", ".pos": "tagged"}
EXTENSIONS |= {".vert": "vertical", ".vrt": "vertical"}

_TAG = r"[A-Z][A-Z_$-]{0,15}"
#: A line that only its format would hold.
_SIGNS = {
    "conllu": re.compile(r"1(-[0-9]+)?(\t[^\t]+){9}\s*$"),
    "ssf": re.compile(r"[0-9.]+\t[^\t]+\t[^\t]*\t<fs\b|[0-9]+\t\(\(\t"),
    "jsonl": re.compile(r'\{\s*".*\}\s*$'),
    "tagged": re.compile(rf"(\S+\t)?(\S{{1,60}}[/_\\]{_TAG} +){{2}}\S{{1,60}}[/_\\]{_TAG}(\s|$)"),
}


def format_name(name: str, known: dict[str, type[Reader]] | dict[str, type[Writer]]) -> str:
    """A format's proper name. `word/TAG` is `slash`."""
    proper = ALIASES.get(name.lower(), name.lower())
    if proper not in known:
        raise TaggerError(
            unknown("input format" if known is READERS else "output format", name, known)
        )
    return proper


def format_of_name(file: str) -> str | None:
    """The format that a file's extension names, with or without `.gz` after it."""
    return EXTENSIONS.get(PurePath(file.lower().removesuffix(".gz")).suffix)


def format_of_text(head: str) -> tuple[str, int] | None:
    """The annotated format that a file plainly starts in, and the line that shows it."""
    for number, line in enumerate(head.split("\n", 200)[:200], 1):
        for name, sign in _SIGNS.items():
            if sign.match(line):
                return name, number
        is_header = line.lstrip()[:1] in ("", "#", "<") or (number == 1 and "\t" in line)
        if not is_header:
            break
    return None


def format_of_corpus(head: str) -> str | None:
    """The format of a file that is known to hold tags, though its name does not say how."""
    if found := format_of_text(head):
        return found[0]
    lines = [line.strip() for line in head.split("\n", 200)[:200] if line.strip()]
    if lines and {"word", "sent_id"}.issubset(re.split(r"\W+", lines[0].lower())):
        return "csv"
    lines = [line for line in lines if line[0] != "<"]
    tokens = [token for line in lines for token in line.split()]
    if "<Sentence" in head and all(re.match(r"[0-9.]+\t|\)\)", line) for line in lines):
        return "ssf"
    if sum(bool(re.search(r".[/_\\].", token)) for token in tokens) > len(tokens) / 2:
        return "tagged"
    if sum(2 <= len(line.split()) <= 3 for line in lines) > len(lines) * 0.7:
        return "vertical"
    return None if lines else "conllu"
