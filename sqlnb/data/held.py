"""Results of any size that outlive the tables that they were read from."""

from sqlnb.data import files
from sqlnb.engines.database import Database, Relation
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql

# Up to so many rows are quicker to hold in Python.
MOST_ROWS_IN_MEMORY = 1000
_MAY_USE_FILES = Sql(
    "SELECT current_setting('enable_external_access') "
    "AND current_setting('python_enable_replacements') "
    "AND current_setting('disabled_filesystems') = ''"
)
# Parquet would round these.
_STORED_AS_TEXT = ("HUGEINT", "UHUGEINT")


def held(database: Database, rows: Sql, count: int) -> Relation:
    """`Database.snapshot` for `count` rows. DuckDB keeps many in a temporary file, if it may."""
    is_many = count > MOST_ROWS_IN_MEMORY
    if not (is_many and database.traits.is_local and database.value(_MAY_USE_FILES)):
        return database.snapshot(rows)
    types, scratch = database.column_types(rows), files.ScratchFile()
    stored = {name: "VARCHAR" if to in _STORED_AS_TEXT else to for name, to in types.items()}
    options = "FORMAT parquet, ROW_GROUP_SIZE 2048, USE_TMP_FILE false"
    database.run([statements.copy_to_file(statements.cast(rows, stored), scratch.path, options)])
    read = statements.cast(syntax.call("read_parquet", scratch.path), types)
    holder, kept = database.local.holding(read, len(types), scratch)
    relation: Relation = holder.lazy(lambda: kept)
    return relation
