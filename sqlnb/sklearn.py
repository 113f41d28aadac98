"""sqlnb as a scikit-learn estimator."""

# ruff: noqa: N803  scikit-learn passes X by that name.

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields, make_dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self, cast

import duckdb
import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

import sqlnb
from sqlnb.engines.database import Relation
from sqlnb.errors import OptionError, SourceError, from_extra, listing
from sqlnb.spec.options import Options
from sqlnb.spec.variants import VARYING

with from_extra("sklearn"):
    from sklearn.base import BaseEstimator, ClassifierMixin  # type: ignore[import-untyped]
    from sklearn.utils import multiclass, validation  # type: ignore[import-untyped]

# The default of the options whose value depends on the variant.
_AUTO = "auto"
# scikit-learn reads the parameters from the signature of __init__, which must store them unchecked.
_Parameters: Any = make_dataclass(
    "_Parameters",
    [
        (one.name, one.type, _AUTO if one.name in VARYING else one.default)
        for one in fields(Options)
    ],
    kw_only=True,
    eq=False,
    repr=False,
)


class TextClassifier(_Parameters, ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A classifier of raw strings, in an in-memory DuckDB of its own.

    The parameters are the options of `sqlnb.fit`, with "auto" for the variant's default.
    Once fitted it has `classes_`, and `model_`, the `sqlnb.Model`, whose columns are called
    `text` and `label`.
    """

    def fit(self, X: Iterable[str], y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Learn from these texts alone."""
        examples, connection = _examples(X, y, sample_weight), duckdb.connect()
        parameters = self.get_params().items()
        given = {name: one for name, one in parameters if name not in VARYING or one != _AUTO}
        options = Options.named(given)
        # New rows then change what the old ones are worth, so partial_fit needs their terms.
        key = "row" if options.is_tfidf or options.traits.is_solved else None
        roles: dict[str, Any] = {"text": "text", "label": "label", "weight": "weight", "id": key}
        with _as_value_errors():
            sqlnb.fit(connection, examples, **roles, **given)
        self._connection = connection
        self.classes_ = multiclass.unique_labels(y)
        self.n_samples_seen_ = len(examples)
        return self

    def partial_fit(
        self,
        X: Iterable[str],
        y: ArrayLike,
        classes: ArrayLike | None = None,
        sample_weight: ArrayLike | None = None,
    ) -> Self:
        """Learn from more texts. `classes` reserves columns for labels that have yet to come."""
        is_fitted = hasattr(self, "classes_")
        known = [
            labels for labels in (classes, getattr(self, "classes_", None)) if labels is not None
        ]
        all_classes = multiclass.unique_labels(y, *known)
        if is_fitted:
            examples = _examples(X, y, sample_weight)
            with _as_value_errors():
                self.model_.update(examples.assign(row=examples["row"] + self.n_samples_seen_))
            self.n_samples_seen_ += len(examples)
        else:
            self.fit(X, y, sample_weight)
        self.classes_ = all_classes
        return self

    def predict(self, X: Iterable[str]) -> NDArray[Any]:
        """The label of each text."""
        found = cast(Relation, self.model_.predict(_texts(X))).select("predicted_label").df()
        labels: NDArray[Any] = self.classes_[self._positions(found["predicted_label"])]
        return labels

    def predict_proba(self, X: Iterable[str]) -> NDArray[np.float64]:
        """A row per text and a column for each of `classes_`."""
        return self._per_class(X, "probability", absent=0.0)

    def predict_log_proba(self, X: Iterable[str]) -> NDArray[np.float64]:
        """The logs of `predict_proba`, which stay finite where a probability rounds to 0."""
        validation.check_is_fitted(self)
        if self._connection.cursor().sql("FROM model.calibration WHERE is_calibrated").fetchall():
            # Then the log scores alone do not give the probabilities.
            with np.errstate(divide="ignore"):
                return np.log(self.predict_proba(X))
        scores = self._per_class(X, "log_score", absent=-np.inf)
        return np.asarray(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))

    def _per_class(self, X: Iterable[str], column: str, absent: float) -> NDArray[np.float64]:
        texts = _texts(X)
        found = (
            cast(Relation, self.model_.scores(texts)).select(f'"row", class_label, {column}').df()
        )
        values = np.full((len(texts), len(self.classes_)), absent)
        values[found["row"], self._positions(found["class_label"])] = found[column]
        return values

    @property
    def model_(self) -> sqlnb.Model:
        validation.check_is_fitted(self)
        # A connection serves one thread, so each use gets its own to the same database.
        return sqlnb.load(self._connection.cursor())

    def _positions(self, labels: "pd.Series[Any]") -> NDArray[np.intp]:
        return np.asarray(pd.Index(self.classes_).get_indexer(pd.Index(labels)))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags

    def __getstate__(self) -> dict[str, Any]:
        """A connection cannot be pickled, so the model travels as the bytes of a DuckDB file."""
        state: dict[str, Any] = dict(super().__getstate__())
        if state.pop("_connection", None):
            with TemporaryDirectory(prefix="sqlnb-") as folder:
                with sqlnb.connect(path := Path(folder, "pickled.duckdb")) as file:
                    self.model_.copy_to(file)
                state["_database_file"] = path.read_bytes()
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        if content := state.pop("_database_file", None):
            self._connection = duckdb.connect()
            with TemporaryDirectory(prefix="sqlnb-") as folder:
                (path := Path(folder, "pickled.duckdb")).write_bytes(content)
                with sqlnb.connect(path, read_only=True) as file:
                    sqlnb.load(file).copy_to(self._connection)
        super().__setstate__(state)


