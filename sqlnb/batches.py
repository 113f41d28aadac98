"""Reads a source of labelled rows, once, into checked counts."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass

from sqlnb import statements, syntax
from sqlnb.errors import SourceError
from sqlnb.plans.counting import FastCounter
from sqlnb.rendering import Each, Renderer
from sqlnb.settings import Columns, Settings
from sqlnb.sources import Source, text_of
from sqlnb.staging import Staging
from sqlnb.syntax import Sql

log = logging.getLogger("sqlnb")


@dataclass(frozen=True)
class Documents:
    """The (doc, label, weight) and (doc, term, count) tables of some documents."""

    labels: Sql
    terms: Sql


@dataclass(frozen=True)
class Batch:
    counts: Sql
    used: int
    skipped: int
    # These two are there if the options need them. `ids` includes the rows that were skipped.
    documents: Documents | None = None
    ids: Sql | None = None


def read_batch(
    staging: Staging,
    renderer: Renderer,
    settings: Settings,
    source: Source,
    columns: Columns,
    casts: Mapping[str, str],
) -> Batch:
    """Read the source's `columns`. `casts` gives the type of any that must change its own."""
    counter = FastCounter(renderer, settings.options)
    is_direct = counter.can_count_directly and not (columns.id or columns.doc)
    levels = {
        level: read_as(renderer, column, casts)
        for level, column in zip(settings.columns.label, columns.label, strict=True)
    }
    examples = _examples(renderer.given(numbered=not is_direct), source, columns, levels, casts)
    read_once = renderer.table_function(
        "count/read_once", "per_document", "per_term", examples=examples
    )
    if is_direct:
        counts = staging.table(read_once(counter.class_counts, counter.direct_counts))
        class_counts, *_ = _parts(renderer, counts)
        return Batch(counts, *_check_rows(staging, renderer, class_counts, columns))

    if columns.doc:
        summed = renderer.table_function("count/summed_counts", "counts")
        rows = renderer.query("count/own_counts", examples=examples, summed_counts=summed)
    else:
        labels = Sql("doc, label, weight")
        rows = read_once(lambda table: statements.select(labels, table), counter.doc_terms)
    _, ids, labelled, doc_terms = _parts(renderer, staging.table(rows))
    if columns.id or columns.doc:
        _check_ids(staging, renderer, ids, columns)
    used, skipped = _check_rows(staging, renderer, counter.class_counts(ids), columns)
    documents = Documents(labelled, doc_terms)
    return Batch(counter.counts(labelled, doc_terms), used, skipped, documents, ids)


def note_skipped(skipped: int, used: int) -> None:
    if skipped:
        log.warning(f"Skipped {skipped:,} of {skipped + used:,} rows with no label or no text.")


def read_as(renderer: Renderer, column: str, casts: Mapping[str, str]) -> Sql:
    if column not in casts:
        return syntax.name(column)
    like = syntax.cast(None, casts[column])
    return renderer.expression(
        "count/convert_or_refuse", column=syntax.name(column), name=column, like=like
    )


def _examples(
    renderer: Renderer,
    source: Source,
    columns: Columns,
    levels: dict[str, Sql],
    casts: Mapping[str, str],
) -> Sql:
    if columns.term and columns.count:
        content = {"term": syntax.name(columns.term), "count": syntax.name(columns.count)}
    else:
        content = {"text": text_of(columns.text)}
    key = columns.id or columns.doc
    return renderer.query(
        "count/examples",
        source=source.sql,
        id=key and read_as(renderer, key, casts),
        label=syntax.call("struct_pack", **levels)
        if len(levels) > 1
        else next(iter(levels.values())),
        each_level=Each([{"level": level} for level in levels.values()]),
        weight=syntax.name(columns.weight) if columns.weight else 1,
        text=content.get("text"),
        content=syntax.aliased(content),
    )


def _parts(renderer: Renderer, staged: Sql) -> list[Sql]:
    return [Sql(f"({part})") for part in renderer.script("count/parts", staged=staged)]


def _check_rows(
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
        raise SourceError(f'Column "{column}" identifies documents, but "{row["id"]}" {fault}.')
