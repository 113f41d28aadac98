"""A yardstick that does not treat terms as independent: a linear SVM on their TF-IDF."""

import warnings

import pandas as pd
from scipy.sparse import csr_matrix  # type: ignore[import-untyped]
from sklearn.feature_extraction.text import TfidfTransformer  # type: ignore[import-untyped]
from sklearn.svm import LinearSVC  # type: ignore[import-untyped]


def accuracy(cells: pd.DataFrame, targets: pd.DataFrame) -> float | None:
    """Takes report/matrix.sql and report/targets.sql. None if a half has only one class."""
    shape = len(targets), cells["term"].max() + 1
    positions = cells["position"].astype("int32"), cells["term"].astype("int32")
    counts = csr_matrix((cells["count"], positions), shape=shape)
    hits = 0
    for half in (0, 1):
        learned = targets[
            (targets["half"] == half) & (targets["class"] > 0) & (targets["weight"] > 0)
        ]
        scored = targets[targets["half"] != half]
        if learned["class"].nunique() < 2:
            return None
        tfidf = TfidfTransformer(sublinear_tf=True).fit(counts[learned.index])
        # The scale of the weights would otherwise change how hard the SVM is regularized.
        weights = learned["weight"] / learned["weight"].mean()
        # Its advice is about settings that the reader of a report cannot change.
        with warnings.catch_warnings(action="ignore"):
            machine = LinearSVC(random_state=0).fit(
                tfidf.transform(counts[learned.index]), learned["class"], sample_weight=weights
            )
        hits += (machine.predict(tfidf.transform(counts[scored.index])) == scored["class"]).sum()
    return hits / len(targets)
