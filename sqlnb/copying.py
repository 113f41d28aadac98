"""Copies a model to another connection: its stored tables travel, and the rest is rebuilt."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sqlnb import catalog, files, statements, storage, syntax
from sqlnb.database import Database
from sqlnb.schema import COUNT_TABLES, KEPT_TABLES, Schema
from sqlnb.sources import column_types
from sqlnb.syntax import Sql


def copy(
    origin: Database, schema: Schema, target: Database, new_schema: Schema, *, replace: bool
) -> None:
    catalog.claim(target, new_schema, replace=replace)
    with TemporaryDirectory(prefix="sqlnb-") as folder:
        with origin.transaction():
            settings = catalog.read_settings(origin, schema)
            names = [
                "calibration",
                "trials",
                *COUNT_TABLES,
                *(KEPT_TABLES if settings.columns.id else ()),
            ]
            exported = {
                name: _export(origin, schema.member(name), Path(folder, f"{name}.parquet"))
                for name in names
            }
        with target.transaction():
            changes = storage.drop_kept(
                new_schema, catalog.claim(target, new_schema, replace=replace)
            )
            changes += [
                statements.create_table(
                    new_schema.member(name), rows, replace=name not in KEPT_TABLES
                )
                for name, rows in exported.items()
            ]
            storage.write(target, new_schema, settings.copied(), changes)


def _export(database: Database, table: Sql, path: Path) -> Sql:
    """Write a table to a file, and give the query that reads it back with the same types."""
    types = column_types(database, table)
    # Labels and ids travel as text, because Parquet lacks some of the types that they can have.
    travelling = types | {column: "VARCHAR" for column in ("label", "doc") if column in types}
    rows = statements.select(_cast_columns(travelling), table)
    database.run([statements.copy_to_file(rows, str(path), files.writer(path))])
    return statements.select(_cast_columns(types), files.reader(str(path)))


def _cast_columns(types: dict[str, str]) -> Sql:
    return syntax.aliased({name: syntax.cast(syntax.name(name), to) for name, to in types.items()})
