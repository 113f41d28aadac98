"""Whatever a user passes as rows, as SQL that reads them and the columns that they have."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from sqlnb.data import files, frames
from sqlnb.data.files import File
from sqlnb.data.readers import Reading
from sqlnb.data.readers.raw import folded
from sqlnb.engines.database import PYTHON_OBJECT, Database, Relation
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.secrets import redacted, without_secrets
from sqlnb.engines.traits import ENGINES
from sqlnb.errors import (
    DatabaseError,
    OptionError,
    SourceError,
    arg,
    listing,
    log,
    quoted,
    suggestion,
)
from sqlnb.spec.limits import MAX_DOCUMENT_BYTES, TOO_LONG
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.dialects import dialect
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

ColumnNames = str | Sequence[str]

_START_OF_QUERY = re.compile(r"\s*(\(|--|/\*|(select|with|from|values)[\s(*])", re.IGNORECASE)
_MIXED = "holds a list in some rows and one value in others. Make each a list."


@dataclass(frozen=True)
class Source:
    database: Database
    sql: Sql
    description: str
    types: dict[str, str]
    # Whether the cells are text that somebody typed, and not values of a declared type.
    is_typed_text: bool = False
    # The rows of a file that was counted as it was opened. DuckDB has no estimate for those.
    row_count: int | None = None
    # What to try when a column is missing.
    layout_hint: str = ""
    # Unlike a view or a query, a table is sure to give the same rows twice.
    is_table: bool = False
    # The bytes that the work at hand holds for each row, beyond what predicting does.
    work_per_row: int = 0
    # The local files that hold the rows.
    paths: tuple[str, ...] = ()
    # The columns that cannot be labels, though their type could, each with the reason.
    unfit_labels: dict[str, str] = field(default_factory=dict)
    # Whether it is a sheet or a delimited file, where an empty cell reads as NULL.
    has_cells: bool = False
    # The columns there that stand for several with one name, and have a line for each.
    repeated: frozenset[str] = frozenset()

    def holds_lists(self, column: str) -> bool:
        return self.types[column].endswith("]") or column in self.repeated

    def column(self, name: object, role: str) -> str:
        """A column's name as the source spells it. Case and spacing do not matter."""
        if not isinstance(name, str):
            raise OptionError(f"{arg(role)} must be the name of a column, not {name!r}.")
        for key in (str, str.lower, folded):
            if len(found := [column for column in self.types if key(column) == key(name)]) == 1:
                return found[0]
        raise SourceError(
            f"There is no {role} column {quoted(name)} in {self.description}."
            f"{suggestion(name, self.types)} Its columns are {listing(self.types)}."
            f"{self.layout_hint}"
        )

    def with_labels(self, labels: Sequence[str]) -> "Source":
        """The same rows, with labels that were typed brought to one spelling."""
        typed = [label for label in labels if self.is_typed_text and self.types[label] == "VARCHAR"]
        tidy = Renderer().function("engines/duckdb/files/label")
        return self.with_values({c: tidy(syntax.name(c)) for c in typed}) if typed else self

    def with_values(self, values: Mapping[str, Sql]) -> "Source":
        """The same rows, with these expressions in the place of some columns."""
        columns = {column: values.get(column, syntax.name(column)) for column in self.types}
        return replace(self, sql=statements.select(syntax.aliased(columns), self.sql))

    def has_row(self, condition: Sql) -> bool:
        return bool(self.database.rows(Sql(f"SELECT 1 FROM {self.sql} WHERE {condition} LIMIT 1")))

    def optional_column(self, name: object, role: str) -> str | None:
        return None if name is None else self.column(name, role)

    def columns(self, names: ColumnNames, role: str) -> tuple[str, ...]:
        given = names if isinstance(names, list | tuple) else [names]
        columns = tuple(self.column(name, role) for name in given)
        if not columns or len(set(columns)) < len(columns):
            raise OptionError(
                f"{arg(role)} must name one column or more, each once, not {names!r}."
            )
        for column in columns if role == "label" else ():
            if reason := self.unfit_labels.get(column):
                raise SourceError(f"Column {quoted(column)} of {self.description} {reason}")
        return columns


def open_source(database: Database, source: object, *wanted: object) -> Source:
    """`wanted` are the caller's arguments that name columns. They help to find a file's header."""
    if isinstance(source, Sql):
        return _described(database, source, "the list")
    if isinstance(source, str):
        source = _named(database, source)
    elif isinstance(source, os.PathLike):
        source = File(source)
    if isinstance(source, Source):
        return source
    names, local = _names(wanted), database.local
    if isinstance(source, File):
        return _adopted(database, _file(local, source, names), names)
    description = f"the {type(source).__name__}"
    if database.can_read(source):
        return _described(database.reading(source), PYTHON_OBJECT, description)
    for owner in ENGINES.values():
        if owner.frame_library == frames.library_of(source):
            raise SourceError(
                f"A {owner.title} DataFrame is a source only in {owner.title}, not in {database.title}."
            )
    if not isinstance(source, Relation) and not frames.is_frame(source):
        raise SourceError(
            f"Cannot read rows from the type {type(source).__name__}. Pass a table name, a query, "
            "a file path, a DuckDB relation, or a pandas, Polars or Arrow table."
        )
    read = frames.read_relation if isinstance(source, Relation) else frames.read_frame
    with _explained(description):
        reader, rows = read(local, source)
    return _adopted(database, _described(reader, rows, description), names)


