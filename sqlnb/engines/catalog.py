"""Finds models among a connection's databases, and keeps them apart from the user's schemas."""

import re
from typing import Any

from sqlnb.engines.database import Database, Result
from sqlnb.engines.traits import traits_of
from sqlnb.errors import ExistsError, ModelError, OptionError, arg, listing, quoted, suggestion
from sqlnb.spec.checks import switch
from sqlnb.spec.schema import SCALAR_MACROS, TABLE_MACROS, TABLES, VACATED, VERSIONED, Schema
from sqlnb.spec.settings import FORMAT_VERSION, Calibration, LabelCalibration, Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql

_SUMMARY_TYPES = {
    **dict.fromkeys(["name", "variant"], "VARCHAR"),
    **dict.fromkeys(["classes", "documents", "terms"], "BIGINT"),
    "trained_at": "TIMESTAMP",
    **dict.fromkeys(["source", "version"], "VARCHAR"),
}


def locate(database: Database, name: str) -> Schema:
    """The schema that "name" or "database.name" means, whether or not it exists."""
    if not isinstance(name, str) or not name.strip() or name.endswith("."):
        raise OptionError(f"A model's name must be a string that is not blank, not {name!r}.")
    qualifier, _, bare = name.rpartition(".")
    schemas = [
        row
        for row in database.schemas()
        if (_same(row["catalog"], qualifier) if qualifier else row["is_current"])
    ]
    if not schemas:
        raise OptionError(
            f'"{name}" means a model "{bare}" in a database "{qualifier}", which is not attached. '
            "A model's own name cannot hold a dot."
        )
    bare = model_name(bare, database.engine)
    spelled = (row["name"] for row in schemas if _same(row["name"], bare))
    return Schema(schemas[0]["catalog"], next(spelled, bare), database.engine)


def model_name(name: str, engine: str) -> str:
    """The name of a new model's schema. It is one that SQL finds without quotes, in any case."""
    traits = traits_of(engine)
    if traits.needs_plain_names and not re.fullmatch(r"\w+", name, re.ASCII):
        raise OptionError(
            f"In {traits.title} a model's name has only ASCII letters, digits and _, not "
            f"{quoted(name)}."
        )
    return syntax.fold(name) if traits.folds_names else name


def read_settings(database: Database, schema: Schema) -> Settings:
    if not database.is_model(schema):
        names = [model.name for model in database.models() if model.catalog == schema.catalog]
        others = f" Its models are {listing(names)}." if names else " It has no models yet."
        raise ModelError(
            f'Database "{schema.catalog}" has no model "{schema.name}".'
            f"{suggestion(schema.name, names) or others}"
        )
    return _stored_settings(database, schema)


def _stored_settings(database: Database, schema: Schema) -> Settings:
    (row,) = database.look_up(statements.select_all(schema.member("settings")))
    if row["format_version"] > FORMAT_VERSION:
        raise ModelError(
            f'Model "{schema.name}" has format {row["format_version"]}, and this sqlnb reads up '
            f"to {FORMAT_VERSION}. Upgrade sqlnb."
        )
    return Settings.from_row(row)


def read_calibration(database: Database, schema: Schema) -> Calibration:
    """Its query has every column, also where the model's own table is older."""
    row = database.row(statements.select_all(schema.member("calibration")))
    return (LabelCalibration if "labels" in row else Calibration)(**row)


def writable_settings(database: Database, schema: Schema) -> Settings:
    _check_writable(database.schemas(), schema)
    database.lock(schema)
    return read_settings(database, schema)


def claim(database: Database, schema: Schema, *, replace: bool) -> Settings | None:
    """Check that a model may be written to a schema. Gives the settings of the one it replaces."""
    database.lock(schema)
    schemas = database.schemas()
    _check_writable(schemas, schema)
    if database.traits.attaches_databases and any(
        _same(row["catalog"], schema.name) for row in schemas
    ):
        raise OptionError(
            f'A model cannot be named like the database "{schema.name}": SQL could not tell them '
            f"apart. Choose another name, such as {arg('name', schema.name + '_model')}."
        )
    if database.is_model(schema):
        if not switch("replace", replace):
            raise ExistsError(
                f"Model {quoted(schema.name)} exists. Pass {arg('replace', True)} to overwrite it."
            )
        return _stored_settings(database, schema)
    if any((row["catalog"], row["name"]) == (schema.catalog, schema.name) for row in schemas):
        _check_vacated(database, schema)
    return None


def _check_vacated(database: Database, schema: Schema) -> None:
    names = database.members(schema)
    if database.traits.takes_empty_schemas:
        # Tables of a state with no settings are what a first fit left that stopped.
        is_free = not names or any(map(VERSIONED.match, names))
    else:
        is_free = VACATED in names and not names & {*TABLES, *SCALAR_MACROS, *TABLE_MACROS}
    if not is_free:
        raise ExistsError(
            f"Schema {quoted(schema.name)} exists and is not a model, so it is left alone. "
            "Choose another name."
        )


def _check_writable(schemas: list[dict[str, Any]], schema: Schema) -> None:
    for row in schemas:
        if row["catalog"] == schema.catalog and row["is_read_only"]:
            raise ModelError(
                f'Model "{schema.name}" cannot be written: database "{schema.catalog}" is open '
                "read-only."
            )
        if row["catalog"] == schema.catalog and (kind := row.get("foreign_type")):
            raise ModelError(
                f'Database "{schema.catalog}" is of the type {kind}, which cannot hold a model. '
                f"Name one in an attached DuckDB database, such as {arg('name', 'memory.' + schema.name)}."
            )


def summaries(database: Database) -> Result:
    current = next(row["catalog"] for row in database.schemas() if row["is_current"])
    found = database.models()

    def summary(model: Schema) -> Sql:
        name = model.name if model.catalog == current else f"{model.catalog}.{model.name}"
        member = database.pinned(model).member
        has_version = "version" in database.column_types(member("settings"))
        renderer = database.renderer.given(model=member)
        return renderer.query("store/summary", name=name, has_version=has_version)

    none = statements.table_of(_SUMMARY_TYPES, [])
    return database.lazy(lambda: statements.union_all([*map(summary, found)] or [none]))


def _same(one: str, other: str) -> bool:
    return syntax.fold(one) == syntax.fold(other)
