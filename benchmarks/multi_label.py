"""Several labels per text: F1 and speed on goemotions, and the memory that 1,000 labels take."""

import argparse
import resource
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import corpora
import duckdb
import pandas as pd
from measuring import print_header, print_row, print_setup, ratio, seconds
from sklearn.metrics import f1_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC
from tune import TRAINING, svm_pipeline

import sqlnb

CORPUS = "multi_label/goemotions"


class Peer:
    """LinearSVC for each label on nbsvm's terms. C and one threshold are chosen on a fifth held out."""

    def __init__(self, train: pd.DataFrame) -> None:
        self.binarizer = MultiLabelBinarizer().fit(train.label)
        held = train.sample(frac=0.2, random_state=0)
        actual, trials = self.binarizer.transform(held.label), []
        for c in (0.1, 0.3):
            scores = self._fit(train.drop(held.index), c).decision_function(held.text)
            cuts = (-step / 20 for step in range(16))
            trials += [(f1_score(actual, scores > cut, average="micro"), c, cut) for cut in cuts]
        _, c, self.cut = max(trials)
        self.pipeline = self._fit(train, c)

    def _fit(self, rows: pd.DataFrame, c: float):
        pipeline = svm_pipeline(OneVsRestClassifier(LinearSVC(C=c, random_state=0)))
        return pipeline.fit(rows.text, self.binarizer.transform(rows.label))

    def predict(self, texts):
        return self.pipeline.decision_function(texts) > self.cut

    def predict_table(self, con) -> None:
        rows = con.sql("SELECT id, text FROM large").df()
        labels = self.binarizer.inverse_transform(self.predict(rows.text))
        con.register("found", pd.DataFrame({"id": rows.id, "labels": list(map(list, labels))}))
        con.execute("CREATE TABLE theirs AS FROM large JOIN found USING (id)")


def goemotions(megabytes: float) -> None:
    con = duckdb.connect()
    for split in corpora.SPLITS:
        con.read_parquet(corpora.path(CORPUS)).filter(f"split = '{split}'").create(split)
    took = seconds(partial(sqlnb.tune, con, **TRAINING))
    model, peer, test = sqlnb.load(con), Peer(con.table("train").df()), con.table("test").df()
    con.execute("SET disabled_compression_methods = 'dictionary,dict_fsst'")
    corpora.copies(con, CORPUS, "test", megabytes).order("id").create("large")
    ours = seconds(partial(model.predict, "large", into="ours"))
    theirs = seconds(partial(peer.predict_table, con))
    found, actual = model.evaluate("test"), peer.binarizer.transform(test.label)
    f1s = [f1_score(actual, peer.predict(test.text), average=mean) for mean in ("micro", "macro")]
    print_header(["", "micro F1", "macro F1", f"predict {megabytes:g} MB, s", "time against sqlnb"])
    title = f"tune ({took:.0f} s, {model.settings.options.variant})"
    print_row([title, f"{found.micro_f1:.3f}", f"{found.macro_f1:.3f}", ours, ""])
    print_row(["LinearSVC", *(f"{f1:.3f}" for f1 in f1s), theirs, ratio(theirs, ours)])


def many_labels(rows: int = 100_000) -> None:
    """A row has three of 1,000 labels, three words for each, and twenty that say nothing."""
    with TemporaryDirectory() as folder, sqlnb.connect(Path(folder, "many.duckdb")) as con:
        for seed, split in enumerate(corpora.SPLITS):
            con.execute(
                f"""CREATE TABLE {split} AS
                SELECT
                  [CAST(hash(range, {seed}, i) % 1000 AS INTEGER) FOR i IN range(3)] AS label,
                  array_to_string(
                    [concat('own', label[i % 3 + 1], '_', hash(range, i) % 30) FOR i IN range(9)]
                    || [concat('any', hash(range, {seed}, i, i) % 20000) FOR i IN range(20)], ' '
                  ) AS text
                FROM range({rows})"""
            )
        fit = seconds(partial(sqlnb.fit, con, **TRAINING))
        predict = seconds(partial(sqlnb.load(con).predict, "test", into="found"))
        right = con.sql("SELECT avg(list_has_all(predicted_labels, label)::INTEGER) FROM found")
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
        print_header(["1,000 labels", "fit, s", "predict, s", "all labels found", "peak memory"])
        print_row(
            [f"{rows:,} rows", fit, predict, f"{right.fetchall()[0][0]:.1%}", f"{peak:,.0f} MB"]
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=float, default=200, help="megabytes to predict; 0 for none")
    size = parser.parse_args().size
    print_setup("duckdb", "scikit-learn")
    # First, because a process's peak memory never falls.
    many_labels()
    if size:
        goemotions(size)
