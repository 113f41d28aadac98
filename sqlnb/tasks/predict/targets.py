"""The table that predictions are written to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from dataclasses import replace as with_fields

from sqlnb.data.conversion import Casts, casts_to, read_as
from sqlnb.data.sources import Source
from sqlnb.engines.database import Database, Result
from sqlnb.errors import ExistsError, OptionError, SourceError
from sqlnb.spec.options import switch
from sqlnb.spec.schema import TABLES, VERSIONED, Schema
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.predict.prediction import Query


@dataclass(frozen=True)
class Target:
    database: Database
    parts: Sequence[str]
    replace: bool = False
    is_appended_to: bool = False

    @property
    def sql(self) -> Sql:
        return syntax.name(*self.parts)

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
            columns=syntax.series(map(syntax.name, source.types)),
            is_appended_to=self.is_appended_to,
            id=syntax.name(id_column),
            new_id=read_as(source, id_column, self._casts(source, id_column)),
        )

    def _casts(self, source: Source, id_column: str) -> Casts:
        if not self.is_appended_to:
            return {}
        types = self.database.column_types(self.sql)
        table = Source(self.database, self.sql, "the table of predictions", types)
        return casts_to(source, {id_column: types[table.column(id_column, "id")]})

    def write(
        self, source: Source, schema: Schema, predictions: Callable[[Source], Query]
    ) -> Result:
        database = self.database
        with database.transaction():
            parts = (
                predictions(with_fields(source, sql=rows, row_count=count))()
                for rows, count in database.batches(source, schema, self.sql)
            )
            first = next(parts)
            with database.indivisible():
                if self.is_appended_to:
                    self._insert(first)
                elif self.replace:
                    database.replace_table(self.parts, first)
                else:
                    database.run([statements.create_table(self.sql, first)])
                for rows in parts:
                    self._insert(rows)
        return database.lazy(lambda: statements.select_all(self.sql))

    def _insert(self, rows: Sql) -> None:
        self.database.run([statements.insert(self.sql, self.database.column_types(rows), rows)])


def open_target(
    database: Database, into: str | None, id: str | None, *, replace: bool, append: bool
) -> Target | None:
    if into is None and (replace or append):
        raise OptionError("replace= and append= are about the table named by into=.")
    if id is not None and not append:
        raise OptionError("id= picks the rows to add to a table. Pass into= and append=True.")
    if into is None:
        return None
    parts = syntax.name_parts(into, database.engine) if isinstance(into, str) else None
    if not parts:
        raise OptionError(f"into= must be the name of a table as written in SQL, not {into!r}.")
    if switch("replace", replace) & switch("append", append):
        raise OptionError("Pass replace=True or append=True, not both.")
    if not (found := database.find_table(parts)):
        return Target(database, parts)
    home, name = Schema(found["catalog"], found["schema"], database.engine), found["name"]
    if VERSIONED.sub("", name) in TABLES and database.is_model(home):
        raise ExistsError(f'Table "{into}" is part of a model. Choose another name.')
    if not (replace or append):
        raise ExistsError(f'Table "{into}" exists. Pass replace=True or append=True.')
    return Target(
        database, [*filter(None, (home.catalog, home.name)), name], replace, is_appended_to=append
    )
