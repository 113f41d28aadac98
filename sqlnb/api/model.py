"""A trained model. Each method checks its arguments and hands the work on."""

from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from sqlnb.api.handle import Handle, one_call_at_a_time
from sqlnb.data import roles
from sqlnb.data.roles import Given
from sqlnb.data.segments import segments_of
from sqlnb.data.sources import text_of
from sqlnb.engines import Connection, catalog, database_for
from sqlnb.engines.database import Result
from sqlnb.engines.traits import Feature
from sqlnb.errors import arg, interruptible
from sqlnb.spec.checks import switch, whole_number
from sqlnb.spec.limits import MAX_REASONS
from sqlnb.sqlgen import statements, syntax
from sqlnb.tasks.assess import drift, evaluation, thresholds, validation
from sqlnb.tasks.assess.evaluation import Evaluation
from sqlnb.tasks.assess.report import experiments
from sqlnb.tasks.predict import delivery, description, explanation, one_text, prediction
from sqlnb.tasks.predict.description import Description
from sqlnb.tasks.predict.explanation import Explanation
from sqlnb.tasks.predict.one_text import Prediction
from sqlnb.tasks.predict.prediction import Thresholds
from sqlnb.tasks.train import exporting, revision, storage, transfer

if TYPE_CHECKING:
    import pandas as pd


