"""Makes a new model from labelled rows."""

from dataclasses import replace as with_fields

from sqlnb import catalog, statements, storage
from sqlnb.batches import note_skipped, read_batch
from sqlnb.errors import OptionError, SourceError, listing
from sqlnb.options import Options
from sqlnb.plans.context import renderer_for
from sqlnb.schema import KEPT_TABLES, Schema
from sqlnb.settings import Columns, Settings
from sqlnb.sources import Source
from sqlnb.staging import staged_transaction


def train(
    source: Source, schema: Schema, columns: Columns, options: Options, *, replace: bool
) -> None:
    _check_roles(columns)
    database = source.database
    settings = Settings(options=options, columns=columns, source=source.description)
    renderer = renderer_for(schema, settings)
    with staged_transaction(database) as staging:
        old = catalog.claim(database, schema, replace=replace)
        batch = read_batch(staging, renderer, settings, source, columns, casts={})
        if not batch.used:
            fault = "no row with both a label and a text" if batch.skipped else "no rows"
            raise SourceError(f"There is nothing to train on: {source.description} has {fault}.")
        counts = staging.table(batch.counts) if batch.documents else batch.counts
        storage.check_counts(database, schema, settings, counts)
        changes = [
            *storage.drop_kept(schema, old),
            *renderer.script("store/counts", counts=counts),
            *renderer.script(
                "store/calibration", temperature=1.0, length_power=0.0, is_calibrated=False
            ),
        ]
        if columns.id and batch.documents:
            kept = zip(KEPT_TABLES, (batch.documents.labels, batch.documents.terms), strict=True)
            changes += [statements.create_table(schema.member(name), rows) for name, rows in kept]
        storage.write(database, schema, with_fields(settings, skipped=batch.skipped), changes)
    note_skipped(batch.skipped, batch.used)


def _check_roles(columns: Columns) -> None:
    if both := sorted(set(columns.label) & set(columns.text)):
        raise OptionError(f"{listing(both)} cannot be both the text and the label.")
    if "label" in (level.lower() for level in columns.label[:-1]):
        raise OptionError(
            'Only the last level of a hierarchy can be a column called "label", because '
            "predicted_label is the last level's prediction. Rename the column."
        )
