"""Calls a model in any engine: through its macros where it has them, and else by their queries."""

from collections.abc import Callable
from typing import Any

from sqlnb.engines import catalog
from sqlnb.engines.database import Database
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.duckdb.quick_scores import LONGEST_TEXT, QuickScorer, Scores
from sqlnb.engines.inline import Inline
from sqlnb.engines.store import size_of
from sqlnb.pipeline import renderer_for
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql


def macro(database: Database, schema: Schema, name: str, *arguments: Any, **named: Any) -> Sql:
    if database.traits.has_table_macros:
        if name == "tokenize":
            return syntax.call(schema.member(name), *arguments)
        if name == "explain_table" and catalog.read_settings(database, schema).format_version == 1:
            return _explain_table(database, schema, *arguments, **named)
        return schema.call(name, *arguments, **named)
    settings = catalog.read_settings(database, schema)
    size = size_of(database, schema) if name == "predict_table" else None
    query: Sql = getattr(Inline(schema, settings, size), name)(*arguments, **named)
    return query


def _explain_table(database: Database, schema: Schema, source: str, text: Sql, **named: Any) -> Sql:
    """A model of format 1 was stored without this macro, so there its query is written out."""
    renderer = scoring_renderer(database, schema, catalog.read_settings(database, schema))
    inputs = dict.fromkeys(renderer.parameters(file := "engine/macros/explain_table")) | named
    unchecked = renderer.using({"engine/check_model": lambda _: Sql("true")})
    return unchecked.query(file, **inputs | {"source": source, "text": text, "added": [""]})


def over_source(
    database: Database,
    schema: Schema,
    name: str,
    *arguments: Any,
    source: Sql,
    inputs: Sql,
    outputs: Sql,
    **named: Any,
) -> Sql:
    """Some columns of a table macro, over some columns of a source."""
    if name.endswith("_table") and (workers := database.workers()):
        rows = statements.select(inputs, source)
        if scored := workers.table_macro(schema, name, rows, *arguments, **named):
            return statements.select(outputs, scored)
    return Renderer().query(
        "score/over_source",
        source=source,
        inputs=inputs,
        outputs=outputs,
        table_macro=lambda table: macro(database, schema, name, str(table), *arguments, **named),
    )


def scoring_renderer(database: Database, schema: Schema, settings: Settings) -> Renderer:
    """For the files that score by the dense join if they can."""
    size = size_of(database, schema)
    if not database.traits.has_table_macros:
        renderer, workers = Inline(schema, settings, size).renderer, database.workers()
        return workers.scoring(schema, renderer) if workers else renderer
    # A script's model has no dense weights, whatever its size.
    is_dense = database.find_table([schema.catalog, schema.name, "dense_weights"])
    return renderer_for(schema, settings, size if is_dense else None)


def rows_for_text(
    database: Database, query: Callable[[object], Sql], text: str | None
) -> list[dict[str, Any]]:
    """A macro repeats a literal wherever it names its parameter. But to bind one, DuckDB imports
    pandas, which takes longer than all else that a short process does."""
    if isinstance(database, DuckDB) and len(text or "") > LONGEST_TEXT:
        return database.rows(statements.select_all(query(Sql("$1"))), [text])
    return database.rows(statements.select_all(query(text)))


def quick_scorer(database: Database, schema: Schema) -> Callable[[str], Scores | None]:
    return QuickScorer(database, schema) if isinstance(database, DuckDB) else lambda _: None
