"""Runs a model's table macros over any source."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from sqlnb.data.sources import Source, text_of
from sqlnb.engines import calls
from sqlnb.engines.database import Database
from sqlnb.engines.inline import ROW_KEY
from sqlnb.engines.store import version_of
from sqlnb.errors import OptionError, SourceError, arg, listing, log
from sqlnb.pipeline import numbers_by_label, renderer_for
from sqlnb.spec.checks import probability, whole_number
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql

Query = Callable[[], Sql]
Thresholds = float | Mapping[Any, float] | None
# By name, columns that say nothing of a row, each for one state of a model.
Stamps = Mapping[str, Callable[[Schema], object]]


def stamps(database: Database, settings: Settings) -> Stamps:
    def version(schema: Schema) -> object:
        """Read by the query that scores, so that a result that is read later names its own model."""
        if settings.version:
            return statements.select(Sql("version"), schema.member("settings"))
        return version_of(database, schema, settings)

    return {"model_version": version, "predicted_at": lambda _: syntax.NOW}


def call_macro(
    source: Source,
    schema: Schema,
    macro: str,
    *arguments: object,
    inputs: Sql = syntax.STAR,
    outputs: Callable[[Schema], Sql] = lambda _: syntax.STAR,
    **named: Any,
) -> Query:
    database = source.database

    def query() -> Sql:
        state = database.pinned(schema)
        rows = {"source": source.sql, "inputs": inputs, "outputs": outputs(state)}
        return calls.over_source(database, state, macro, *arguments, **rows, **named)

    return query


def add_columns(
    source: Source,
    *,
    schema: Schema,
    macro: str,
    text: Sequence[str],
    added: Sequence[str],
    prefix: str,
    stamps: Stamps | None = None,
    **named: Any,
) -> Query:
    """Call a macro that adds columns to each row, and put a prefix before their names."""
    if not isinstance(prefix, str):
        raise OptionError(f"prefix must be a string, not {prefix!r}.")
    taken = {column.lower() for column in source.types}
    stamps = {prefix + name: stamp for name, stamp in (stamps or {}).items()}
    new = {prefix + column: column for column in added}
    if clashes := [column for column in [*new, *stamps] if column.lower() in taken]:
        raise SourceError(
            f"There is already a column {listing(clashes)} in {source.description}. "
            f"Pass {arg('prefix', prefix + 'new_')}, or any other, to name the added columns apart."
        )
    # Inside the macro the input's columns go by number, so that none meets an added one.
    inner = {column: f"sqlnb_{number}" for number, column in enumerate(source.types)}

    def outputs(state: Schema) -> Sql:
        columns = {alias: syntax.name(column) for alias, column in (inner | new).items()}
        return syntax.aliased(columns | {name: stamp(state) for name, stamp in stamps.items()})

    def query(macro: str) -> Sql:
        inputs, arguments = {alias: syntax.name(column) for column, alias in inner.items()}, named
        # Asked at each read, since a table can get children whose rows have the same places.
        if macro == "predict_table" and (key := source.database.row_key(source, schema)):
            inputs[ROW_KEY], arguments = key, named | {"is_keyed": True}
        return call_macro(
            source,
            schema,
            macro,
            text_of([inner[column] for column in text]),
            inputs=syntax.aliased(inputs),
            outputs=outputs,
            **arguments,
        )()

    streaming = partial(query, "predict_stream")
    if macro == "predict_table" and source.database.is_streamed(source, schema, streaming):
        return streaming
    return partial(query, macro)


def decision_arguments(
    database: Database,
    schema: Schema,
    settings: Settings,
    min_probability: Thresholds,
    otherwise: object,
    top_k: int | None,
) -> dict[str, Any]:
    """The arguments of predict_table and predict_counts, checked against the model."""
    if otherwise is not None:
        settings.columns.refuse_multi_label(arg("otherwise"))
    arguments = checked_arguments(min_probability, otherwise, top_k)
    if min_probability is None and otherwise is not None and settings.thresholds is None:
        raise OptionError(
            f"{arg('otherwise')} is the label below a threshold. Pass {arg('min_probability')}, "
            "or choose thresholds for the model."
        )
    if min_probability is not None or otherwise is not None:
        by_label = arguments.get("min_probabilities", {})
        _check_labels(database, schema, settings, by_label, arguments.get("otherwise"))
    return arguments


def checked_arguments(
    min_probability: Thresholds, otherwise: object, top_k: int | None
) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    if top_k is not None:
        arguments["top_k"] = whole_number("top_k", top_k)
    if isinstance(min_probability, Mapping):
        arguments["min_probabilities"] = {
            str(label): probability("min_probability", bar)
            for label, bar in min_probability.items()
        }
    elif min_probability is not None:
        arguments["min_probability"] = probability("min_probability", min_probability)
    if otherwise is not None:
        # SQL gives a string the type of the labels that it stands among.
        arguments["otherwise"] = str(otherwise)
    return arguments


def _check_labels(
    database: Database,
    schema: Schema,
    settings: Settings,
    by_label: dict[str, float],
    otherwise: object,
) -> None:
    query = renderer_for(schema, settings).query(
        "score/check_arguments",
        min_probabilities=numbers_by_label(by_label),
        otherwise=otherwise,
        can_convert=database.traits.mixes_types,
    )
    found = database.row(query)
    if unknown := sorted(by_label.keys() - (found["known"] or [])):
        raise OptionError(f'Model "{schema.name}" has no label {listing(unknown)}.')
    if not found["is_calibrated"]:
        log.warning(
            "The model is not calibrated, so min_probability meets overconfident probabilities. "
            "Calibrate or tune it."
        )
    if not found["takes_otherwise"]:
        raise OptionError(
            f"{arg('otherwise', otherwise)} does not fit labels of the type {found['label_type']}."
        )
