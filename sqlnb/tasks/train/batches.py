"""Reads a source of labelled rows, once, into checked counts."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from sqlnb.data.conversion import Casts, read_as
from sqlnb.data.sources import Source, text_of
from sqlnb.engines.staging import Staging
from sqlnb.errors import SourceError, log, quoted
from sqlnb.pipeline.count import can_count_directly, direct_counts, held_counts
from sqlnb.spec.schema import KEPT_TABLES
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Each, Renderer
from sqlnb.sqlgen.syntax import Sql

_LABELS, _TERMS = Sql("doc, label, weight"), Sql("doc, term, count")


@dataclass(frozen=True)
class Documents:
    """The (doc, label, weight) and (doc, term, count) tables of some documents."""

    labels: Sql
    terms: Sql


@dataclass(frozen=True)
class Counted:
    """Queries over a staged source."""

    counts: Sql
    # This includes a row with no label, for the documents that cannot be used.
    class_counts: Sql
    # These two are there if the options need them. `ids` includes the rows that were skipped.
    documents: Documents | None = None
    ids: Sql | None = None

    @staticmethod
    def of(renderer: Renderer, columns: Columns, table: Sql) -> "Counted":
        """From a table with the rows of `counting`."""
        without_term = statements.where(table, Sql("term IS NULL"))
        if is_direct(renderer, columns):
            return Counted(table, without_term)
        ids = statements.select(_LABELS, without_term)
        labelled = statements.where(ids, Sql("label IS NOT NULL"))
        terms = statements.select(_TERMS, statements.where(table, Sql("term IS NOT NULL")))
        counts = renderer.query("count/counts", documents=labelled, doc_terms=terms)
        class_counts = renderer.query("count/class_counts", documents=ids)
        return Counted(counts, class_counts, Documents(labelled, terms), ids)

    def kept_tables(self) -> dict[str, Sql]:
        assert self.documents
        return dict(zip(KEPT_TABLES, (self.documents.labels, self.documents.terms), strict=True))


@dataclass(frozen=True, kw_only=True)
class Batch(Counted):
    used: int
    skipped: int


def read_batch(
    staging: Staging,
    renderer: Renderer,
    settings: Settings,
    source: Source,
    columns: Columns,
    casts: Casts,
) -> Batch:
    if columns.count:
        is_bad = renderer.expression("count/is_bad_count", count=syntax.name(columns.count))
        if source.has_row(is_bad):
            raise SourceError(
                f'Column "{columns.count}" holds a count that is negative or not finite.'
            )
    direct = is_direct(renderer, columns)
    examples = select_examples(renderer, settings, source, columns, casts, numbered=not direct)
    table = _stage_counts(staging, renderer, source, columns, examples)
    counted = Counted.of(renderer, columns, table)
    if direct and columns.multi_label:
        by_label = staging.table(renderer.query("multi_label/by_label", counts=table))
        counted = replace(counted, counts=by_label)
    if counted.ids and (columns.id or columns.doc):
        _check_ids(staging, renderer, counted.ids, columns)
    used, skipped = check_rows(staging, renderer, counted.class_counts, columns)
    return Batch(**vars(counted), used=used, skipped=skipped)


def is_direct(renderer: Renderer, columns: Columns) -> bool:
    """Whether terms are counted by label at once, with no (doc, term, count) rows in between."""
    return can_count_directly(renderer) and not (columns.id or columns.doc)


def counting(renderer: Renderer, columns: Columns, examples: Sql, *, twice: bool = False) -> Sql:
    """The counts of classes and of their terms, or else the documents and their terms."""
    file = renderer.table_function
    read = partial(file("count/read_twice" if twice else "count/read_once"), examples)
    if is_direct(renderer, columns):
        counts = direct_counts if twice else held_counts
        return read(file("count/class_counts"), partial(counts, renderer))
    return read(partial(statements.select, _LABELS), file("count/doc_terms"))


def in_parts(staging: Staging, documents: Sql, query: Callable[[Sql], Sql]) -> Sql:
    """Stage a query's rows for a table of documents, as many at a time as the engine can count."""
    tables = (staging.table(query(part)) for part in staging.database.parts_to_count(documents))
    return statements.union_all(map(statements.select_all, tables))


