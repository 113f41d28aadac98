"""Makes a new model from labelled rows."""

from dataclasses import replace as with_fields

from sqlnb import catalog, labels, statements, storage, syntax
from sqlnb.batches import note_read, read_batch
from sqlnb.database import Database
from sqlnb.errors import DatabaseError, OptionError, SourceError, listing
from sqlnb.options import Options
from sqlnb.plans.context import renderer_for
from sqlnb.schema import KEPT_TABLES, Schema
from sqlnb.settings import Calibration, Columns, Settings
from sqlnb.sources import Source
from sqlnb.staging import staged_transaction
from sqlnb.syntax import Sql


def train(
    source: Source, schema: Schema, columns: Columns, options: Options, *, replace: bool
) -> None:
    database = source.database
    check_request(database, columns, options)
    settings = Settings(options=options, columns=columns, source=source.description)
    renderer = renderer_for(schema, settings)
    with staged_transaction(database) as staging:
        old = catalog.claim(database, schema, replace=replace)
        # An ENUM of ids would have no room for those of an update.
        casts = {columns.id: "VARCHAR"} if columns.id and "ENUM" in source.types[columns.id] else {}
        batch = read_batch(staging, renderer, settings, source, columns, casts)
        if not batch.used:
            fault = "no row with both a label and a text" if batch.skipped else "no rows"
            raise SourceError(f"There is nothing to train on: {source.description} has {fault}.")
        counts = staging.table(batch.counts) if batch.documents else batch.counts
        labels.check_are_classes(database, statements.where(counts, Sql("term IS NULL")), columns)
        storage.check_counts(database, schema, settings, counts)
        changes = [
            *storage.drop_kept(schema, old),
            *renderer.script("store/counts", counts=counts),
            *renderer.script("store/trials", trials=[]),
            storage.set_calibration(schema, Calibration()),
        ]
        if columns.id and batch.documents:
            kept = zip(KEPT_TABLES, (batch.documents.labels, batch.documents.terms), strict=True)
            changes += [statements.create_table(schema.member(name), rows) for name, rows in kept]
        storage.write(database, schema, with_fields(settings, skipped=batch.skipped), changes)
        labels.note_lookalikes(database, schema)
    note_read(batch)


def check_request(database: Database, columns: Columns, options: Options) -> None:
    """Refuse what is wrong whatever the rows hold."""
    _check_pattern(database, options.pattern)
    if options.norm and columns.is_hierarchy:
        raise OptionError(
            "norm=True cannot go with a hierarchy: it makes all siblings about equally probable, "
            "so the class with the fewest siblings would always win."
        )
    if both := sorted(set(columns.label) & set(columns.text)):
        raise OptionError(f"{listing(both)} cannot be both the text and the label.")
    if "label" in (level.lower() for level in columns.label[:-1]):
        raise OptionError(
            'Only the last level of a hierarchy can be a column called "label", because '
            "predicted_label is the last level's prediction. Rename the column."
        )


def _check_pattern(database: Database, pattern: str | None) -> None:
    if pattern is None:
        return
    try:
        with database.aside() as aside:
            aside.run([statements.select(syntax.call("regexp_matches", "", pattern))])
    except DatabaseError as error:
        raise OptionError(f"pattern is not a regular expression in RE2 syntax: {error}") from error
