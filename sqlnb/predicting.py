"""Runs a model's table macros over any source, and stores what they give."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlnb import catalog, statements, syntax
from sqlnb.conversion import Casts, casts_to, read_as
from sqlnb.database import Database, Result
from sqlnb.errors import ExistsError, OptionError, SourceError, listing
from sqlnb.options import probability, switch, whole_number
from sqlnb.plans.context import number_map, renderer_for
from sqlnb.rendering import Renderer
from sqlnb.schema import TABLES, Schema
from sqlnb.settings import Settings
from sqlnb.sizing import batches, is_streamed
from sqlnb.sources import Source, column_types, find_table, text_of
from sqlnb.syntax import Sql

log = logging.getLogger("sqlnb")

Thresholds = float | Mapping[Any, float] | None


def call_macro(
    source: Source,
    schema: Schema,
    macro: str,
    *arguments: object,
    inputs: Sql = syntax.STAR,
    outputs: Sql = syntax.STAR,
    **named: object,
) -> Sql:
    return Renderer().query(
        "calls/over_source",
        source=source.sql,
        inputs=inputs,
        outputs=outputs,
        table_macro=lambda table: schema.call(macro, str(table), *arguments, **named),
    )


def add_columns(
    source: Source,
    schema: Schema,
    macro: str,
    *,
    text: Sequence[str],
    added: Sequence[str],
    prefix: str,
    **named: object,
) -> Sql:
    """Call a macro that adds columns to each row, and put a prefix before their names."""
    if not isinstance(prefix, str):
        raise OptionError(f"prefix must be a string, not {prefix!r}.")
    taken = {column.lower() for column in source.types}
    if clashes := [prefix + column for column in added if (prefix + column).lower() in taken]:
        raise SourceError(
            f"There is already a column {listing(clashes)} in {source.description}. "
            f'Pass prefix="{prefix}new_", or any other, to name the added columns apart.'
        )
    # Inside the macro the input's columns go by number, so that none meets an added one.
    inner = {column: f"sqlnb_{number}" for number, column in enumerate(source.types)}
    outputs = inner | {prefix + column: column for column in added}

    def calling(macro: str) -> Sql:
        return call_macro(
            source,
            schema,
            macro,
            text_of([inner[column] for column in text]),
            inputs=syntax.aliased({alias: syntax.name(column) for column, alias in inner.items()}),
            outputs=syntax.aliased(
                {alias: syntax.name(column) for alias, column in outputs.items()}
            ),
            **named,
        )

    if macro == "predict_table" and is_streamed(
        source, schema, streamed := calling("predict_stream")
    ):
        return streamed
    return calling(macro)


def decision_arguments(
    database: Database,
    schema: Schema,
    settings: Settings,
    min_probability: Thresholds,
    otherwise: object,
    top_k: int | None,
) -> dict[str, Any]:
    """The checked arguments of predict_table and predict_counts."""
    arguments: dict[str, Any] = {}
    if top_k is not None:
        arguments["top_k"] = whole_number("top_k", top_k)
    if min_probability is None:
        if otherwise is not None:
            raise OptionError("otherwise= is the label below a threshold. Pass min_probability=.")
        return arguments
    by_label = {}
    if isinstance(min_probability, Mapping):
        by_label = {str(k): probability("min_probability", p) for k, p in min_probability.items()}
        arguments["min_probabilities"] = number_map(by_label)
    else:
        arguments["min_probability"] = probability("min_probability", min_probability)
    # SQL gives a string the type of the labels that it stands among.
    otherwise = None if otherwise is None else str(otherwise)
    _check_labels(database, schema, settings, by_label, otherwise)
    return arguments | {"otherwise": otherwise}


def _check_labels(
    database: Database,
    schema: Schema,
    settings: Settings,
    by_label: dict[str, float],
    otherwise: object,
) -> None:
    renderer = renderer_for(schema, settings).given(otherwise=otherwise)
    given = renderer.query(
        "weigh/given", numbers=number_map(by_label), labels=schema.member("leaves")
    )
    found = database.row(renderer.query("calls/check_prediction", given_thresholds=given))
    if strangers := sorted(by_label.keys() - (found["known"] or [])):
        raise OptionError(f'Model "{schema.name}" has no label {listing(strangers)}.')
    if not found["is_calibrated"]:
        log.warning(
            "The model is not calibrated, so min_probability meets overconfident probabilities. "
            "Calibrate or tune it."
        )
    if not found["takes_otherwise"]:
        raise OptionError(
            f"otherwise={otherwise!r} does not fit labels of the type {found['label_type']}."
        )


@dataclass(frozen=True)
class Target:
    """The table that predictions are written to."""

    database: Database
    sql: Sql
    replace: bool
    is_appended_to: bool

    def new_rows(self, source: Source, id_column: str | None) -> Sql:
        """The rows of a source that are still to be written."""
        if id_column is None:
            return source.sql
        if source.has_row(Sql(f"{syntax.name(id_column)} IS NULL")):
            raise SourceError(f'Column "{id_column}" identifies rows, but it holds a NULL.')
        return Renderer().query(
            "calls/new_rows",
            source=source.sql,
            target=self.sql,
            is_appended_to=self.is_appended_to,
            id=syntax.name(id_column),
            new_id=read_as(id_column, self._casts(source, id_column)),
        )

    def _casts(self, source: Source, id_column: str) -> Casts:
        if not self.is_appended_to:
            return {}
        types = column_types(self.database, self.sql)
        table = Source(self.database, self.sql, "the table of predictions", types)
        return casts_to(source, {id_column: types[table.column(id_column, "id")]})

    def write(self, source: Source, schema: Schema, predictions: Callable[[Source], Sql]) -> Result:
        database = self.database
        with database.transaction():
            parts = map(predictions, batches(source, schema, self.sql))
            if self.is_appended_to:
                first = statements.insert(self.sql, next(parts))
            else:
                first = statements.create_table(self.sql, next(parts), replace=self.replace)
            with database.indivisible():
                database.run([first])
                database.run(statements.insert(self.sql, rows) for rows in parts)
        return self.database.result(statements.select_all(self.sql))


def open_target(database: Database, into: str, *, replace: bool, append: bool) -> Target:
    parts = syntax.name_parts(into) if isinstance(into, str) else None
    if not parts:
        raise OptionError(f"into= must be the name of a table as written in SQL, not {into!r}.")
    if switch("replace", replace) & switch("append", append):
        raise OptionError("Pass replace=True or append=True, not both.")
    if not (found := find_table(database, parts)):
        return Target(database, syntax.name(*parts), replace=False, is_appended_to=False)
    home = Schema(found["catalog"], found["schema"])
    if found["name"] in TABLES and home in catalog.models(database):
        raise ExistsError(f'Table "{into}" is part of a model. Choose another name.')
    if not (replace or append):
        raise ExistsError(f'Table "{into}" exists. Pass replace=True or append=True.')
    return Target(database, home.member(found["name"]), replace, is_appended_to=append)
