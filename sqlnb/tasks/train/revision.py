"""Changes a model in place, to what a fresh fit on the resulting rows would give."""

from dataclasses import replace
from typing import Any

from sqlnb.data.conversion import id_casts, label_casts, read_as
from sqlnb.data.sources import Source
from sqlnb.engines import catalog
from sqlnb.engines.database import Database
from sqlnb.engines.staging import Staging, staged_transaction
from sqlnb.engines.store import Amended, Change, Tables
from sqlnb.errors import ModelError, SourceError, arg, listing, log
from sqlnb.pipeline import renderer_for, weigh
from sqlnb.spec.schema import KEPT_TABLES, Schema
from sqlnb.spec.settings import Columns, Settings, calibration_kind
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.train import storage, training
from sqlnb.tasks.train.batches import Batch, Documents, note_read, read_batch
from sqlnb.tasks.train.labels import note_lookalikes


def _needs_id(schema: Schema, problem: str) -> ModelError:
    return ModelError(
        f'Model "{schema.name}" {problem}. Train it again on text with {arg("id")}, so that it '
        "keeps the terms of each document."
    )


def update(source: Source, schema: Schema, columns: Columns) -> None:
    """Learn from more rows, whose columns may be named otherwise than the model's."""
    database = source.database
    with staged_transaction(database, is_recoverable=True) as staging:
        old = catalog.writable_settings(database, schema)
        if old.options.traits.is_solved and not old.columns.id:
            raise _needs_id(schema, "cannot be updated: nbsvm weighs all its rows together")
        if old.options.is_tfidf and not old.columns.id:
            raise _needs_id(schema, "cannot be updated: new rows change the IDF of the old ones")
        renderer = renderer_for(schema, old)
        casts = label_casts(source, schema, columns)
        if columns.id:
            casts |= id_casts(source, schema, columns.id)
        batch = read_batch(staging, renderer, old, source, columns, casts)
        if old.columns.id:
            counts, changes = _replace_documents(staging, schema, old, batch)
        else:
            counts, changes = _added(renderer, batch), {}
        counts = _store(staging, schema, old.revised(skipped=batch.skipped), old, counts, changes)
        note_lookalikes(database, old, counts)
    note_read(batch)


def forget(source: Source, schema: Schema, id_column: str) -> None:
    database = source.database
    with staged_transaction(database, is_recoverable=True) as staging:
        old = catalog.writable_settings(database, schema)
        renderer = renderer_for(schema, old)
        doc = read_as(source, id_column, id_casts(source, schema, id_column))
        ids = staging.table(statements.select(syntax.aliased({"doc": doc}), source.sql))
        if unknown := database.row(renderer.query("store/find_ids", documents=ids))["unknown"]:
            raise SourceError(
                f'Model "{schema.name}" has no document with the id {listing(unknown)}, '
                "so nothing was forgotten."
            )
        rest = _without(renderer, schema, ids)
        labels = staging.table(rest.labels)
        changes = _kept(labels, rest.terms, renderer.script("store/delete", documents=ids))
        counts = renderer.query("count/counts", documents=labels, doc_terms=rest.terms)
        _store(staging, schema, old.revised(), old, counts, changes)


def reweigh(database: Database, schema: Schema, options: dict[str, Any]) -> None:
    with staged_transaction(database) as staging:
        old = catalog.writable_settings(database, schema)
        if old.options.traits.is_solved:
            raise ModelError(
                f'Model "{schema.name}" cannot be reweighed: the weights of nbsvm do not follow from '
                f"its counts. Train it again, with another {arg('variant')} if you need to reweigh."
            )
        settings = old.recalibrated(options=replace(old.options, **options))
        if settings.options == old.options:
            log.info("The model has those options already, so it stays as it is.")
            return
        training.check_request(database, settings.columns, settings.options)
        counts = renderer_for(schema, settings).query("store/counts")
        storage.check_counts(database, schema, settings, counts)
        if catalog.read_calibration(database, schema).is_calibrated:
            log.warning("The scores have changed, so the model is no longer calibrated.")
        change = Change(
            {"calibration": calibration_kind(old.columns)().to_query()},
            storage.weighing(staging, settings),
        )
        storage.write(database, schema, settings, old, change)


def id_column(schema: Schema, settings: Settings) -> str:
    if not settings.columns.id:
        raise _needs_id(schema, "cannot forget: it has only totals")
    return settings.columns.id


def _replace_documents(
    staging: Staging, schema: Schema, settings: Settings, batch: Batch
) -> tuple[Sql, Tables]:
    """The counts once a batch has replaced the kept documents with its ids, and the changes."""
    assert batch.documents
    assert batch.ids
    renderer = renderer_for(schema, settings)
    held = staging.database.row(renderer.query("store/find_ids", documents=batch.ids))["held"]
    unusable = statements.where(batch.ids, Sql("label IS NULL"))
    if lost := staging.database.row(renderer.query("store/find_ids", documents=unusable))["held"]:
        log.warning(f"Removing {lost:,} documents whose new rows have no label or no text.")
    rest = _without(renderer, schema, batch.ids)
    labels = staging.table(statements.union_all([rest.labels, batch.documents.labels]))
    terms = statements.union_all([rest.terms, batch.documents.terms])
    edits = [
        *(renderer.script("store/delete", documents=batch.ids) if held else []),
        statements.insert(
            schema.member("kept_terms"), ["doc", "term", "count"], batch.documents.terms
        ),
    ]
    if not (held or settings.options.is_tfidf):
        return _added(renderer, batch), _kept(labels, terms, edits)
    # Counting again is exact, where subtracting weighted counts would leave rounding behind.
    counts = renderer.query("count/counts", documents=labels, doc_terms=terms)
    return counts, _kept(labels, terms, edits)


def _added(renderer: Renderer, batch: Batch) -> Sql:
    return renderer.query("count/add", counts=renderer.query("store/counts"), batch=batch.counts)


def _without(renderer: Renderer, schema: Schema, ids: Sql) -> Documents:
    kept = map(schema.member, KEPT_TABLES)
    return Documents(
        *(renderer.query("store/without", kept=table, documents=ids) for table in kept)
    )


def _kept(labels: Sql, terms: Sql, edits: list[Sql]) -> Tables:
    """The labels are written anew because new ones can widen their type, as they do an ENUM."""
    return {"kept_documents": statements.select_all(labels), "kept_terms": Amended(terms, edits)}


def _store(
    staging: Staging, schema: Schema, settings: Settings, old: Settings, counts: Sql, kept: Tables
) -> Sql:
    """Gives the table in which the counts were staged."""
    counts = staging.table(counts)
    tables, database = weigh.count_tables(counts), staging.database
    storage.note_one_class(settings, storage.check_counts(database, schema, settings, counts))
    classes = (tables["observed_classes"], schema.member("observed_classes"))
    if old.baseline and _labels(database, classes[0]) != _labels(database, classes[1]):
        settings = replace(settings, baseline=None)
        log.warning("The labels have changed, so drift has no baseline. Calibrate the model again.")
    change = Change({**kept, **tables}, storage.weighing(staging, settings))
    storage.write(database, schema, settings, old, change)
    if old.thresholds is not None:
        log.warning(
            "The thresholds stay as they were chosen before this change, so a new label is never "
            "assigned. Choose them again to be sure of their precision."
        )
    return counts


def _labels(database: Database, classes: Sql) -> set[str]:
    query = statements.select(Sql("CAST(label AS VARCHAR) AS label"), classes)
    return {row["label"] for row in database.rows(query)}
