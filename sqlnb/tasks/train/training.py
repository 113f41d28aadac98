"""Makes a new model from labelled rows."""

from collections.abc import Mapping
from dataclasses import replace as with_fields

from sqlnb.data.sources import Source
from sqlnb.engines import catalog
from sqlnb.engines.database import Database
from sqlnb.engines.staging import staged_transaction
from sqlnb.engines.store import Change, Conclusion
from sqlnb.engines.traits import Feature, Traits
from sqlnb.errors import OptionError, SourceError, arg, listing, log
from sqlnb.pipeline import renderer_for, weigh
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns, Settings, calibration_kind, trials_table
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.train import labels, storage
from sqlnb.tasks.train.batches import note_read, read_batch


def train(
    source: Source,
    schema: Schema,
    columns: Columns,
    options: Options,
    *,
    replace: bool,
    conclude: Conclusion | None = None,
) -> None:
    database = source.database
    check_request(database, columns, options)
    settings = Settings(options=options, columns=columns, source=source.description)
    renderer = renderer_for(schema, settings)
    with staged_transaction(database, is_recoverable=True) as staging:
        old = catalog.claim(database, schema, replace=replace)
        if options.traits.is_solved:
            classes_to_solve(source, settings)
        # An ENUM of ids would have no room for those of an update.
        casts = {columns.id: "VARCHAR"} if columns.id and "ENUM" in source.types[columns.id] else {}
        batch = read_batch(staging, renderer, settings, source, columns, casts)
        if not batch.used:
            fault = "no row with both a label and a text" if batch.skipped else "no rows"
            raise SourceError(f"There is nothing to train on: {source.description} has {fault}.")
        counts = staging.table(batch.counts) if batch.documents else batch.counts
        labels.check_are_classes(database, statements.where(counts, Sql("term IS NULL")), columns)
        storage.note_one_class(settings, storage.check_counts(database, schema, settings, counts))
        tables = first_tables(counts, columns) | (batch.kept_tables() if columns.id else {})
        settings = with_fields(settings, skipped=batch.skipped)
        change = Change(tables, storage.weighing(staging, settings, batch.documents), conclude)
        storage.write(database, schema, settings, old, change)
        labels.note_lookalikes(database, settings, counts)
    note_read(batch)
    if options.stop_words == "english":
        log.warning(
            f'{arg("stop_words", "english")} drops negations such as "not" and "never", so "not good" '
            'reads as "good". If that matters, leave it out or pass your own list.'
        )


def first_tables(counts: Sql, columns: Columns) -> dict[str, Sql]:
    untuned = {"calibration": calibration_kind(columns)().to_query(), "trials": trials_table()}
    return weigh.count_tables(counts) | untuned


def check_engine(traits: Traits, columns: Columns) -> None:
    if columns.is_hierarchy:
        traits.require(Feature.HIERARCHIES)
    if columns.count:
        traits.require(Feature.OWN_COUNTS)


def classes_to_solve(source: Source, settings: Settings) -> int:
    """Refuse at once what cannot be solved: tokenizing can take minutes, and the labels a moment."""
    source.database.traits.require(Feature.SOLVING)
    classes = labels.count_classes(source, settings)
    storage.check_can_solve(settings.options, classes)
    return classes


def check_request(database: Database, columns: Columns, options: Options) -> None:
    """Refuse what is wrong whatever the rows hold."""
    check_engine(database.traits, columns)
    if options.pattern is not None:
        database.check_pattern(options.pattern)
    if not options.traits.can_multi_label:
        columns.refuse_multi_label(arg("variant", options.variant))
    if isinstance(options.prior, Mapping):
        columns.refuse_multi_label(f"A {arg('prior')} for each label")
    if options.norm and columns.is_hierarchy:
        raise OptionError(
            f"{arg('norm', True)} cannot go with a hierarchy: it makes all siblings about equally "
            "probable, so the class with the fewest siblings would always win."
        )
    if both := sorted(set(columns.label) & set(columns.text)):
        raise OptionError(f"{listing(both)} cannot be both the text and the label.")
    if "label" in (level.lower() for level in columns.label[:-1]):
        raise OptionError(
            'Only the last level of a hierarchy can be a column called "label", because '
            "predicted_label is the last level's prediction. Rename the column."
        )
