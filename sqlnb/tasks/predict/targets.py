"""The table that predictions are written to."""

from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from dataclasses import dataclass
from dataclasses import replace as with_fields
from functools import cache, partial

from sqlnb.data.conversion import Casts, casts_to, read_as
from sqlnb.data.sources import Source
from sqlnb.display.wording import counted
from sqlnb.engines.database import Database, Result
from sqlnb.engines.staging import Staging, staged
from sqlnb.errors import (
    DatabaseError,
    ExistsError,
    OptionError,
    SourceError,
    arg,
    listing,
    log,
    quoted,
)
from sqlnb.spec.checks import switch
from sqlnb.spec.schema import TABLES, VERSIONED, Schema
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.predict.outlet import Outlet, Reader
from sqlnb.tasks.predict.prediction import Query


@dataclass(frozen=True)
class Target:
    database: Database
    parts: Sequence[str]
    # Either means that the table exists.
    replace: bool = False
    is_appended_to: bool = False
    # Whether to say how many rows were added.
    is_reported: bool = False

    @property
    def sql(self) -> Sql:
        return syntax.name(*self.parts)

    def new_rows(self, source: Source, id_column: str | None) -> Sql:
        """The rows of a source that are still to be written."""
        if id_column is None:
            return source.sql
        if source.has_row(Sql(f"{syntax.name(id_column)} IS NULL")):
            raise SourceError(f'Column "{id_column}" identifies rows, but it holds a NULL.')
        columns = {column: syntax.name(column) for column in source.types}
        if source.types[id_column] in ("FLOAT", "DOUBLE"):
            # Among ids that are text 7.0 is "7", and a later call must find it as that.
            columns[id_column] = Sql("sqlnb_id")
        return Renderer().query(
            "score/new_rows",
            source=source.sql,
            target=self.sql,
            columns=syntax.aliased(columns),
            is_appended_to=self.is_appended_to,
            id=syntax.name(id_column),
            new_id=read_as(source, id_column, self._casts(source, id_column)),
        )

    def _casts(self, source: Source, id_column: str) -> Casts:
        if not self.is_appended_to:
            return {}
        types = self.database.column_types(self.sql)
        table = Source(self.database, self.sql, self._title, types)
        stored = types[table.column(id_column, "id")]
        if stored != source.types[id_column]:
            self._check_values(source, source.sql, id_column, source.types[id_column], stored)
        return casts_to(source, {id_column: stored})

    def write(
        self, source: Source, schema: Schema, predictions: Callable[[Source], Query]
    ) -> Result:
        database, added = self.database, 0
        with (
            database.transaction(),
            # While a table is refilled, its staged rows are the only ones.
            staged(database, is_recoverable=self.replace) as staging,
            closing(database.batches(source, schema, self.sql)) as parts,
        ):
            batches = (
                predictions(with_fields(source, sql=rows, row_count=count))()
                for rows, count in parts
            )
            first = next(batches)
            # All batches have the same types, and binding a scoring query to find them is slow.
            types = cache(partial(database.column_types, first))
            is_refilled = self.replace and self._can_be_refilled(types())
            if is_refilled:
                # The rows may be read from this very table.
                held = staging.table(first)
                _, first = self._fitted(staging, held, database.column_types(held), source)
            elif self.is_appended_to:
                columns, first = self._fitted(staging, first, types(), source)
            with database.indivisible():
                if is_refilled:
                    database.refill_table(self.parts, first)
                elif self.is_appended_to:
                    added = database.insert(self.sql, columns, first)
                elif self.replace:
                    database.replace_table(self.parts, first)
                else:
                    database.run([statements.create_table(self.sql, first)])
                    added = database.count(self.sql) if self.is_reported else 0
                for rows in batches:
                    with staged(database) as of_batch:
                        columns, fitted = self._fitted(of_batch, rows, types(), source)
                        added += database.insert(self.sql, columns, fitted)
        if self.is_reported:
            log.info(f"Added {counted(added, 'row')} to {self._title}.")
        return database.lazy(lambda: statements.select_all(self.sql))

    @property
    def _title(self) -> str:
        return f"table {quoted(self.parts[-1])}"

    def _can_be_refilled(self, new: dict[str, str]) -> bool:
        """Whether the table stays. If not, it is sure that nothing but its rows is lost with it."""
        old = self.database.column_types(self.sql)
        if list(new.items()) == list(old.items()):
            return True
        if not (attached := self.database.attached_to(self.parts)):
            return False
        if missing := [column for column in new if not _match(column, old)]:
            raise ExistsError(
                f"There is no column {listing(missing)} in {self._title}, and to make it anew would "
                f"lose what it has: {', '.join(attached)}. Add the columns, drop the table "
                "yourself, or choose another name."
            )
        return True

    def _fitted(
        self, staging: Staging, rows: Sql, new: dict[str, str], source: Source
    ) -> tuple[list[str], Sql]:
        """The table's names for the columns, and the rows in its types, if no value changes."""
        old = self.database.column_types(self.sql)
        if missing := [column for column in new if not _match(column, old)]:
            raise SourceError(
                f"There is no column {listing(missing)} in {self._title}. Add the columns, or "
                "choose another table."
            )
        names = {column: _match(column, old) for column in new}
        columns = {names[column]: syntax.name(column) for column in new}
        if differing := [column for column in new if new[column] != old[names[column]]]:
            rows = staging.table(rows)
        for column in differing:
            to = old[names[column]]
            is_estimate = column not in source.types and column.endswith(("probability", "margin"))
            if not (is_estimate and to.startswith(("FLOAT", "DECIMAL", "NUMERIC"))):
                self._check_values(source, rows, column, new[column], to)
            columns[names[column]] = syntax.cast(syntax.name(column), to)
        return list(columns), statements.select(syntax.aliased(columns), rows)

    def _check_values(self, source: Source, rows: Sql, column: str, own: str, to: str) -> None:
        """Refuse a column with a value that would not come back the same from another type."""
        value = syntax.name(column)
        back = f"TRY_CAST(TRY_CAST({value} AS {to}) AS {own})"
        changed = statements.where(rows, Sql(f"{back} IS DISTINCT FROM {value} LIMIT 1"))
        own, to = map(self.database.type_title, (own, to))
        remedy = "cast it in the source" if column in source.types else "choose another table"
        advice = f"Change its type there to {own}, or {remedy}."
        try:
            found = self.database.rows(statements.select(syntax.cast(value, "VARCHAR"), changed))
        except DatabaseError as error:
            raise SourceError(
                f"Column {quoted(column)} does not fit the type {to} that it has in {self._title}: "
                f"{str(error).rstrip('.')}. {advice}"
            ) from error
        for row in found:
            raise SourceError(
                f"Column {quoted(column)} holds {listing(row.values())}, which does not fit the type "
                f"{to} that it has in {self._title}. {advice}"
            )


