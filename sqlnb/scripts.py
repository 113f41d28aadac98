"""Standalone SQL: what `fit` and `predict` would run, for a client that has no Python."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from sqlnb.data import files
from sqlnb.data.sources import ColumnNames, Source, looks_like_query, open_source, text_of
from sqlnb.engines import catalog, connect, database_for, store_for
from sqlnb.engines.store import Store
from sqlnb.engines.traits import ENGINES, Feature, traits_of
from sqlnb.errors import OptionError, SourceError, arg, quoted
from sqlnb.pipeline import renderer_for, single, version, weigh
from sqlnb.spec.options import Options
from sqlnb.spec.schema import KEPT_TABLES, Schema
from sqlnb.spec.settings import Columns, Settings, digest
from sqlnb.sqlgen import dialects, statements, syntax
from sqlnb.sqlgen.renderer import Definition, Each, Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.sqlgen.translation import readable
from sqlnb.tasks.predict.prediction import Thresholds, checked_arguments
from sqlnb.tasks.train import batches
from sqlnb.tasks.train.training import check_engine, check_request, first_tables


def training(
    source: str,
    *,
    text: ColumnNames,
    label: ColumnNames,
    dialect: str = "duckdb",
    name: str = "model",
    table: str | None = None,
    calibrate: bool = True,
    id: str | None = None,
    weight: str | None = None,
    replace: bool = False,
    **options: Any,
) -> str:
    """A script that builds a whole model. It cannot know the model's size, so weights stay sparse.

    With `table`, one statement that makes the model as that table, and can `calibrate` it.
    """
    rows = _source(source, dialect)
    columns = Columns(
        text=_names(rows, text, "text"), label=_names(rows, label, "label"), id=id, weight=weight
    )
    checked = Options.named(options)
    if table is not None:
        _refuse(id=id, weight=weight)
        if replace and not (target := dialects.dialect(dialect)).replaces_tables:
            raise OptionError(f"{target.title} cannot replace a table in one statement. Drop it.")
        arguments = rows.sql, _text(rows, text), _label(rows, label)
        query = single.train(dialect, *arguments, columns, checked, calibrate=calibrate)
        created = statements.create_table(_table(table, dialect), query, replace=replace)
        return readable(created, dialect)
    schema = _schema(name, dialect)
    if checked.traits.is_solved:
        raise OptionError(
            f"Standalone SQL cannot train {arg('variant', checked.variant)}, whose passes depend "
            "on its classes. Train it in DuckDB with sqlnb, and copy the model."
        )
    check_engine(traits_of(dialect), columns)
    check_request(rows.database, columns, checked)
    model_id = digest(schema, rows.sql, columns, checked)
    settings = Settings(
        options=checked, columns=columns, source=rows.description, model_id=model_id
    )
    return _script(rows, store_for(schema, settings), replace=replace)


def prediction(
    source: str,
    *,
    text: ColumnNames,
    dialect: str = "duckdb",
    name: str = "model",
    table: str | None = None,
    min_probability: Thresholds = None,
    otherwise: object = None,
    top_k: int | None = None,
) -> str:
    """One SELECT that adds a prediction to each row. It stays right when the model is retrained.

    The model is the schema `name`, or else the one `table` that `training` or `export` made.
    """
    rows = _source(source, dialect)
    arguments, document = checked_arguments(min_probability, otherwise, top_k), _text(rows, text)
    if table is not None:
        _refuse(top_k=top_k)
        if "min_probabilities" in arguments:
            raise OptionError(f"With {arg('table')}, {arg('min_probability')} is one number.")
        model, threshold = _table(table, dialect), arguments.get("min_probability")
        return readable(
            single.predict(dialect, model, rows.sql, document, threshold, otherwise), dialect
        )
    schema, traits = _schema(name, dialect), traits_of(dialect)
    if top_k is not None:
        traits.require(Feature.STANDALONE_TOP_K)
    if traits.has_table_macros:
        call = partial(syntax.call, schema.member("predict_table"), **arguments)
        query = Renderer().query(
            "score/over_source",
            source=rows.sql,
            inputs=syntax.STAR,
            outputs=syntax.STAR,
            table_macro=lambda table: call(str(table), document),
        )
        return readable(query, dialect)
    by_label = arguments.get("min_probabilities", {})
    thresholds = {
        "is_thresholded": min_probability is not None,
        "has_otherwise": otherwise is not None,
        "by_label": bool(by_label),
        "each_threshold": Each([{"key": key, "threshold": by_label[key]} for key in by_label]),
        "min_probability": arguments.get("min_probability"),
        "otherwise": arguments.get("otherwise"),
    }
    functions = {name: partial(syntax.call, schema.member(name)) for name in traits.functions}
    query = Renderer(thresholds, dialect).query(
        "engine/script_predict", source=rows.sql, text=document, **functions
    )
    return readable(query, dialect)


def evaluation(
    source: str, *, text: ColumnNames, label: ColumnNames, table: str, dialect: str = "duckdb"
) -> str:
    """One SELECT that gives one row: how good the model in `table` is on labelled rows."""
    rows, model = _source(source, dialect), _table(table, dialect)
    query = single.evaluate(dialect, model, rows.sql, _text(rows, text), _label(rows, label))
    return readable(query, dialect)


def check(*, table: str, dialect: str = "duckdb") -> str:
    """One SELECT that says whether an engine gives an exported model's probe texts their scores."""
    return readable(single.check(dialect, _table(table, dialect)), dialect)


