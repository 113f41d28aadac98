"""Standalone SQL: what `fit` and `predict` would run, for a client that has no Python."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import duckdb

from sqlnb.data import files
from sqlnb.data.sources import ColumnNames, Source, open_source, text_of
from sqlnb.engines import catalog, store_for
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.store import Store
from sqlnb.errors import OptionError, SourceError, listing, quoted
from sqlnb.pipeline import weigh
from sqlnb.pipeline.context import renderer_for
from sqlnb.pipeline.count import FastCounter
from sqlnb.spec.options import Options
from sqlnb.spec.schema import FUNCTIONS, KEPT_TABLES, Schema
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Each, Function, Renderer
from sqlnb.sqlgen.syntax import Native, Sql
from sqlnb.sqlgen.translation import readable
from sqlnb.tasks.predict.prediction import Thresholds, checked_arguments
from sqlnb.tasks.train import batches
from sqlnb.tasks.train.training import check_request, first_tables

DIALECTS = ("duckdb", "postgres", "spark")


def training(
    source: str,
    *,
    text: ColumnNames,
    label: ColumnNames,
    dialect: str = "duckdb",
    name: str = "model",
    id: str | None = None,
    weight: str | None = None,
    replace: bool = False,
    **options: Any,
) -> str:
    """A script that builds a whole model. It cannot know the model's size, so weights stay sparse."""
    schema, rows = _schema(name, dialect), _source(source, dialect)
    columns = Columns(
        text=_names(rows, text, "text"), label=_names(rows, label, "label"), id=id, weight=weight
    )
    settings = Settings(options=Options.named(options), columns=columns, source=rows.description)
    if columns.is_hierarchy and dialect != "duckdb":
        raise OptionError("A hierarchy of labels works only in DuckDB.")
    check_request(rows.database, columns, settings.options)
    return _script(rows, store_for(schema, settings), replace=replace)


def prediction(
    source: str,
    *,
    text: ColumnNames,
    dialect: str = "duckdb",
    name: str = "model",
    min_probability: Thresholds = None,
    otherwise: object = None,
    top_k: int | None = None,
) -> str:
    """One SELECT that adds a prediction to each row. It stays right when the model is retrained."""
    schema, rows = _schema(name, dialect), _source(source, dialect)
    arguments = checked_arguments(min_probability, otherwise, top_k)
    document = text_of(_names(rows, text, "text"), is_limited=False)
    renderer = Renderer({"source": rows.sql}, dialect)
    if dialect == "duckdb":
        call = partial(syntax.call, schema.member("predict_table"), **arguments)
        query = renderer.query(
            "engine/script/predict", predict_table=lambda table: call(str(table), document)
        )
    elif top_k is not None:
        raise OptionError("In standalone SQL, top_k= works only in DuckDB.")
    else:
        query = renderer.query(
            "engine/script/predict",
            text=document,
            **{name: partial(syntax.call, schema.member(name)) for name in FUNCTIONS[dialect]},
            decided=_decided(renderer, arguments),
        )
    return readable(query, dialect)


def _script(rows: Source, store: Store, *, replace: bool) -> str:
    schema, settings, columns = store.schema, store.settings, store.settings.columns
    dialect, name, id = schema.engine, schema.name, columns.id
    renderer, stage = renderer_for(schema, settings), _Stage(settings, dialect)
    examples = partial(batches.select_examples, renderer, settings, rows, columns, {})
    counted = batches.count(stage, FastCounter(renderer, settings.options), columns, examples)
    counts = stage(counted.counts) if counted.documents else counted.counts
    tally = renderer.query("count/check_batch", class_counts=counted.class_counts)
    check = renderer.query(
        "store/script/check",
        batch=tally,
        counts=weigh.check_counts(schema, settings, counts),
        bad_ids=id and renderer.query("count/check_ids", documents=counted.ids),
    )
    origin = renderer.query(
        "store/script/settings", settings=settings.to_query(), batch=tally, **_own_columns(settings)
    )
    tables = {"settings": origin, **first_tables(counts), **(counted.kept_tables() if id else {})}
    is_atomic = dialect != "spark"
    sections: dict[str, Sequence[Sql]] = {
        f"Trains the Naive Bayes model {name!a}. Written by sqlnb.": [Native("BEGIN")] * is_atomic,
        "Count each term under each label.": stage.statements,
        "Stop here if those counts cannot make a model.": [check],
        "Store the counts.": [*_room(store, replace=replace), *store.storing(tables)],
        **{
            f"{found.name}\n{found.comment}".rstrip(): store.define(found)
            for found in weigh.derive(store.draft, settings)
        },
        "What scores a text.": store.publishing(),
        "Tidy up.": [*stage.clean_up, *[Native("COMMIT")] * is_atomic],
    }
    return "\n\n".join(_section(title, found, dialect) for title, found in sections.items())