@one_call_at_a_time
class Model(Handle):
    """A handle on a model's schema. It always acts on the model as it is."""

    def predict(
        self,
        source: object,
        *,
        text: Given = None,
        min_probability: Thresholds = None,
        otherwise: object = None,
        top_k: int | None = None,
        prefix: str = "",
        stamp: bool = False,
        into: delivery.Destination = None,
        replace: bool = False,
        append: bool = False,
        id: str | None = None,
    ) -> Result:
        """Each row of the source, in order, with its prediction. `into` writes them to a table, or
        hands them to a function."""
        rows, settings = self._open(source, text, id), self.settings
        columns = settings.columns
        predictions = partial(
            prediction.add_columns,
            schema=self._schema,
            macro="predict_table",
            text=roles.text(rows, text, columns),
            added=columns.added_by_predict + ([] if top_k is None else ["candidates"]),
            prefix=prefix,
            stamps=prediction.stamps(self._database, settings) if switch("stamp", stamp) else None,
            **self._deciding(min_probability, otherwise, top_k),
        )
        return delivery.deliver(
            rows, self._schema, predictions, into, id, replace=replace, append=append
        )

    def explain_table(
        self,
        source: object,
        *,
        text: Given = None,
        n: int = 5,
        min_probability: Thresholds = None,
        otherwise: object = None,
        prefix: str = "",
        into: delivery.Destination = None,
        replace: bool = False,
    ) -> Result:
        """The rows of `predict`, each with its `runner_up` and the `n` strongest `reasons`."""
        rows, settings = self._open(source, text), self.settings
        settings.columns.refuse_multi_label("explain_table")
        explanations = partial(
            prediction.add_columns,
            schema=self._schema,
            macro="explain_table",
            text=roles.text(rows, text, settings.columns),
            added=settings.columns.added_by_explain,
            prefix=prefix,
            n=whole_number("n", n, most=MAX_REASONS),
            **self._deciding(min_probability, otherwise),
        )
        rows = delivery.with_reasons(rows, n)
        return delivery.deliver(
            rows, self._schema, explanations, into, None, replace=replace, append=False
        )

    def predict_counts(
        self,
        source: object,
        *,
        doc: str | None = None,
        term: str | None = None,
        count: str | None = None,
        min_probability: Thresholds = None,
        otherwise: object = None,
        top_k: int | None = None,
    ) -> Result:
        """A row per document of a (doc, term, count) table: `doc`, and its prediction."""
        self._database.traits.require(Feature.PREDICT_COUNTS)
        rows, stored = self._open(source, doc, term, count), self.settings.columns
        names = {
            "doc": doc or stored.doc,
            "term": term or stored.term,
            "count": count or stored.count,
        }
        query = prediction.call_macro(
            rows,
            self._schema,
            "predict_counts",
            *(syntax.name(rows.column(name or role, role)) for role, name in names.items()),
            **self._deciding(min_probability, otherwise, top_k),
        )
        return rows.database.lazy(query)

    def scores(self, source: object, *, text: Given = None, prefix: str = "") -> Result:
        """A row per row of the source and class: `class_label`, `log_score` and `probability`."""
        rows, columns = self._open(source, text), self.settings.columns
        query = prediction.add_columns(
            rows,
            schema=self._schema,
            macro="scores_table",
            text=roles.text(rows, text, columns),
            added=columns.added_by_scores,
            prefix=prefix,
        )
        return rows.database.lazy(query)

    def classify(self, text: str | None) -> Prediction:
        """The label of one text, with every label's probability."""
        return one_text.classify(self._database, self._schema, text, self._quick_scorer)

    def explain(self, text: str | None, *, label: object = None) -> Explanation:
        """What each term of one text adds to the winner's lead, or to one of several labels."""
        return explanation.explain(self._database, self._schema, text, label)

    def doc_terms(self, source: object, *, text: Given = None, id: str | None = None) -> Result:
        """`doc`, `term` and `count`. Without `id`, documents are numbered from 1."""
        rows = self._open(source, text, id)
        doc = syntax.ROW_NUMBER if id is None else syntax.name(rows.column(id, "id"))
        document = text_of(roles.text(rows, text, self.settings.columns))
        query = prediction.call_macro(rows, self._schema, "doc_terms", doc, document)
        return rows.database.lazy(query)

    def top_terms(self, n: int = 10) -> Result:
        """The `n` terms that best set each class apart: `label`, `term`, `score` and `rank`."""
        return self._result(description.top_terms_query(self._home, whole_number("n", n)))

    def describe(self, n: int = 8) -> Description:
        """What a notebook shows of the model: its size, options, classes and their `n` top terms."""
        return description.describe(self._database, self._schema, whole_number("n", n))

    def drift(self, source: object, *, text: Given = None, by: str | None = None) -> Result:
        """Whether rows with no labels are still like the training rows: in all, or per value of `by`."""
        self.settings.columns.refuse_multi_label("drift")
        rows = self._open(source, text, by)
        columns = roles.text(rows, text, self.settings.columns)
        return drift.drift(rows, self._schema, columns, segments_of(rows, by))

    def evaluate(
        self, source: object, *, text: Given = None, label: Given = None, by: str | None = None
    ) -> Evaluation:
        """Compare the model's predictions with the labels of rows that it was not trained on."""
        if by is not None:
            self.settings.columns.refuse_multi_label(arg("by"))
        rows, columns = self._labelled(source, text, label)
        texts = roles.text(rows, text, self.settings.columns)
        return evaluation.evaluate(rows, self._schema, texts, columns.label, segments_of(rows, by))

    def cross_validate(
        self,
        source: object,
        *,
        text: Given = None,
        label: Given = None,
        folds: int | None = None,
        seed: int = 0,
    ) -> Evaluation:
        """Evaluate on the training rows, each scored as if the model had never seen it."""
        rows, columns = self._labelled(source, text, label, "weight")
        return validation.cross_validate(
            rows,
            self._schema,
            columns,
            folds=None if folds is None else whole_number("folds", folds, least=2),
            seed=whole_number("seed", seed, least=0),
        )

    def suspect_labels(
        self, source: object, *, text: Given = None, label: Given = None, n: int = 1000
    ) -> Result:
        """Up to `n` training rows whose label the other rows contradict, the worst first."""
        self.settings.columns.refuse_multi_label("suspect_labels")
        rows, columns = self._labelled(source, text, label, "weight")
        return validation.suspect_labels(rows, self._schema, columns, whole_number("n", n))

    def learning_curve(
        self, source: object, *, text: Given = None, label: Given = None
    ) -> "pd.DataFrame":
        """Accuracy by the number of `documents` learned, on the training rows or on new ones."""
        self.settings.columns.refuse_multi_label("learning_curve")
        rows, columns = self._old_or_new(source, text, label)
        return experiments.learning_curve(rows, self._schema, columns)

    def report(
        self,
        source: object,
        path: str | PathLike[str],
        *,
        text: Given = None,
        label: Given = None,
        precision: float | None = None,
        confidence: float = thresholds.CONFIDENCE,
        replace: bool = False,
    ) -> Path:
        """Write an HTML file on how far to trust the model, from its training rows or new ones."""
        from sqlnb.tasks.assess.report import page  # It loads the templates' library.

        self.settings.columns.refuse_multi_label("The report")
        rows, columns = self._old_or_new(source, text, label)
        target = None if precision is None else thresholds.Target(precision, confidence)
        return page.write(rows, self._schema, columns, path, target, replace=replace)

    def calibrate(self, source: object, *, text: Given = None, label: Given = None) -> "Model":
        """Fit the probabilities to labelled rows: the training rows, or ones it has not seen."""
        rows, columns = self._old_or_new(source, text, label)
        validation.calibrate(rows, self._schema, columns)
        return self

    def choose_thresholds(
        self,
        source: object,
        *,
        precision: float,
        confidence: float = thresholds.CONFIDENCE,
        text: Given = None,
        label: Given = None,
    ) -> Result:
        """Store each label's lowest threshold that keeps a precision, on training rows or new ones."""
        target = thresholds.Target(precision, confidence)
        rows, columns = self._old_or_new(source, text, label)
        return thresholds.choose_thresholds(rows, self._schema, columns, target)

    def update(self, source: object, *, text: Given = None, label: Given = None) -> "Model":
        """Learn from more rows. With ids, a row replaces the one that had its id."""
        rows, columns = self._labelled(source, text, label, "weight", "id", "doc", "term", "count")
        revision.update(rows, self._schema, columns)
        return self

    def forget(self, source: object, *, id: str | None = None) -> "Model":
        """Unlearn the documents whose ids are in a source's id column, or in a list."""
        column = revision.id_column(self._schema, self.settings)
        if isinstance(source, list | tuple | set | range):
            source = statements.column_of(list(source), id or column)
        rows = self._open(source, id)
        revision.forget(rows, self._schema, rows.column(id or column, "id"))
        return self

    def reweigh(self, *, alpha: float | None = None, prior: object = None) -> "Model":
        """Change `alpha` or `prior`. The stored counts are enough; no text is read."""
        given = {"alpha": alpha, "prior": prior}
        changes = {name: value for name, value in given.items() if value is not None}
        revision.reweigh(self._database, self._schema, changes)
        return self

    def copy_to(
        self, con: Connection, name: str | None = None, *, replace: bool = False
    ) -> "Model":
        """The same model in another database, or under another name."""
        # Holding both connections at once could deadlock with a copy the other way.
        with self._database.call():
            origin = self._schema
        with database_for(con).call() as target:
            schema = catalog.locate(target, self.name if name is None else name)
        with interruptible():
            transfer.copy(self._database, origin, target, schema, replace=replace)
        return Model(target, schema)

    def export(self, target: str | PathLike[str], *, replace: bool = False) -> None:
        """Write the model as one table, or as a file if `target` ends in .parquet."""
        exporting.export(self._database, self._schema, target, replace=replace)

    def drop(self) -> None:
        """Remove the model from its database."""
        with self._database.transaction():
            storage.remove(self._database, self._schema, self.settings)

    def _shown(self) -> Description:
        return self.describe(6)
