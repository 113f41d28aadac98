"""What `by` splits a source's rows by: one of its columns, or an expression in the engine's SQL."""

from dataclasses import dataclass

from sqlnb.data.readers.raw import folded
from sqlnb.data.sources import Source
from sqlnb.engines.database import Database, Relation
from sqlnb.errors import DatabaseError, OptionError, arg, quoted
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql

_COLUMN = "segment"


@dataclass(frozen=True)
class Segments:
    value: Sql
    title: str = _COLUMN

    def result(self, database: Database, rows: Sql) -> Relation:
        """Rows in the order of their first column, `segment`, under the user's name if that is free."""
        columns = database.column_types(rows)
        title = _COLUMN if self.title.lower() in columns else self.title
        named = {title if name == _COLUMN else name: syntax.name(name) for name in columns}
        found, first = (
            database.snapshot(statements.select(syntax.aliased(named), rows)),
            syntax.name(title),
        )
        # A file's numbers are text.
        as_number = f"TRY_CAST(CAST({first} AS VARCHAR) AS DOUBLE) ASC NULLS LAST, "
        return found.order(f"{as_number * (columns[_COLUMN] == 'VARCHAR')}{first} ASC NULLS LAST")


def segments_of(source: Source, by: object) -> Segments | None:
    if by is None:
        return None
    if not isinstance(by, str):
        raise OptionError(f"{arg('by')} must be one column or one SQL expression, not {by!r}.")
    if by.isidentifier() or folded(by) in map(folded, source.types):
        column = source.column(by, "by")
        return Segments(syntax.name(column), column)
    problem = (
        f"{arg('by')} is neither a column of {source.description} nor an expression for one row"
    )
    if not (expression := syntax.subquery(by, source.database.engine)):
        raise OptionError(f"{problem}: {quoted(by)}.")
    try:
        # Beside the columns, an aggregate is refused too.
        beside = syntax.series([syntax.STAR, syntax.aliased({"sqlnb_segment": expression})])
        source.database.column_types(statements.select(beside, source.sql))
    except DatabaseError as error:
        raise OptionError(f"{problem}: {str(error).splitlines()[0]}") from error
    return Segments(expression)