def _script(rows: Source, store: Store, *, replace: bool) -> str:
    schema, settings, columns = store.schema, store.settings, store.settings.columns
    traits, renderer = traits_of(schema.engine), renderer_for(schema, settings)
    stage = _Stage(settings)
    numbered = not batches.is_direct(renderer, columns)
    examples = batches.select_examples(renderer, settings, rows, columns, {}, numbered=numbered)
    table = stage("counts", batches.counting(renderer, columns, examples))
    counted = batches.Counted.of(renderer, columns, table)
    counts = stage("totals", counted.counts) if counted.documents else counted.counts
    counting = stage.take()
    checked = stage(
        "checked",
        renderer.query(
            "store/check_script",
            class_counts=counted.class_counts,
            counts=counts,
            ids=columns.id and counted.ids,
            name=schema.name,
            may_replace=replace,
            has_catalog=traits.has_transactions,
            has_collation=traits.is_local,
        ),
    )
    tables = first_tables(counts, columns) | (counted.kept_tables() if columns.id else {})
    tables["settings"] = settings.to_query(
        skipped=statements.select(Sql("skipped"), checked),
        trained_at=syntax.NOW,
        version=version.query(store.draft, settings),
    )

    def storing(names: Iterable[str]) -> list[Sql]:
        """In a client that goes on after an error, these then fail too, and the old rows stay."""
        guarded = Sql("(SELECT stored.* FROM {} AS stored, {})")
        return store.storing({name: Sql(guarded.format(tables[name], checked)) for name in names})

    def derived(definitions: Iterable[Definition]) -> dict[str, list[Sql]]:
        return {f"{one.name}\n{one.comment}".rstrip(): store.define(one) for one in definitions}

    unkept = KEPT_TABLES if traits.has_transactions and not columns.id else ()
    clearing = [*store.clearing(), *(statements.drop("TABLE", schema.member(t)) for t in unkept)]
    origin = ("calibration", "trials", "settings")
    sections: dict[str, Sequence[Sql]] = {
        "Count each term under each label.": counting,
        "Stop here if those counts cannot make a model.": stage.take(),
        "Store the counts.": [
            *store.opening(must_be_empty=not replace),
            *(clearing if replace else []),
            *storing(name for name in tables if name not in origin),
        ],
        **derived(weigh.classes(store.draft, settings)),
        **derived(weigh.weights(store.draft, settings)),
        "The options, and where the model comes from.": storing(origin),
        **derived(weigh.views(store.draft, settings)),
        "What scores a text.": store.publishing(),
        "Tidy up.": stage.clean_up,
    }
    body = "\n\n".join(_section(title, found, store) for title, found in sections.items())
    return (
        f"-- Trains the Naive Bayes model {schema.name!a}. Written by sqlnb.\n".replace(";", ",")
        + "-- It opens no transaction, so it can run inside yours.\n\n"
        + store.whole_script(body)
    )