def _stage_counts(
    staging: Staging, renderer: Renderer, source: Source, columns: Columns, examples: Sql
) -> Sql:
    """The rows of `counting`, in the way that suits the engine and the source."""
    database, direct = staging.database, is_direct(renderer, columns)
    if columns.count:
        return staging.table(renderer.query("count/own_counts", examples=examples))
    per_batch = partial(counting, replace(renderer, engine=syntax.DIALECT), columns)
    if (workers := database.workers()) and (rows := workers.in_batches(examples, per_batch)):
        return staging.table(renderer.query("engine/add_batches", batches=rows) if direct else rows)
    count = partial(counting, renderer, columns)
    if renderer.options["char_ngrams"] and not direct:
        return in_parts(staging, staging.table(examples), partial(count, twice=True))
    return staging.table(count(examples, twice=direct and database.is_read_twice(source)))


def note_skipped(skipped: int, used: int) -> None:
    if skipped:
        log.warning(f"Skipped {skipped:,} of {skipped + used:,} rows with no label or no text.")


def note_read(batch: Batch) -> None:
    used, skipped = batch.used, batch.skipped
    log.info(f"Read {used + skipped:,} rows: {used:,} used, {skipped:,} skipped.")
    note_skipped(skipped, used)


def select_examples(
    renderer: Renderer,
    settings: Settings,
    source: Source,
    columns: Columns,
    casts: Casts,
    *,
    numbered: bool,
    **extra: Sql,
) -> Sql:
    """A source's rows as count/examples.sql, with any `extra` columns."""

    def exactly(column: str) -> Sql:
        is_text = casts.get(column, source.types.get(column)) == "VARCHAR"
        value = read_as(source, column, casts)
        return syntax.exact(value) if is_text else value

    labels = list(map(exactly, columns.label))
    levels = dict(zip(settings.columns.label, labels, strict=True))
    if columns.term and columns.count:
        content = {"term": syntax.name(columns.term), "count": syntax.name(columns.count)}
    else:
        content = {"text": text_of(columns.text)}
    key = columns.id or columns.doc
    return renderer.query(
        "count/examples",
        source=source.with_labels(columns.label).sql,
        id=key and exactly(key),
        numbered=numbered,
        label=syntax.struct(levels) if columns.is_hierarchy else labels[0],
        each_level=Each([{"level": label} for label in labels], separator=" OR "),
        weight=syntax.name(columns.weight) if columns.weight else 1,
        text=content.get("text"),
        content=syntax.aliased(content | extra),
    )


def check_rows(
    staging: Staging, renderer: Renderer, class_counts: Sql, columns: Columns
) -> tuple[int, int]:
    """How many rows are used, and how many skipped."""
    found = staging.database.row(renderer.query("count/check_batch", class_counts=class_counts))
    if found["bad_weights"]:
        raise SourceError(
            f'Column "{columns.weight}" has {found["bad_weights"]:,} weights that are NULL, '
            "negative or not finite. Filter those rows out, or give them a weight."
        )
    return found["used"], found["skipped"]


def _check_ids(staging: Staging, renderer: Renderer, documents: Sql, columns: Columns) -> None:
    for row in staging.database.rows(renderer.query("count/check_ids", documents=documents)):
        column = columns.id or columns.doc
        if row["id"] is None:
            raise SourceError(f'Column "{column}" identifies documents, but it holds a NULL.')
        fault = "is on several rows" if columns.id else "has several labels or weights"
        raise SourceError(
            f"Column {quoted(column)} identifies documents, but {quoted(row['id'])} {fault}."
        )
