"""CSV and TSV: a row for each word, or records with a column of raw text."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, islice, repeat
from typing import Any, ClassVar

from hybrid_tagger.errors import Place, TaggerError, unknown
from hybrid_tagger.formats.kept import Kept, kept
from hybrid_tagger.formats.reader import MAX_SENTENCE_LINES, UPOS, Language, Reader
from hybrid_tagger.formats.rows import COLUMNS, WORD_COLUMNS, field_column, word_columns
from hybrid_tagger.formats.writer import Writer
from hybrid_tagger.text.files import MAX_LINE, split_lines
from hybrid_tagger.text.memo import Memo
from hybrid_tagger.text.sentence import Annotation, Sentence

_FORMULA = re.compile(r"'*\s*[=+\-@\t\r＝＋－＠]")
#: Words that Excel would rewrite: 007, 15-08-2021, 10:30, 1/2, 7.50, 1,200, 1e5, long numbers.
_NUMERAL = re.compile(r"'*(0[0-9]+|[0-9]{12,}|[0-9]+([-/:.,eE][0-9]+)+)$")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_TITLE_ROWS = 20
_NUMERIC: dict[str, Callable[[Any], str]] = dict.fromkeys(("index", "start", "end"), str)
_NUMERIC["confidence"] = "{:.4f}".format

Row = tuple[int, list[str]]


def guard(word: str) -> str:
    """Put an apostrophe before a word that a spreadsheet would run or rewrite, such as `=1+1`."""
    return f"'{word}" if _FORMULA.match(word) or _NUMERAL.match(word) else word


def unguard(cell: str) -> str:
    """Undo `guard`."""
    return cell[1:] if cell[:1] == "'" and guard(cell[1:]) == cell else cell


class CsvReader(Reader):
    """Finds the header row and its delimiter, which Excel chooses by the computer's region."""

    delimiters: ClassVar[str] = ",;\t"

    delimiter = ","
    is_quoted = True
    header_line = 0
    header: Sequence[str] = ()
    #: Where the raw text is, or None if each row is a word.
    text_index: int | None = None

    def survey(self, head: str) -> None:
        if not head.strip():
            return
        wanted = {_plain(self.column)} if self.column else {"word", "text"}
        candidates = [
            (len(row), -number, delimiter, row)
            for delimiter in self.delimiters
            for number, line in islice(self.numbered_lines([head]), _TITLE_ROWS)
            for row in csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True)
            if wanted.intersection(map(_plain, row))
        ]
        if not candidates:
            names = re.split(f"[{self.delimiters}]", head.strip().partition("\n")[0])
            cause = unknown("column", self.column or "text", [n.strip('" ')[:40] for n in names])
            raise self.fault(f"{cause} (name the text's header with --column)", 1)
        _, line, self.delimiter, header = max(candidates, key=lambda found: (found[1], found[0]))
        self.header_line, self.header = -line, _distinct([name.strip() for name in header])
        names = list(map(_plain, self.header))
        if self.column or not {"word", "sent_id"}.issubset(names):
            if not self.column and "text" not in names:
                raise self.fault("a table of words needs a `sent_id` column beside `word`", -line)
            self.text_index = names.index(_plain(self.column or "text"))
        self._survey_rows(head, names)

    def _survey_rows(self, head: str, names: list[str]) -> None:
        rows: list[Row] = []
        try:
            rows.extend(self._rows([head]))
        except TaggerError as error:
            # Excel quotes the cells of TSV. Other programs do not, and a quote is then just text.
            # The head of a long file may well end inside a quoted cell.
            is_cut_short = "end of data" in error.cause and len(head) > 30_000
            self.is_quoted = self.delimiter != "\t" or "quotes" not in error.cause or is_cut_short
        if "tag" in names:
            self.survey_tags(row[names.index("tag")].strip() for _, row in rows)

    def _rows(self, blocks: Iterable[str]) -> Iterator[Row]:
        csv.field_size_limit(max(MAX_LINE, csv.field_size_limit()))
        lines = islice(split_lines(blocks, self.file), self.header_line, None)
        rows = csv.reader(
            (re.sub(r'" +$', '"', line) + "\n" for line in lines),
            delimiter=self.delimiter,
            quoting=csv.QUOTE_MINIMAL if self.is_quoted else csv.QUOTE_NONE,
            skipinitialspace=self.delimiter != "\t",
            strict=True,
        )
        number, width = self.header_line + 1, len(self.header)
        try:
            for row in rows:
                if "".join(row[width:]).strip():
                    cause = f"this row has {len(row)} cells and the header has {width}"
                    raise self.fault(
                        f"{cause}; quote any cell that holds {self.delimiter!r}", number
                    )
                if "".join(row).strip():
                    yield number, row[:width] + [""] * (width - len(row))
                number = self.header_line + rows.line_num + 1
        except csv.Error as error:
            raise self.fault(f"broken quotes in this row: {error}", number) from None

    def cut(self, blocks: Iterable[str], language: Language) -> Iterator[list[Row]]:
        if self.text_index is not None or not self.header:
            yield from ([row] for row in self._rows(blocks))
            return
        names = list(map(_plain, self.header))
        keys = [names.index(name) for name in ("sent_id", "file") if name in names]
        for _, group in groupby(self._rows(blocks), lambda row: [row[1][key] for key in keys]):
            rows = list(islice(group, MAX_SENTENCE_LINES + 1))
            if len(rows) > MAX_SENTENCE_LINES:
                raise self.fault(f"this sentence has over {MAX_SENTENCE_LINES:,} rows", rows[0][0])
            yield rows

    def parse(self, piece: list[Row], language: Language) -> list[Sentence]:
        first, row = piece[0]
        fields = {name: cell for name, cell in zip(self.header, row, strict=True) if name}
        if self.text_index is not None:
            return self.read_field(
                fields.pop(self.header[self.text_index]), fields, first, language
            )
        names, words, marks = list(map(_plain, self.header)), [], []
        for number, row in piece:
            cells = {n: " ".join(unguard(cell).split()) for n, cell in zip(names, row, strict=True)}
            mark = Annotation(*(cells.get(name, "") for name in Annotation._fields))
            if mark.verb_role not in ("", "main", "auxiliary", "copula"):
                raise self.fault("verb_role must be main, auxiliary or copula", number)
            # Whoever corrects a sheet may well type `noun`.
            mark = mark._replace(upos=mark.upos.upper()) if mark.upos.upper() in UPOS else mark
            if "tag" in cells:
                mark = self.annotation(cells["tag"], mark.lemma)
            if cells["word"]:
                words.append(cells["word"])
                marks.append(self.check_tag(cells["word"], mark, number))
        fields = {n: unguard(v) for n, v in fields.items() if _plain(n) not in (*COLUMNS, "tag")}
        own = Kept(cells["sent_id"], fields)
        sentence = Sentence(words, annotations=marks, place=Place(self.file, first), kept=own)
        return [sentence] if words or not self.tagged else []