@contextmanager
def _as_value_errors() -> Iterator[None]:
    """Callers of an estimator expect a ValueError for rows that it cannot learn from."""
    try:
        yield
    except SourceError as error:
        raise OptionError(str(error)) from error


def _texts(given: Iterable[str]) -> pd.DataFrame:
    """`row` and `text`, from a sequence of strings or a table with one column of them."""
    if isinstance(given, str | bytes):
        raise OptionError("X must be a sequence of texts, not one text. Put it in a list.")
    # As objects, because NumPy would make each string as wide as the longest.
    texts = np.asarray(given if hasattr(given, "shape") else list(given), dtype=object)
    if texts.ndim == 0 or texts.size != len(texts):
        raise OptionError(f"X must be one column of texts, not of the shape {texts.shape}.")
    if others := {type(text).__name__ for text in texts.flat if not isinstance(text, str)}:
        raise OptionError(f"X must hold only strings, but it has {listing(sorted(others))}.")
    try:
        return pd.DataFrame({"row": np.arange(len(texts)), "text": texts.ravel()})
    except UnicodeEncodeError as error:
        raise OptionError(f"X holds a text that is not valid Unicode: {error.reason}.") from None


def _examples(given: Iterable[str], y: ArrayLike, weights: ArrayLike | None) -> pd.DataFrame:
    cells = np.asarray(y, dtype=object)
    is_wide = cells.ndim > 1 and cells.size > len(cells)
    if is_wide or any(isinstance(cell, list | set | tuple) for cell in cells.flat):
        raise OptionError(
            "TextClassifier does not work with several labels per text: y must be one column. "
            "Use sqlnb.fit, or scikit-learn's OneVsRestClassifier."
        )
    texts, labels = _texts(given), validation.column_or_1d(y, warn=True)
    weight = np.asarray(1.0 if weights is None else weights, dtype=float)
    validation.check_consistent_length(texts, labels, weight if weight.ndim else None)
    # sqlnb would skip such a row, and leave a class that it never predicts.
    if any(pd.isna(label) or not str(label).strip() for label in pd.unique(labels)):
        raise OptionError("y holds a label that is missing or blank. Leave those rows out.")
    multiclass.check_classification_targets(labels)
    return texts.assign(label=labels, weight=weight)