class _Stage:
    """Takes the place of a Staging, and writes down what that would run."""

    def __init__(self, settings: Settings, dialect: str) -> None:
        self._name, self._is_left_behind = f"sqlnb_{settings.model_id[:12]}", dialect == "spark"
        self.statements: list[Sql] = []
        self.clean_up: list[Sql] = []

    def __call__(self, rows: Sql) -> Sql:
        table = syntax.temporary_name(f"{self._name}_counts_{len(self.clean_up) + 1}")
        drop = statements.drop("TABLE", table)
        create = statements.create_table(table, rows, temporary=True)
        # Without a transaction, a run that stopped leaves its table behind.
        self.statements += [drop, create] if self._is_left_behind else [create]
        self.clean_up.insert(0, drop)
        return table


def _room(store: Store, *, replace: bool) -> list[Sql]:
    schema = store.schema
    if not replace:
        return [Sql(f"CREATE SCHEMA {schema.sql}")]
    if schema.engine == "spark":
        return [statements.create_schema(schema.sql), *store.clearing()]
    unkept = () if store.settings.columns.id else KEPT_TABLES
    return [
        Renderer().query("store/script/check_schema", name=schema.name),
        statements.create_schema(schema.sql),
        *store.clearing(),
        *(statements.drop("TABLE", schema.member(name)) for name in unkept),
    ]


def _schema(name: str, dialect: str) -> Schema:
    if dialect not in DIALECTS:
        raise OptionError(f"dialect must be one of {listing(DIALECTS)}, not {quoted(dialect)}.")
    if "." in name:
        raise OptionError(
            "Standalone SQL acts on the database that runs it. Pass a name= with no dot."
        )
    return Schema("", catalog.model_name(name, dialect), dialect)


def _source(text: str, dialect: str) -> Source:
    """No database is at hand, so only a file's columns are known."""
    local = DuckDB(duckdb.connect())
    if files.is_path(text) and (dialect == "duckdb" or not syntax.name_parts(text, dialect)):
        file = open_source(local, files.File(text))
        if dialect != "duckdb" or file.database.python_object is not None:
            raise SourceError(
                f"Plain SQL cannot read {file.description}. Load it into a table first."
            )
        return file
    if parts := syntax.name_parts(text, dialect):
        return Source(local, syntax.name(*parts), f"table {quoted('.'.join(parts))}", {})
    if not (query := syntax.subquery(text, dialect)):
        raise SourceError("The source must be a table or a single SELECT.")
    return Source(local, query, "the query", {})


def _names(source: Source, names: ColumnNames, role: str) -> tuple[str, ...]:
    if source.types:
        return source.columns(names, role)
    return (names,) if isinstance(names, str) else tuple(names)


def _own_columns(settings: Settings) -> dict[str, Each]:
    """The columns of `settings`, with flags for the two that are known only as the script runs."""
    scopes = [
        {
            "column": syntax.name(name),
            "is_skipped": name == "skipped",
            "is_time": name == "trained_at",
        }
        for name in settings.to_row()
    ]
    return {"each_column": Each(scopes, alias="column")}


def _decided(renderer: Renderer, arguments: Mapping[str, Any]) -> Function:
    bars = [{"key": key, "bar": bar} for key, bar in arguments.get("min_probabilities", {}).items()]
    return renderer.function(
        "store/script/decided",
        "label",
        "probability",
        each_bar=Each(bars),
        is_thresholded="otherwise" in arguments,
        has_bars=bool(bars),
        min_probability=arguments.get("min_probability"),
        otherwise=arguments.get("otherwise"),
    )


def _section(title: str, found: Iterable[Sql], dialect: str) -> str:
    # Some clients end a statement at a semicolon, even in a comment.
    comment = f" {title}".replace(";", ",").replace("\n", "\n--")
    return f"--{comment}\n" + "\n\n".join(f"{readable(statement, dialect)};" for statement in found)
