"""The same two jobs in each system.

`fit` goes from the table `train` to a stored model. `predict` goes from the table `test` to the
table `predictions`, which has all its columns, the predicted label and its probability.
"""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import sqlnb


class InDuckDB:
    def labels(self) -> np.ndarray:
        query = "SELECT predicted_label FROM predictions ORDER BY id"
        return self.con.sql(query).fetchnumpy()["predicted_label"]


class Sqlnb(InDuckDB):
    def __init__(self, con, **options):
        self.con, self.options = con, {"text": "text", "label": "label"} | options

    def fit(self) -> None:
        sqlnb.fit(self.con, "train", replace=True, **self.options)

    def predict(self) -> None:
        sqlnb.load(self.con).predict("test", into="predictions", replace=True)


class ScikitLearn(InDuckDB):
    """Fetches only the columns that it needs, and writes back only the two new ones."""

    def __init__(self, con, folder: Path, pipeline=None):
        self.con, self.file = con, folder / "model.pickle"
        self.pipeline = pipeline or make_pipeline(CountVectorizer(), MultinomialNB())

    def fit(self) -> None:
        self.file.write_bytes(pickle.dumps(self.fitted()))

    def fitted(self):
        rows = self.con.sql("SELECT text, label FROM train").fetchnumpy()
        # Labels as integers spare scikit-learn a slow sort of strings.
        codes, labels = pd.factorize(rows["label"], sort=True)
        return clone(self.pipeline).fit(rows["text"], codes), labels

    def predict(self) -> None:
        model, labels = pickle.loads(self.file.read_bytes())
        probabilities = model.predict_proba(
            self.con.sql("SELECT text FROM test").fetchnumpy()["text"]
        )
        predicted = pd.DataFrame(
            {
                "predicted_label": pd.Categorical.from_codes(probabilities.argmax(axis=1), labels),
                "probability": probabilities.max(axis=1),
            }
        )
        self.con.register("predicted", predicted)
        self.con.execute(
            """CREATE OR REPLACE TABLE predictions AS
               SELECT test.*, CAST(predicted_label AS VARCHAR) AS predicted_label, probability
               FROM test POSITIONAL JOIN predicted"""
        )
        self.con.unregister("predicted")


class ClickHouse:
    """Its classifier splits on white space only, so the text is tokenized for it first."""

    TOKENS = r"extractAll(lowerUTF8(text), '[\\p{L}\\p{N}_]{2,}')"

    def __init__(self, con, folder: Path, *, on_disk: bool):
        from chdb.session import Session

        self.session = Session(str(folder / "clickhouse"))
        self.engine = "ENGINE = MergeTree ORDER BY ()" if on_disk else "ENGINE = Memory"
        for table in ("train", "test"):
            file = folder / f"{table}.parquet"
            con.table(table).to_parquet(str(file), row_group_size=8192)
            self.run(
                f"""CREATE OR REPLACE TABLE {table} {self.engine} AS SELECT * FROM file('{file}')
                    SETTINGS schema_inference_make_columns_nullable = 0"""
            )

    def run(self, query: str) -> str:
        return self.session.query(query, "TabSeparatedRaw").data().strip()

    def fit(self) -> None:
        self.run("DROP DICTIONARY IF EXISTS model")
        self.run(
            f"""CREATE OR REPLACE TABLE classes {self.engine} AS
                SELECT label, toUInt32(row_number() OVER (ORDER BY label) - 1) AS class_id,
                       count() / sum(count()) OVER () AS prior
                FROM train GROUP BY label"""
        )
        self.run(
            f"""CREATE OR REPLACE TABLE counts {self.engine} AS
                SELECT arrayJoin({self.TOKENS}) AS ngram, class_id, count() AS count
                FROM train JOIN classes USING (label) GROUP BY ngram, class_id"""
        )
        priors = self.run("SELECT groupArray((class_id, prior)) FROM classes")
        self.run(
            f"""CREATE DICTIONARY model (ngram String, class_id UInt32, count UInt64)
                PRIMARY KEY ngram SOURCE(CLICKHOUSE(TABLE 'counts')) LIFETIME(0)
                LAYOUT(NAIVE_BAYES(class_attribute 'class_id' n 1 mode 'token' alpha 1.0
                                   priors_mode 'explicit' priors {priors}))"""
        )
        self.run("SYSTEM RELOAD DICTIONARY model")

    def predict(self) -> None:
        self.run(
            f"""CREATE OR REPLACE TABLE predictions {self.engine} AS
                WITH (SELECT arraySort(groupArray(label)) FROM classes) AS labels,
                     naiveBayesClassifierWithProb('model', arrayStringConcat({self.TOKENS}, ' '))
                       AS best
                SELECT *, labels[best.1 + 1] AS predicted_label, best.2 AS probability FROM test"""
        )

    def labels(self) -> np.ndarray:
        return np.array(self.run("SELECT predicted_label FROM predictions ORDER BY id").split("\n"))

    def close(self) -> None:
        self.session.close()
