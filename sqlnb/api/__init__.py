"""The calls that make and find models."""

from typing import Any

from sqlnb.api.model import Model
from sqlnb.data import label_lists
from sqlnb.data.sources import ColumnNames, Source, open_source
from sqlnb.engines import Connection, catalog, database_for
from sqlnb.engines.database import Result
from sqlnb.engines.traits import Feature
from sqlnb.resources import LIBRARY
from sqlnb.spec.options import Options
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess import tuning
from sqlnb.tasks.train import exporting, training


def fit(
    con: Connection,
    source: object,
    *,
    text: ColumnNames,
    label: ColumnNames,
    name: str = "model",
    id: str | None = None,
    weight: str | None = None,
    label_separator: str | None = None,
    replace: bool = False,
    **options: Any,
) -> Model:
    """Train a model on labelled text, and store it as the schema `name`."""
    checked = Options.named(options)
    with database_for(con).call() as database:
        rows = open_source(database, source, text, label, id, weight)
        rows, columns = _labelled(rows, text, label, id, weight, label_separator)
        schema = catalog.locate(rows.database, name)
        training.train(rows, schema, columns, checked, replace=replace)
        return Model(database, schema)


def fit_counts(
    con: Connection,
    source: object,
    *,
    doc: str,
    term: str,
    count: str,
    label: ColumnNames,
    name: str = "model",
    weight: str | None = None,
    replace: bool = False,
    **options: Any,
) -> Model:
    """Train a model on terms of your own: rows of (doc, term, count) with the document's label."""
    checked = Options.named(options)
    with database_for(con).call() as database:
        rows = open_source(database, source, doc, term, count, label, weight)
        columns = Columns(
            doc=rows.column(doc, "doc"),
            term=rows.column(term, "term"),
            count=rows.column(count, "count"),
            label=rows.columns(label, "label"),
            weight=rows.optional_column(weight, "weight"),
        )
        label_lists.described(rows, columns, None).refuse_multi_label("fit_counts")
        schema = catalog.locate(rows.database, name)
        training.train(rows, schema, columns, checked, replace=replace)
        return Model(database, schema)


def tune(
    con: Connection,
    source: object,
    *,
    text: ColumnNames,
    label: ColumnNames,
    name: str = "model",
    id: str | None = None,
    weight: str | None = None,
    label_separator: str | None = None,
    metric: str | None = None,
    replace: bool = False,
    **pinned: Any,
) -> Model:
    """Like `fit`, but search for the options that are not given, and calibrate the best model."""
    with database_for(con).call() as database:
        rows = open_source(database, source, text, label, id, weight)
        rows, columns = _labelled(rows, text, label, id, weight, label_separator)
        schema = catalog.locate(rows.database, name)
        tuning.tune(rows, schema, columns, pinned, metric=metric, replace=replace)
        return Model(database, schema)


def load(con: Connection, name: str = "model") -> Model:
    """A stored model. One in an attached database is named "database.model"."""
    with database_for(con).call() as database:
        schema = catalog.locate(database, name)
        catalog.read_settings(database, schema)
        return Model(database, schema)


def restore(
    con: Connection, source: object, *, name: str = "model", replace: bool = False
) -> Model:
    """Store the model of a table or Parquet file, as `export` and `sqlnb_train` make them."""
    with database_for(con).call() as database:
        rows = open_source(database, source)
        schema = catalog.locate(rows.database, name)
        exporting.restore(rows, schema, replace=replace)
        return Model(database, schema)


def install(con: Connection) -> None:
    """Define the macros sqlnb_train, sqlnb_predict and the rest in a DuckDB database."""
    with database_for(con).call() as database:
        database.traits.require(Feature.LIBRARY)
        with database.transaction():
            database.run([Sql(LIBRARY.read_text("utf-8"))])


def models(con: Connection) -> Result:
    """A row per model in the connection's databases."""
    with database_for(con).call() as database:
        return catalog.summaries(database)


def _labelled(
    source: Source,
    text: ColumnNames,
    label: ColumnNames,
    id: str | None,
    weight: str | None,
    label_separator: str | None,
) -> tuple[Source, Columns]:
    columns = Columns(
        text=source.columns(text, "text"),
        label=source.columns(label, "label"),
        id=source.optional_column(id, "id"),
        weight=source.optional_column(weight, "weight"),
    )
    columns = label_lists.described(source, columns, label_separator)
    return label_lists.read(source, columns), columns