def _plain(name: str) -> str:
    """A header as we write it: `Sent ID` is `sent_id`."""
    return re.sub(r"[\s_-]+", "_", name.strip().lower())


def _distinct(names: list[str]) -> list[str]:
    """The names with a number after each repeated or missing one, so that no column is lost."""
    while names and not names[-1]:
        names.pop()
    return [
        name if name and name not in names[:index] else f"{name or 'column'}_{index + 1}"
        for index, name in enumerate(names)
    ]


class TsvReader(CsvReader):
    """The same, where a header of one cell is taken to have tabs."""

    delimiters = "\t,;"


class CsvWriter(Writer):
    """Writes a row for each word. The byte-order mark tells Excel that the file is UTF-8."""

    has_alternatives = True
    has_empty_records = True
    delimiter: ClassVar[str] = ","

    @cached_property
    def _columns(self) -> list[str]:
        return [*WORD_COLUMNS, *["chunk"] * self.chunks, *["alternatives"] * self.alternatives]

    @cached_property
    def _cells(self) -> Memo[Any, str]:
        """The finished cell for each word, tag or rule, since most recur."""
        return Memo(lambda value: self._quoted(guard(value or "")), lambda value: len(value or ""))

    def head(self) -> str:
        # The records of JSON Lines need not all have the first one's fields.
        others = ["other_fields"] if set(self.fields) - {"file"} else []
        names = ["sent_id", *self._columns, *map(field_column, self.fields), *others]
        return "\ufeff" + self.delimiter.join(self._quoted(_field_cell(n)) for n in names) + "\r\n"

    def sentence(self, sentence: Sentence, number: str) -> str:
        own, columns = kept(sentence), word_columns(sentence, self.chunks)
        cells: list[Iterable[str]] = [repeat(self._cells[own.id] if own.id else number)]
        for name in self._columns:
            values = columns.get(name, [None] * len(columns["word"]))
            if name in _NUMERIC and values[0] is not None:
                cells.append(map(_NUMERIC[name], values))
            else:
                cells.append(map(self._cells.__getitem__, values))
        fields = [own.fields.get(name) for name in self.fields]
        others = {name: value for name, value in own.fields.items() if name not in self.fields}
        if others or set(self.fields) - {"file"}:
            fields.append(others or None)
        cells += [repeat(self._quoted(_field_cell(value))) for value in fields]
        return "\r\n".join(map(self.delimiter.join, zip(*cells, strict=False))) + "\r\n"

    def _quoted(self, cell: str) -> str:
        """A cell as `csv.writer` would give it, which takes longer over a row than tagging does."""
        if self.delimiter in cell or '"' in cell or "\n" in cell or "\r" in cell:
            return '"' + cell.replace('"', '""') + '"'
        return cell


def _field_cell(value: Any) -> str:
    """A kept field as it was, unless it would run as a formula."""
    if not isinstance(value, str):
        return "" if value is None else json.dumps(value, ensure_ascii=False)
    return guard(value) if _FORMULA.match(value) and not _NUMBER.fullmatch(value) else value


class TsvWriter(CsvWriter):
    """The same, with tabs."""

    delimiter = "\t"
