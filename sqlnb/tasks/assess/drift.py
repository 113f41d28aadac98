"""Whether new rows are still like those that a model learned from. It needs no labels."""

from collections.abc import Sequence

from sqlnb.data.segments import Segments
from sqlnb.data.sources import Source, text_of
from sqlnb.engines import calls, catalog
from sqlnb.engines.database import Relation
from sqlnb.engines.staging import staged_transaction
from sqlnb.errors import SourceError, log
from sqlnb.spec.schema import Schema


def drift(source: Source, schema: Schema, text: Sequence[str], by: Segments | None) -> Relation:
    with staged_transaction(database := source.database) as staging:
        settings = catalog.read_settings(database, schema)
        query = calls.scoring_renderer(database, schema, settings).query
        given = {"source": source.sql, "text": text_of(text), "segment": by.value if by else 0}
        examples = staging.table(query("assess/drift/examples", **given))
        if not database.count(examples):
            raise SourceError(f"There is no row with a text in {source.description}.")
        figures = query("assess/drift/figures", examples=examples)
        if not settings.baseline:
            log.warning(
                "The model has no baseline of held-out predictions, so `drifted` goes by the terms "
                "alone. Calibrate or tune it, and its labels and expected accuracy count too."
            )
        if by:
            return by.result(database, figures)
        return database.snapshot(figures).select("* EXCLUDE (segment)")