def text_of(columns: Sequence[str], *, is_limited: bool = True) -> Sql:
    """The document of a row."""
    texts = [syntax.cast(syntax.name(column), "VARCHAR") for column in columns]
    joined = Renderer().expression("tokenize/text", columns=syntax.series(texts))
    text = texts[0] if len(texts) == 1 else joined
    if not is_limited:
        return text
    limit = {"max_bytes": MAX_DOCUMENT_BYTES, "too_long": TOO_LONG}
    return Renderer(limit).expression("tokenize/limited", text=text)


def looks_like_query(text: str) -> bool:
    return bool(_START_OF_QUERY.match(text))


def _named(database: Database, text: str) -> Source | File:
    parts = syntax.name_parts(text, database.engine)
    if parts and (found := database.find_table(parts)):
        table = _described(database, syntax.name(*parts), f"table {quoted('.'.join(parts))}")
        return replace(table, is_table=bool(found.get("is_table")))
    path = os.path.expanduser(text)  # noqa: PTH111  Path can raise.
    exists = os.path.exists(path)  # noqa: PTH110
    if looks_like_query(text) and not exists:
        if not (database.is_query(text) and (query := syntax.subquery(text, database.engine))):
            raise SourceError("A query that is a source must be a single SELECT.")
        return _described(database, query, "the query")
    is_address = ("*" in text or files.is_url(text)) and not re.search(r"\s", text)
    if exists or is_address or files.is_path(text) or text == files.STANDARD_INPUT:
        return File(text)
    hint = (
        suggestion(text, database.tables())
        if parts
        else " To classify a text, use classify or explain."
    )
    raise SourceError(f"There is no table, view or file {quoted(redacted(text)[:80])}.{hint}")


def _adopted(database: Database, source: Source, wanted: list[str]) -> Source:
    """A file or a data frame, which a server can read only once its rows are sent there."""
    if database.traits.is_local:
        return source
    columns, needed = {}, set(map(folded, wanted))
    for number, column in enumerate(source.types, start=1):
        name = column
        try:
            dialect(database.engine).check_name(column)
        except OptionError as error:
            if folded(column) in needed:
                raise
            name = f"sqlnb_column{number}"
            log.warning(f"{error} In results that column is {quoted(name)}.")
        columns[name] = syntax.name(column)
    renamed = statements.select(syntax.aliased(columns), source.sql)
    adopter, rows = database.adopting(source.database.local, renamed)
    return replace(source, database=adopter, sql=rows, types=adopter.column_types(rows))


def _file(database: DuckDB, file: File, wanted: list[str]) -> Source:
    path = os.fspath(file.path)
    name = without_secrets(path) if files.is_url(path) else path
    description = "standard input" if path == files.STANDARD_INPUT else f"file {quoted(name)}"
    with _explained(description), database.aside() as aside:
        read = Reading(aside, file, name, wanted)
        sql, types = read.sql, aside.column_types(read.sql)
    if read.scratch:
        database, sql = database.holding(sql, len(types), read.scratch)
    maybe_null = (
        f"holds the word NULL. Pass {arg('null', 'NULL')} if that is no label, or "
        f"{arg('null', '')} if it is one."
    )
    doubtful = read.with_nulls if file.null is None and read.format != "fasttext" else ()
    return Source(
        database,
        sql,
        description,
        types,
        is_typed_text=read.format != "parquet",
        row_count=read.count,
        layout_hint=_layout_hint(file, read.format, len(types)),
        paths=read.paths,
        unfit_labels=dict.fromkeys(doubtful, maybe_null) | dict.fromkeys(read.mixed, _MIXED),
        has_cells=read.format in ("csv", "tsv", "xlsx"),
        repeated=frozenset(read.joined),
    )


def _layout_hint(file: File, kind: str | None, columns: int) -> str:
    if kind == "json":
        return " It must hold an object for each row. A key within a key is named as outer.inner."
    if kind == "text":
        return f" Each file is read as one text. If each is a table, pass {arg('format')}."
    if kind in ("csv", "tsv") and columns == 1:
        return f" If it has several, pass {arg('separator')}."
    if kind in ("csv", "tsv", "xlsx") and file.header:
        return f" If it has no header, pass {arg('header', False)} and number the columns from 1."
    return ""


def _described(database: Database, rows: Sql, description: str) -> Source:
    with _explained(description):
        return Source(database, rows, description, database.column_types(rows))


@contextmanager
def _explained(description: str) -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise SourceError(f"Cannot read {description}: {error}") from error


def _names(arguments: Iterable[object]) -> list[str]:
    lists = (given if isinstance(given, list | tuple) else [given] for given in arguments)
    return [name for names in lists for name in names if isinstance(name, str)]
