"""Where a model lives, and the objects that it consists of."""

from dataclasses import dataclass

from sqlnb import syntax
from sqlnb.syntax import Sql

# What a model has learned. Everything else is derived from these, by storage.write.
COUNT_TABLES = ("observed_classes", "observed_terms")
STORED_TABLES = ("settings", "calibration", "trials", *COUNT_TABLES)
# Stored as well by a model that is trained with id=.
KEPT_TABLES = ("kept_documents", "kept_terms")

DERIVED_TABLES = (
    "vocabulary",
    "leaves",
    "routes",
    "nodes",
    "node_weights",
    "term_weights",
    "arrays",
    "dense_weights",
)
VIEWS = ("classes", "term_counts", "node_terms", "likelihoods", "top_terms")
TABLES = (*STORED_TABLES, *KEPT_TABLES, *DERIVED_TABLES, *VIEWS)
SCALAR_MACROS = ("tokenize", "predict", "probability")
TABLE_MACROS = (
    "doc_terms",
    "scores",
    "explain",
    "predict_table",
    "predict_stream",
    "predict_counts",
    "scores_table",
    "evaluate",
    "confusion",
)


@dataclass(frozen=True)
class Schema:
    catalog: str
    name: str

    @property
    def sql(self) -> Sql:
        return syntax.name(self.catalog, self.name)

    def member(self, name: str) -> Sql:
        return syntax.name(self.catalog, self.name, name)

    def relative_member(self, name: str) -> Sql:
        """For stored SQL, which must work whatever its file is renamed or attached as."""
        return syntax.name(self.name, name)

    def call(self, macro: str, *arguments: object, **named: object) -> Sql:
        return syntax.call(self.member(macro), *arguments, **named, catalog=self.catalog)


class Scratch(Schema):
    """A model that lives for a moment, as temporary objects whose names start with its own."""

    def member(self, name: str) -> Sql:
        return syntax.name("temp", "main", f"{self.name}_{name}")

    def relative_member(self, name: str) -> Sql:
        return self.member(name)
