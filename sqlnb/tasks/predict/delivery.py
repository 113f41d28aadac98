"""Adds a macro's columns to the rows of a source, and takes them to where the caller wants them."""

from collections.abc import Callable
from dataclasses import replace as with_fields

from sqlnb.data.sources import Source
from sqlnb.engines.database import Result
from sqlnb.spec.schema import Schema
from sqlnb.tasks.predict import targets
from sqlnb.tasks.predict.outlet import Reader
from sqlnb.tasks.predict.prediction import Query

# A table's name, a function that reads the rows, or None for a lazy result.
Destination = str | Reader | None

_BYTES_PER_REASON = 150


def with_reasons(rows: Source, n: int) -> Source:
    """The same rows, whose batches leave room for `n` reasons each. Those cannot spill."""
    return with_fields(rows, work_per_row=n * _BYTES_PER_REASON)


def deliver(
    rows: Source,
    schema: Schema,
    predictions: Callable[[Source], Query],
    into: Destination,
    id: str | None,
    *,
    replace: bool,
    append: bool,
) -> Result:
    if not (target := targets.open_target(rows.database, into, id, replace=replace, append=append)):
        return rows.database.lazy(predictions(rows))
    new = target.new_rows(rows, rows.optional_column(id, "id"))
    return target.write(with_fields(rows, sql=new), schema, predictions)
