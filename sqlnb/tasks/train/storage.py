"""Writes and removes the objects of a model's schema. Callers hold a transaction."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from sqlnb.engines import catalog, store_for
from sqlnb.engines.database import Database
from sqlnb.engines.staging import Staging
from sqlnb.engines.store import Change, Step
from sqlnb.errors import OptionError, SourceError, arg, listing, log, quoted
from sqlnb.pipeline import renderer_for
from sqlnb.spec.limits import MAX_BERNOULLI_WEIGHTS, MAX_CLASSES, MAX_SOLVED_CLASSES
from sqlnb.spec.options import Options
from sqlnb.spec.schema import KEPT_TABLES, Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.train import solver
from sqlnb.tasks.train.batches import Documents


def check_counts(database: Database, schema: Schema, settings: Settings, counts: Sql) -> int:
    """Refuse counts that cannot make a model, while the old one is still whole. Gives their classes."""
    query = renderer_for(schema, settings).query("store/check_counts", counts=counts)
    found, options = database.row(query), settings.options
    if not found["classes"] and settings.columns.multi_label:
        raise SourceError("The model would have no label: no document has one in its list.")
    if not found["classes"]:
        raise SourceError("The model would have no documents. To remove a model, drop it.")
    if found["classes"] > MAX_CLASSES:
        raise SourceError(
            f"The model would have {found['classes']:,} classes, and the limit is {MAX_CLASSES:,}."
        )
    check_can_solve(options, found["classes"])
    if not found["has_terms"]:
        raise SourceError(
            f"No document has a term. A word needs two characters or more, unless {arg('tokenizer')} "
            f"or {arg('pattern')} says otherwise. Check those, {arg('text')} and any {arg('stop_words')}."
        )
    if options.prunes_by_documents and not found["has_vocabulary"]:
        raise SourceError(
            f"{arg('min_df', options.min_df)} and {arg('max_df', options.max_df)} leave no term. "
            "Loosen them."
        )
    if found["weightless"] is not None:
        raise SourceError(f"Every row labelled {quoted(found['weightless'])} has the weight 0.")
    if isinstance(options.prior, Mapping):
        _check_priors(options.prior.keys() - (found["priors_used"] or []), found["without_prior"])
    if settings.columns.multi_label:
        _check_weights(options, found["classes"], found["terms"])
    return int(found["classes"])


def note_one_class(settings: Settings, classes: int) -> None:
    if classes == 1 and not settings.columns.multi_label:
        log.warning("The model has only one class, so it predicts that for every text.")


def write(
    database: Database, schema: Schema, settings: Settings, old: Settings | None, change: Change
) -> None:
    """Change the stored tables, then derive all the rest from them afresh."""
    if old and old.format_version < settings.format_version and "calibration" not in change.tables:
        calibration = catalog.read_calibration(database, schema).to_query()
        change = replace(change, tables={**change.tables, "calibration": calibration})
    store_for(schema, settings).write(database, old, change)
    if old and old.thresholds is not None and settings.thresholds is None:
        log.warning(
            "The probabilities have changed, so the model's thresholds are gone. Choose them again."
        )


def weighing(staging: Staging, settings: Settings, documents: Documents | None = None) -> Step:
    """The step that finds a model's weights. Any documents that it needs are these or the kept ones."""

    def step(draft: Schema) -> dict[str, Sql]:
        tables = vars(documents).values() if documents else map(draft.member, KEPT_TABLES)
        return {one.name: one.query for one in solver.weights(staging, draft, settings, *tables)}

    return step


def check_can_solve(options: Options, classes: int) -> None:
    if options.traits.is_solved and classes > MAX_SOLVED_CLASSES:
        raise SourceError(
            f"The model would have {classes:,} classes, and the limit of "
            f"{arg('variant', options.variant)} is {MAX_SOLVED_CLASSES}. Pass another variant."
        )


def remove(database: Database, schema: Schema, settings: Settings) -> None:
    """Drop a model, and its schema too unless the user has put something of their own there."""
    if not store_for(schema, settings).remove(database):
        log.warning(f'Schema "{schema.name}" stays, with the objects that sqlnb did not make.')


def _check_weights(options: Options, labels: int, terms: int) -> None:
    is_dense = not (options.traits.rests_share_lifts or options.traits.is_solved)
    if is_dense and labels * terms > MAX_BERNOULLI_WEIGHTS:
        raise SourceError(
            f"{arg('variant', options.variant)} needs a weight for each of {labels:,} labels and "
            f"{terms:,} terms, and the limit is {MAX_BERNOULLI_WEIGHTS:,}. Pass {arg('min_df', 2)} "
            f"or {arg('max_terms')}, or the default variant with {arg('weighting', 'binary')}."
        )


def _check_priors(unknown: Iterable[str], without_prior: list[str] | None) -> None:
    if unknown:
        raise OptionError(f"prior names {listing(sorted(unknown))}, which no document has.")
    if without_prior:
        raise OptionError(f"prior gives no probability for {listing(without_prior)}.")
