"""Finds models among a connection's databases, and keeps them apart from the user's schemas."""

from sqlnb import statements
from sqlnb.database import Database, Result
from sqlnb.errors import ExistsError, ModelError, OptionError, listing, quoted, suggestion
from sqlnb.options import switch
from sqlnb.rendering import Renderer
from sqlnb.schema import SCALAR_MACROS, TABLE_MACROS, TABLES, Schema
from sqlnb.settings import FORMAT_VERSION, Settings
from sqlnb.syntax import Sql

# The macro that marks a schema whose model was dropped, and which stays for the user's objects.
VACATED = "sqlnb_was_here"


def locate(database: Database, name: str) -> Schema:
    """The schema that "name" or "database.name" means, whether or not it exists."""
    if not isinstance(name, str) or not name.strip() or name.endswith("."):
        raise OptionError(f"A model's name must be a string that is not blank, not {name!r}.")
    qualifier, _, bare = name.rpartition(".")
    schemas = [
        row
        for row in database.rows(Renderer().query("catalog/schemas"))
        if (_same(row["catalog"], qualifier) if qualifier else row["is_current"])
    ]
    if not schemas:
        raise OptionError(
            f'"{name}" means a model "{bare}" in a database "{qualifier}", which is not attached. '
            "A model's own name cannot hold a dot."
        )
    spelled = (row["name"] for row in schemas if _same(row["name"], bare))
    return Schema(schemas[0]["catalog"], next(spelled, bare))


def read_settings(database: Database, schema: Schema) -> Settings:
    if schema not in (found := models(database)):
        names = [model.name for model in found if model.catalog == schema.catalog]
        others = f" Its models are {listing(names)}." if names else " It has no models yet."
        raise ModelError(
            f'Database "{schema.catalog}" has no model "{schema.name}".'
            f"{suggestion(schema.name, names) or others}"
        )
    (row,) = database.look_up(statements.select_all(schema.member("settings")))
    if row["format_version"] > FORMAT_VERSION:
        raise ModelError(
            f'Model "{schema.name}" has format {row["format_version"]}, and this sqlnb reads up '
            f"to {FORMAT_VERSION}. Upgrade sqlnb."
        )
    return Settings.from_row(row)


def writable_settings(database: Database, schema: Schema) -> Settings:
    settings = read_settings(database, schema)
    _check_writable(database, schema)
    return settings


def claim(database: Database, schema: Schema, *, replace: bool) -> Settings | None:
    """Check that a model may be written to a schema. Gives the settings of the one it replaces."""
    _check_writable(database, schema)
    schemas = database.rows(Renderer().query("catalog/schemas"))
    if any(_same(row["catalog"], schema.name) for row in schemas):
        raise OptionError(
            f'A model cannot be named like the database "{schema.name}": SQL could not tell them '
            f'apart. Choose another name, such as name="{schema.name}_model".'
        )
    if schema in models(database):
        if not switch("replace", replace):
            raise ExistsError(f'Model "{schema.name}" exists. Pass replace=True to overwrite it.')
        return read_settings(database, schema)
    if any(Schema(row["catalog"], row["name"]) == schema for row in schemas):
        _check_vacated(database, schema)
    return None


def _check_vacated(database: Database, schema: Schema) -> None:
    members = database.rows(Renderer().query("catalog/members", **vars(schema)))
    names = {row["name"] for row in members}
    if VACATED not in names or names & {*TABLES, *SCALAR_MACROS, *TABLE_MACROS}:
        raise ExistsError(
            f"Schema {quoted(schema.name)} exists and is not a model, so it is left alone. "
            "Choose another name."
        )


def _check_writable(database: Database, schema: Schema) -> None:
    for row in database.rows(Renderer().query("catalog/schemas")):
        if row["catalog"] == schema.catalog and row["is_read_only"]:
            raise ModelError(
                f'Model "{schema.name}" cannot be written: database "{schema.catalog}" is open '
                "read-only."
            )


def summaries(database: Database) -> Result:
    renderer = Renderer()
    current = database.value(Sql("SELECT current_database()"))
    rows = [
        renderer.query(
            "catalog/summary",
            model=model.member,
            name=model.name if model.catalog == current else f"{model.catalog}.{model.name}",
        )
        for model in models(database)
    ]
    return database.result(statements.union_all(rows or [renderer.query("catalog/no_summary")]))


def models(database: Database) -> list[Schema]:
    return [Schema(**row) for row in database.look_up(Renderer().query("catalog/models"))]


def _same(one: str, other: str) -> bool:
    """DuckDB ignores the case of ASCII letters in names."""
    return one.encode(errors="replace").lower() == other.encode(errors="replace").lower()
