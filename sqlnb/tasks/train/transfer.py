"""Copies a model to another connection: its stored tables travel, and the rest is rebuilt."""

import glob
from collections.abc import Sequence
from dataclasses import replace as with_fields
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlnb.data import files
from sqlnb.engines import catalog
from sqlnb.engines.database import PYTHON_OBJECT, Database
from sqlnb.engines.staging import staged_transaction
from sqlnb.engines.store import Change, version_of
from sqlnb.spec.schema import WEIGHT_TABLES, Schema, stored_tables
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.train import storage, training


def copy(
    origin: Database, schema: Schema, target: Database, new_schema: Schema, *, replace: bool
) -> None:
    catalog.claim(target, new_schema, replace=replace)
    with TemporaryDirectory(prefix="sqlnb-") as folder:
        with origin.transaction():
            settings = catalog.read_settings(origin, schema)
            training.check_request(target, settings.columns, settings.options)
            calibration = catalog.read_calibration(origin, schema)
            version = version_of(origin, schema, settings)
            names = stored_tables(has_ids=bool(settings.columns.id))
            levels = settings.columns.label if settings.columns.is_hierarchy else ()
            exported = {
                name: _export(origin, schema.member(name), Path(folder, f"{name}.parquet"))
                for name in names
                if name not in ("settings", "calibration")
            }
        with staged_transaction(target) as staging:
            old = catalog.claim(target, new_schema, replace=replace)
            tables: dict[str, Sql] = {"calibration": calibration.to_query()}
            for name, rows in exported.items():
                reader, adopted = _adopting(target, rows, levels)
                tables[name] = statements.select_all(
                    with_fields(staging, database=reader).table(adopted)
                )
            weights = {name: tables.pop(name) for name in WEIGHT_TABLES}
            change = Change(tables, weigh=lambda _: weights)
            storage.write(target, new_schema, settings.copied(version), old, change)


def _adopting(target: Database, rows: Sql, levels: Sequence[str]) -> tuple[Database, Sql]:
    """A server would get the struct of a hierarchy's label as text, so each level is sent apart."""
    names = target.local.column_types(rows)
    if not (levels and "label" in names):
        return target.adopting(target.local, rows)
    columns = {name: syntax.name(name) for name in names}
    apart = {f"level_{i}": syntax.name("label", level) for i, level in enumerate(levels)}
    flat = statements.select(syntax.aliased(columns | apart), rows)
    reader, adopted = target.adopting(target.local, flat)
    label = syntax.struct(dict(zip(levels, map(Sql, apart), strict=True)))
    return reader, statements.select(syntax.aliased(columns | {"label": label}), adopted)


def _export(database: Database, table: Sql, path: Path) -> Sql:
    """Write a table to a file, and give the query that reads it back with the same types."""
    if not database.traits.is_local:
        fetched = database.snapshot(statements.select_all(table))
        database, table = database.local.reading(fetched), PYTHON_OBJECT
    types = database.column_types(table)
    # Labels and ids travel as text, because Parquet lacks some of the types that they can have.
    travelling = types | {column: "VARCHAR" for column in ("label", "doc") if column in types}
    rows = statements.cast(table, travelling)
    database.run([statements.copy_to_file(rows, str(path), files.WRITERS[path.suffix])])
    return statements.cast(files.reader(glob.escape(str(path))), types)
