"""Where a model lives, and the objects that it consists of."""

import re
from dataclasses import dataclass, field, replace

from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.syntax import Sql

# What a model has learned. Everything else is derived from these after each change.
COUNT_TABLES = ("observed_classes", "observed_terms")
WEIGHT_TABLES = ("node_weights", "term_weights")
STORED_TABLES = ("settings", "calibration", "trials", *COUNT_TABLES, *WEIGHT_TABLES)
# Stored as well by a model that is trained with id=.
KEPT_TABLES = ("kept_documents", "kept_terms")

CLASS_TABLES = ("vocabulary", "leaves", "routes", "nodes")
# Only DuckDB stores the last two.
DERIVED_TABLES = (*CLASS_TABLES, "arrays", "dense_weights")
# Only format 1 has this view. A change to such a model drops it.
OLD_VIEW = "node_terms"
VIEWS = ("classes", "term_counts", "likelihoods", "top_terms", OLD_VIEW)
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
    "explain_table",
    "evaluate",
    "confusion",
    "segments",
    "drift",
)
# The files of sql/ that several of those need, each stored once as a macro of its own.
SHARED_MACROS = {
    "engine/check_model": "sqlnb_check",
    "score/model_odds": "sqlnb_odds",
    "score/decisions": "sqlnb_decisions",
    "score/fast/text_scores": "sqlnb_dense_scores",
    "score/fast/decisions": "sqlnb_dense_decisions",
    "score/contributions": "sqlnb_contributions",
    "score/text_decisions": "sqlnb_text_decisions",
    "score/term_decisions": "sqlnb_term_decisions",
    "score/text_probabilities": "sqlnb_text_probabilities",
    "engine/row/lookup": "sqlnb_lookup",
    "engine/macros/checked": "sqlnb_documents",
    "engine/macros/predictions": "sqlnb_predictions",
    "engine/macros/evaluation": "sqlnb_evaluation",
}


# The macro that marks a schema whose model was dropped, and which stays for the user's objects.
VACATED = "sqlnb_was_here"
# The start of the name of a table that belongs to one state of a model.
VERSIONED = re.compile(r"^sqlnb_([0-9a-f]{12})_")


def stored_tables(*, has_ids: bool) -> tuple[str, ...]:
    return (*STORED_TABLES, *KEPT_TABLES) if has_ids else STORED_TABLES


@dataclass(frozen=True)
class Schema:
    # A standalone script leaves this empty, and so builds the model wherever it is run.
    catalog: str
    name: str
    engine: str = syntax.DIALECT
    # Where each change to a model makes new tables, this is in their names.
    state: str = field(default="", compare=False)

    @property
    def sql(self) -> Sql:
        return syntax.name(*self._parts)

    def member(self, name: str) -> Sql:
        return syntax.name(*self._parts, self.member_name(name))

    def member_name(self, name: str) -> str:
        return f"sqlnb_{self.state}_{name}" if self.state else name

    def relative_member(self, name: str) -> Sql:
        """For stored SQL, which must work whatever its file is renamed or attached as."""
        return syntax.name(self.name, self.member_name(name))

    def at(self, model_id: str) -> "Schema":
        """The tables of one state of the model, or with no id its public ones."""
        return replace(self, state=model_id[:12])

    def call(self, macro: str, *arguments: object, **named: object) -> Sql:
        return syntax.call(self.member(macro), *arguments, **named, catalog=self.catalog or None)

    @property
    def _parts(self) -> tuple[str, ...]:
        """Only DuckDB has several databases on one connection."""
        is_qualified = self.catalog and self.engine == syntax.DIALECT
        return (self.catalog, self.name) if is_qualified else (self.name,)


class Scratch(Schema):
    """A model that lives for a moment, as temporary objects whose names start with its own."""

    def member(self, name: str) -> Sql:
        return syntax.temporary_name(self.member_name(name))

    def member_name(self, name: str) -> str:
        return f"{self.name}_{name}"

    def relative_member(self, name: str) -> Sql:
        return self.member(name)