class _Stage:
    """Takes the place of a Staging, and writes down what that would run."""

    def __init__(self, settings: Settings) -> None:
        self._prefix = f"sqlnb_{settings.model_id[:8]}"
        self._statements: list[Sql] = []
        self.clean_up: list[Sql] = []

    def __call__(self, name: str, rows: Sql) -> Sql:
        table = syntax.temporary_name(f"{self._prefix}_{name}")
        drop = statements.drop("TABLE", table)
        # A run that stopped outside a transaction has left its table behind.
        self._statements += [drop, statements.create_table(table, rows, temporary=True)]
        self.clean_up.insert(0, drop)
        return table

    def take(self) -> list[Sql]:
        """The statements since the last call."""
        taken, self._statements = self._statements, []
        return taken


def _schema(name: str, dialect: str) -> Schema:
    if dialect not in ENGINES:
        title = dialects.dialect(dialect).title
        raise OptionError(f"In {title}, a model is one table. Pass {arg('table')}.")
    if "." in name:
        raise OptionError(
            f"Standalone SQL acts on the database that runs it. Pass a {arg('name')} with no dot."
        )
    return Schema("", catalog.model_name(name, dialect), dialect)


def _table(text: str, dialect: str) -> Sql:
    if not (parts := syntax.name_parts(text, dialects.dialect(dialect).name)):
        raise OptionError(f"{arg('table')} must be the name of a table, not {quoted(text)}.")
    return syntax.name(*parts)


def _refuse(**arguments: object) -> None:
    for name in (name for name, given in arguments.items() if given is not None):
        raise OptionError(f"{arg(name)} cannot go with {arg('table')}.")


def _source(text: str, dialect: str) -> Source:
    """No database is at hand, so only a file's columns are known."""
    local = database_for(connect(":memory:"))
    reads_files = dialects.dialect(dialect).name == local.engine
    if files.is_path(text) and (reads_files or not syntax.name_parts(text, dialect)):
        file = open_source(local, files.File(text))
        if not reads_files or file.database.python_object is not None:
            raise SourceError(
                f"Plain SQL cannot read {file.description}. Load it into a table first."
            )
        return file
    if parts := syntax.name_parts(text, dialect):
        return Source(local, syntax.name(*parts), f"table {quoted('.'.join(parts))}", {})
    if not (looks_like_query(text) and (query := syntax.subquery(text, dialect))):
        raise SourceError(
            f"{quoted(text[:80])} is neither the name of a table nor a single SELECT. Quote a name "
            "that holds other characters than letters, digits and _, as you would in SQL."
        )
    return Source(local, query, "the query", {})


def _names(source: Source, names: ColumnNames, role: str) -> tuple[str, ...]:
    if source.types:
        return source.columns(names, role)
    return (names,) if isinstance(names, str) else tuple(names)


def _text(source: Source, names: ColumnNames) -> Sql:
    return text_of(_names(source, names, "text"), is_limited=False)


def _label(source: Source, names: ColumnNames) -> Sql:
    first, *others = _names(source, names, "label")
    if others:
        raise OptionError(f"A hierarchy of labels cannot go with {arg('table')}.")
    return syntax.name(first)


def _section(title: str, found: Iterable[Sql], store: Store) -> str:
    # Some clients end a statement at a semicolon, even in a comment.
    comment = f" {title}".replace(";", ",").replace("\n", "\n--")
    written = (store.in_script(readable(statement, store.schema.engine)) for statement in found)
    return f"--{comment}\n" + "\n".join(written)
