"""A function that predictions are handed to, such as one that writes them to a file."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from dataclasses import replace as with_fields

from sqlnb.data.sources import Source
from sqlnb.engines.database import Database, Result
from sqlnb.engines.staging import staged_transaction
from sqlnb.spec.schema import Schema
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.predict.prediction import Query

Reader = Callable[[Result], object]


@dataclass(frozen=True)
class Outlet:
    """One query can score a large source only by streaming, which takes a small model. So the
    source is scored in batches, and then read again beside the added columns, which alone are held."""

    database: Database
    read: Reader

    def new_rows(self, source: Source, id_column: str | None) -> Sql:
        return source.sql

    def write(
        self, source: Source, schema: Schema, predictions: Callable[[Source], Query]
    ) -> Result:
        database = self.database
        texts = (syntax.cast(syntax.name(column), "VARCHAR") for column in source.types)
        digest = syntax.call("hash", *texts)

        def added(rows: Sql, count: int | None) -> Sql:
            predicted = predictions(with_fields(source, sql=rows, row_count=count))()
            new = [name for name in database.column_types(predicted) if name not in source.types]
            columns = {name: syntax.name(name) for name in new} | {"sqlnb_digest": digest}
            return statements.select(syntax.aliased(columns), predicted)

        with (
            staged_transaction(database) as staging,
            closing(database.batches(source, schema, Sql(""))) as batches,
        ):
            first = next(batches)
            # For a source in batches this stays unread, so it need not stream.
            whole = database.lazy(predictions(with_fields(source, row_count=first[1])))
            if first[0] == source.sql:
                self.read(whole)
                return whole
            held = staging.table(added(*first))
            for batch in batches:
                database.insert(held, database.column_types(held), added(*batch))
            changed = f"Cannot read {source.description}: it changed while it was read."
            given = {"source": source.sql, "added": held, "digest": digest, "changed": changed}
            self.read(database.lazy(lambda: Renderer().query("engine/rejoined", **given)))
        return whole