def _match(column: str, columns: Collection[str]) -> str:
    """A column's name as a table spells it, or nothing if the table lacks it."""
    alike = (other for other in columns if syntax.fold(other) == syntax.fold(column))
    return column if column in columns else next(alike, "")


def open_target(
    database: Database, into: str | Reader | None, id: str | None, *, replace: bool, append: bool
) -> Target | Outlet | None:
    replacing, appending = arg("replace", True), arg("append", True)
    if (into is None or callable(into)) and (replace or append):
        raise OptionError(
            f"{arg('replace')} and {arg('append')} are about the table named by {arg('into')}."
        )
    if id is not None and not append:
        raise OptionError(
            f"{arg('id')} picks the rows to add to a table. Pass {arg('into')} and {appending}."
        )
    if into is None:
        return None
    if callable(into):
        return Outlet(database, into)
    parts = syntax.name_parts(into, database.engine) if isinstance(into, str) else None
    if not parts:
        raise OptionError(
            f"{arg('into')} must be the name of a table as written in SQL, not {into!r}."
        )
    if switch("replace", replace) & switch("append", append):
        raise OptionError(f"Pass {replacing} or {appending}, not both.")
    if not (found := database.find_table(parts)):
        return Target(database, parts, is_reported=append)
    home, name = Schema(found["catalog"], found["schema"], database.engine), found["name"]
    if VERSIONED.sub("", name) in TABLES and database.is_model(home):
        raise ExistsError(f'Table "{into}" is part of a model. Choose another name.')
    if not (replace or append):
        raise ExistsError(f'Table "{into}" exists. Pass {replacing} or {appending}.')
    if replace and not found["is_table"]:
        raise ExistsError(f'"{into}" is not a table, so it is left alone. Choose another name.')
    return Target(
        database,
        [*filter(None, (home.catalog, home.name)), name],
        replace,
        is_appended_to=append,
        is_reported=append,
    )
