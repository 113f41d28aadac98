"""Labelled rows in temporary tables, and whether a model has learned them."""

from dataclasses import dataclass, replace

from sqlnb.data.conversion import Casts
from sqlnb.data.sources import Source
from sqlnb.engines.database import Database
from sqlnb.engines.staging import Staging
from sqlnb.errors import SourceError
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.train.batches import check_rows, in_parts, select_examples

# New rows repeat some old ones by chance. Past this share they are not new rows.
_MOST_SEEN = 1 / 3
# A sample has about this size at most, but this many texts however long they are.
MAX_BYTES, MAX_DOCUMENTS, _FEWEST_TEXTS = 12_000_000, 100_000, 1200
# It has its full size from this much memory, and shrinks with less.
_AMPLE_MEMORY = 1_500_000_000


@dataclass(frozen=True)
class Corpus:
    """All the rows, the usable ones, and those ones' terms."""

    examples: Sql
    documents: Sql
    doc_terms: Sql

    def part(self, documents: Sql) -> "Corpus":
        terms = statements.where(
            self.doc_terms, Sql(f"doc IN {statements.select(Sql('doc'), documents)}")
        )
        return Corpus(self.examples, documents, terms)

    def sample(self, texts: int) -> "Corpus":
        return self.part(
            Renderer().query("assess/held_out/sample", documents=self.documents, size=texts)
        )

    def stored(self, staging: Staging) -> "Corpus":
        return Corpus(self.examples, staging.table(self.documents), staging.table(self.doc_terms))

    def originals(self) -> "Corpus":
        """Each text once, as documents to score."""
        columns = Sql("doc, text, CAST(NULL AS INTEGER) AS actual")
        firsts = statements.where(self.documents, Sql("doc = original"))
        return self.part(statements.select(columns, firsts))

    def counts(self, renderer: Renderer) -> Sql:
        return renderer.query("count/counts", documents=self.documents, doc_terms=self.doc_terms)

    def scores(self, renderer: Renderer) -> Sql:
        """The log scores of each text, under the renderer's model."""
        texts = self.originals()
        return renderer.query(
            "score/log_scores", documents=texts.documents, doc_terms=texts.doc_terms
        )


def room(database: Database) -> float:
    """The share of their full size that samples have."""
    return min(1, database.memory_limit() / _AMPLE_MEMORY)


def sample_share(renderer: Renderer, settings: Settings, source: Source, columns: Columns) -> float:
    examples = select_examples(renderer, settings, source, columns, {}, numbered=False)
    size = source.database.row(renderer.query("assess/held_out/size", examples=examples))
    excess = max(size["bytes"] / MAX_BYTES, size["documents"] / MAX_DOCUMENTS)
    share = 1 / max(1, excess / room(source.database))
    return float(max(share, _FEWEST_TEXTS / max(size["texts"], 1)))


def read_corpus(
    staging: Staging,
    renderer: Renderer,
    settings: Settings,
    source: Source,
    columns: Columns,
    casts: Casts,
    *,
    share: float = 1,
    **extra: Sql,
) -> Corpus:
    """Stage a source, or that share of its texts."""
    unkeyed = replace(columns, id=None)
    rows = select_examples(renderer, settings, source, unkeyed, casts, numbered=True, **extra)
    examples = staging.table(
        renderer.query("assess/held_out/examples", examples=rows, is_sampled=share < 1, share=share)
    )
    check_rows(staging, renderer, renderer.query("count/class_counts", documents=examples), columns)
    documents = statements.select(
        Sql("doc, original, text_hash, label, weight, text"),
        statements.where(examples, Sql("is_usable")),
    )
    if staging.database.value(statements.select(Sql("count(DISTINCT text_hash)"), documents)) < 2:
        raise SourceError(
            f"It takes two different labelled texts or more, and {source.description} has fewer."
        )
    return tokenized(staging, renderer, examples, documents)


def tokenized(staging: Staging, renderer: Renderer, examples: Sql, documents: Sql) -> Corpus:
    doc_terms = renderer.table_function("count/doc_terms")
    if renderer.options["char_ngrams"]:
        return Corpus(examples, documents, in_parts(staging, documents, doc_terms))
    return Corpus(examples, documents, staging.table(doc_terms(documents)))


@dataclass(frozen=True)
class Overlap:
    """How the counts of a corpus compare with a model's: the row of held_out/compare.sql."""

    is_within: bool
    covers: bool
    matched: float

    @classmethod
    def of(cls, staging: Staging, renderer: Renderer, corpus: Corpus) -> "Overlap":
        query = renderer.query("assess/held_out/compare", counts=corpus.counts(renderer))
        return cls(**staging.database.row(query))

    def is_large(self, seen_share: float) -> bool:
        """Whether the rows are no new ones, given how many of them the model has evidently seen."""
        return self.covers or max(self.matched, seen_share) > _MOST_SEEN


def unseen(staging: Staging, renderer: Renderer, corpus: Corpus) -> Corpus:
    """The documents that the model has not evidently seen."""
    query = renderer.query(
        "assess/held_out/unseen", documents=corpus.documents, doc_terms=corpus.doc_terms
    )
    return corpus.part(staging.table(query))
