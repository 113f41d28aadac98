"""Several labels per text, against scikit-learn's OneVsRestClassifier."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.naive_bayes import BernoulliNB, MultinomialNB
from sklearn.preprocessing import MultiLabelBinarizer

import sqlnb
from sqlnb import charts, scripts
from sqlnb.sklearn import TextClassifier

TAGS = """CASE WHEN id % 11 = 0 THEN [] ELSE
    [team] || if(body ILIKE '%card%', ['card'], []) || if(body ILIKE '%order%', ['order'], []) END"""
ROLES = {"text": "body", "label": "tags", "replace": True}


@pytest.fixture(scope="module")
def con(trained):
    with duckdb.connect() as con:
        for table in ("train", "holdout"):
            con.from_df(trained.table(table).df()).select(f"id, body, {TAGS} AS tags").create(table)
        yield con


@pytest.fixture(scope="module")
def model(con):
    return sqlnb.fit(con, "train", name="shared", alpha=0.1, **ROLES)


def matrix(model, column="log_score", source="holdout"):
    found = model.scores(source).df()
    return found.pivot_table(column, "id", "class_label").to_numpy()


def oracle(con, vectorizer, classifier):
    """The binarizer, and the held-out rows' true labels, log odds and probabilities."""
    train, holdout = (con.sql(f"FROM {table} ORDER BY id").df() for table in ("train", "holdout"))
    binarizer = MultiLabelBinarizer().fit(train.tags)
    fitted = OneVsRestClassifier(classifier)
    fitted.fit(vectorizer.fit_transform(train.body), binarizer.transform(train.tags))
    x = vectorizer.transform(holdout.body)
    joint = [np.diff(one.predict_joint_log_proba(x)).ravel() for one in fitted.estimators_]
    return binarizer, binarizer.transform(holdout.tags), np.array(joint).T, fitted.predict_proba(x)


@pytest.mark.slow_after(2)
@pytest.mark.parametrize(
    ("options", "vectorizer", "classifier"),
    [
        ({"alpha": 0.3}, CountVectorizer(), MultinomialNB(alpha=0.3)),
        ({"variant": "bernoulli", "min_df": 2}, CountVectorizer(min_df=2), BernoulliNB()),
        ({"weighting": "tfidf", "max_df": 0.2}, TfidfVectorizer(max_df=0.2), MultinomialNB()),
        (
            {"prior": "uniform", "ngrams": (1, 2), "weighting": "binary"},
            CountVectorizer(ngram_range=(1, 2), binary=True),
            MultinomialNB(fit_prior=False),
        ),
    ],
)
def test_scores_equal_scikit_learns(con, options, vectorizer, classifier):
    model = sqlnb.fit(con, "train", tokenizer="sklearn", **ROLES, **options)
    _, _, log_odds, probabilities = oracle(con, vectorizer, classifier)
    assert matrix(model) == pytest.approx(log_odds, abs=1e-9)
    assert matrix(model, "probability") == pytest.approx(probabilities, abs=1e-9)


def test_predictions_and_metrics_equal_scikit_learns(con, weights):
    model = sqlnb.fit(con, "train", tokenizer="sklearn", alpha=0.1, **ROLES)
    binarizer, actual, _, probabilities = oracle(con, CountVectorizer(), MultinomialNB(alpha=0.1))
    predicted, found = probabilities > 0.5, model.predict("FROM holdout ORDER BY id").df()
    assert list(found.columns[-3:]) == ["predicted_labels", "probabilities", "known_terms"]
    assert (binarizer.transform(found.predicted_labels) == predicted).all()
    assert {0, 1, 2} <= set(predicted.sum(1))
    for listed, row in zip(found.probabilities, probabilities, strict=True):
        assert list(listed) == pytest.approx(sorted(row[row > 0.5], reverse=True))
    evaluation = model.evaluate("holdout")
    assert evaluation.micro_f1 == pytest.approx(
        metrics.f1_score(actual, predicted, average="micro")
    )
    assert evaluation.macro_f1 == pytest.approx(
        metrics.f1_score(actual, predicted, average="macro")
    )
    assert evaluation.accuracy == pytest.approx(metrics.accuracy_score(actual, predicted))
    loss = metrics.log_loss(actual.ravel(), probabilities.ravel())
    assert evaluation.log_loss == pytest.approx(loss, rel=1e-6)
    cells = evaluation.confusion.select(
        "true_negatives, false_positives, false_negatives, true_positives"
    )
    expected = metrics.multilabel_confusion_matrix(actual, predicted).reshape(-1, 4)
    assert (cells.df().to_numpy() == expected).all()
    assert not evaluation.on_training_rows


def test_every_route_gives_the_same_labels(con, weights):
    model = sqlnb.fit(con, "train", name="m", **ROLES).calibrate("train")
    rows = model.predict("holdout").select("body, predicted_labels, probabilities").fetchall()
    labels = [row[1] for row in rows]
    assert max(map(len, labels)) > 1
    for query in (
        "SELECT predicted_labels FROM m.predict_stream('holdout', body)",
        "SELECT m.predict(body) FROM holdout",
    ):
        assert [found for (found,) in con.sql(query).fetchall()] == labels
    for text, assigned, probabilities in rows[:4]:
        one = model.classify(text)
        assert (one.labels, one.label) == (assigned, next(iter(assigned), None))
        assert [one.probabilities[label] for label in assigned] == pytest.approx(probabilities)
    (scalar,) = con.execute("SELECT m.probability(?, 'card')", [text]).fetchall()
    assert scalar[0] == pytest.approx(one.probabilities["card"])
    model.export("exported", replace=True)
    sqlnb.install(con)
    restored = sqlnb.restore(con, "exported", name="restored", replace=True)
    for found in (
        con.sql("FROM sqlnb_predict('exported', 'holdout', body)"),
        restored.predict("holdout"),
    ):
        assert found.columns == model.predict("holdout").columns
        assert found.df().predicted_labels.map(list).tolist() == labels
    assert matrix(restored, "probability") == pytest.approx(matrix(model, "probability"))
    assert matrix(restored.update("holdout")) == pytest.approx(matrix(model.update("holdout")))


def test_thresholds_that_are_passed_and_texts_that_say_nothing(con, model):
    texts = "FROM (VALUES ('my card was declined'), ('qqq zzz'), (NULL)) AS texts(body)"
    every = model.predict(texts, min_probability=0, top_k=2).df()
    assert len(every.predicted_labels[0]) == len(model.classes.fetchall())
    assert [one["label"] for one in every.candidates[0]] == list(every.predicted_labels[0][:2])
    found = model.predict(texts, min_probability={"card": 1}).select("predicted_labels").fetchall()
    usual = model.classify("my card was declined").labels
    assert "card" in usual
    assert found == [([label for label in usual if label != "card"],), ([],), (None,)]


def test_an_explanation_adds_up_to_the_labels_log_score(con, model):
    text = "the card for my order was declined"
    explanation = model.explain(text, label="order")
    (bias,) = con.sql(
        "SELECT bias FROM shared.node_weights JOIN shared.leaves ON node = class WHERE label = 'order'"
    ).fetchall()
    assert explanation.margin == pytest.approx(model.classify(text).log_scores["order"])
    assert explanation.baseline == pytest.approx(bias[0])
    assert explanation.terms[0]["term"] == "order"
    assert model.explain(text).label == model.classify(text).label
    for shown in (explanation, model, model.evaluate("holdout")):
        assert "order" in str(shown)
        assert "order" in shown._repr_html_()
    assert model.describe().documents == con.table("train").shape[0]
    with pytest.raises(sqlnb.OptionError, match='no label "ordr"'):
        model.explain(text, label="ordr")


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("options", [{}, {"variant": "nbsvm"}, {"variant": "bernoulli"}])
def test_update_and_forget_equal_a_fresh_fit(con, options):
    options = ROLES | options | {"id": "id"}
    first = "FROM train WHERE NOT list_contains(tags, 'card')"
    model = sqlnb.fit(con, f"{first} UNION ALL FROM holdout", name="changed", **options)
    model.update("FROM train WHERE list_contains(tags, 'card')").forget("holdout")
    assert matrix(model) == pytest.approx(matrix(sqlnb.fit(con, "train", **options)), abs=1e-4)


def test_a_new_label_leaves_the_curves_with_their_own_labels(con):
    model = sqlnb.fit(con, "train", **ROLES).calibrate("train")
    curves = "SELECT unnest(labels), unnest(slopes) FROM model.arrays"
    before = con.sql(curves).fetchall()
    model.update("SELECT 'a brand new matter' AS body, ['aaa'] AS tags")
    assert con.sql(curves).fetchall()[1:] == before


def test_nbsvm_learns_each_label_as_a_model_of_two_classes_does(con):
    options = {"variant": "nbsvm", "text": "body", "replace": True}
    tagger = sqlnb.fit(con, "train", label="tags", name="tagger", **options)
    alone = sqlnb.fit(
        con, "SELECT body, list_contains(tags, 'card') AS y FROM train", label="y", **options
    )
    ours = tagger.scores("holdout").filter("class_label = 'card'").df().log_score / 3
    theirs = alone.scores("holdout").filter("class_label").df().log_score / (1 + 1.25 * np.log(2))
    assert ours.tolist() == pytest.approx(theirs.tolist(), abs=1e-3)


def test_calibration_and_its_threshold_improve_on_the_raw_scores(con):
    model = sqlnb.fit(con, "train", **ROLES)
    raw, calibrated = model.evaluate("holdout"), model.calibrate("train").evaluate("holdout")
    assert calibrated.micro_f1 > raw.micro_f1
    assert calibrated.log_loss < raw.log_loss
    assert model.cross_validate("train").micro_f1 == pytest.approx(calibrated.micro_f1, abs=0.1)
    assert model.evaluate("train").on_training_rows


def test_rows_with_none_of_the_labels_cannot_calibrate(con):
    model = sqlnb.fit(con, "train", **ROLES)
    with pytest.raises(sqlnb.SourceError, match="no row has a label that the model"):
        model.calibrate("SELECT body, ['unheard of'] AS tags FROM holdout")


def test_a_rarer_label_has_a_lower_threshold_wherever_the_model_goes(con):
    model = sqlnb.fit(con, "train", **ROLES).calibrate("train")
    con.execute("UPDATE model.calibration SET threshold = 0.9, rarity_power = 2")
    model = model.copy_to(con, name="copied")
    documents = con.sql("SELECT unnest(tags) AS tag FROM train").df().tag.value_counts() + 1
    scores = model.scores("holdout").df()
    thresholds = scores.class_label.map(0.9 * (documents / documents.max()) ** 2)
    passing = scores.probability >= thresholds
    assert passing.sum() > (scores.probability >= 0.9).sum()
    expected = scores[passing].groupby("id").class_label.agg(set).to_dict()
    model.export("exported", replace=True)
    sqlnb.install(con)
    for rows in (
        model.predict("holdout"),
        con.sql("FROM sqlnb_predict('exported', 'holdout', body)"),
    ):
        found = rows.select("id, predicted_labels").fetchall()
        assert {id: set(labels) for id, labels in found if labels} == expected


def test_chosen_thresholds_apply_to_each_label_and_travel(con):
    model = sqlnb.fit(con, "train", alpha=0.1, id="id", **ROLES).calibrate("train")
    version = model.version
    chosen = model.choose_thresholds("train", precision=0.5).df().set_index("label").threshold
    assert model.version != version
    assert chosen.notna().any()
    scores = model.scores("holdout").df()
    expected = scores[scores.probability >= scores.class_label.map(chosen)].groupby("id").size()
    model.export("chosen", replace=True)
    sqlnb.install(con)
    for found in (
        model.predict("holdout"),
        con.sql("FROM sqlnb_predict('chosen', 'holdout', body)"),
    ):
        sizes = found.df().set_index("id").predicted_labels.map(len)
        assert sizes[sizes > 0].to_dict() == expected.to_dict()
    assert sqlnb.restore(con, "chosen", name="again", replace=True).version == model.version
    with pytest.raises(Exception, match="sqlnb_evaluate does not work with several labels"):
        con.sql("FROM sqlnb_evaluate('chosen', 'holdout', body, tags)").fetchall()


@pytest.mark.slow
def test_tune_beats_the_default(con):
    plain = sqlnb.fit(con, "train", **ROLES).evaluate("holdout")
    tuned = sqlnb.tune(con, "train", **ROLES)
    assert tuned.evaluate("holdout").micro_f1 > plain.micro_f1 + 0.05
    assert "complement" not in set(tuned.trials.df().variant)


def test_a_label_that_every_text_has_is_always_given(con):
    source = "SELECT body, tags || ['any'] AS tags FROM train"
    found = sqlnb.fit(con, source, **ROLES).calibrate(source).predict("holdout").df()
    assert all(labels[0] == "any" for labels in found.predicted_labels)


def test_weights_count_as_copies_and_numbers_stay_numbers(con):
    numbered = "SELECT id, body, [len(tag) FOR tag IN tags] AS tags, 1 + id % 2 AS w FROM train"
    weighted = sqlnb.fit(con, numbered, weight="w", name="weighted", **ROLES)
    copied = sqlnb.fit(con, f"{numbered} UNION ALL {numbered} WHERE id % 2 = 1", **ROLES)
    assert matrix(weighted) == pytest.approx(matrix(copied))
    assert 4 in weighted.classify("my card was declined, my card").labels


def test_a_model_of_numbers_reads_texts_by_their_value(con):
    def rows(tags):
        return f"FROM (VALUES ('red apple', {tags}), ('grey sky', NULL)) AS rows(body, tags)"

    first = f"{rows([1, 2])} UNION ALL SELECT 'green pear', [10]"
    model = sqlnb.fit(con, first, alpha=0.01, **ROLES)
    assert model.evaluate(rows("'[1.0, 2.0]'")).micro_f1 == 1
    for call in (model.evaluate, model.update):
        for misfit in ("1.5", "x"):
            with pytest.raises(sqlnb.SourceError, match=f'"{misfit}", which does not fit'):
                call(rows(["1", misfit]))
    model.update(rows(["1", "01", "3"]))
    assert model.classes.select("label, documents").fetchall() == [(1, 2), (2, 1), (3, 1), (10, 1)]


@pytest.mark.parametrize(
    ("kind", "tags", "micro_f1"),
    [
        ("INTEGER", "['1.0', '02', '1']", 1),
        ("INTEGER", "[1.0, 2.0]", 1),
        ("INTEGER", "['1', '1.5']", 0.5),
        ("VARCHAR", "[1.0, 2.0]::DOUBLE[]", 1),
        ("VARCHAR", "['1', '02']", 0.5),
    ],
)
def test_the_macro_evaluate_reads_labels_in_the_type_of_the_model(con, kind, tags, micro_f1):
    rows = "SELECT 'red apple' AS body, [1, 2] AS tags UNION ALL SELECT 'pear', [10]"
    sqlnb.fit(con, f"SELECT body, tags::{kind}[] AS tags FROM ({rows})", alpha=0.01, **ROLES)
    con.execute(f"CREATE OR REPLACE TABLE respelled AS SELECT 'red apple' AS body, {tags} AS tags")
    found = con.sql("SELECT micro_f1 FROM model.evaluate('respelled', body, tags)")
    assert found.fetchall() == [(micro_f1,)]


ROWS = [
    ("red apple", ["fruit", "red"]),
    ("red bus", ["red"]),
    ("grey sky", []),
    ("green pear", ["fruit"]),
]
FILES = {
    "commas.csv": 'body,tags\nred apple,"red, fruit,red,"\nred bus,red\ngrey sky,\ngreen pear, fruit\n',
    "pandas.csv": "body,tags\n" + "".join(f'{text},"{tags}"\n' for text, tags in ROWS),
    "mixed.csv": "body,tags\nred apple,['fruit' 'red']\nred bus,red\ngrey sky,\n"
    + 'green pear,"[""fr\\u0075it""]"\n',
    "postgres.csv": 'body,tags\nred apple,"{fruit,red}"\nred bus,{red}\ngrey sky,{}\ngreen pear,{fruit}\n',
    "jira.csv": "body,tags,tags\nred apple,fruit,red\nred bus,red,\ngrey sky,,\ngreen pear,,fruit\n",
    "doccano.jsonl": "".join(
        f'{{"body": "{t}", "tags": {tags}}}\n'.replace("'", '"') for t, tags in ROWS
    )
    + '{"body": "not done", "tags": null}\n',
    "fasttext.txt": "".join(
        f"{''.join(f'__label__{tag} ' for tag in tags)}{t}\n" for t, tags in ROWS
    ),
}


@pytest.mark.parametrize("form", [*FILES, "pandas", "polars"])
def test_each_form_of_lists_gives_the_same_counts(con, form, tmp_path):
    roles = dict(ROLES)
    if form in FILES:
        (source := tmp_path / form).write_text(FILES[form])
    else:
        source = pytest.importorskip(form).DataFrame(
            dict(zip(["body", "tags"], zip(*ROWS, strict=True), strict=True))
        )
    if form.endswith(".csv") and form != "jira.csv":
        roles["label_separator"] = ","
    if form == "fasttext.txt":
        roles |= {"text": "text", "label": "label"}
    model = sqlnb.fit(con, source, **roles)
    assert model.classes.select("label, documents, prior").fetchall() == [
        ("fruit", 2, 0.5),
        ("red", 2, 0.5),
    ]
    assert model.evaluate(source).documents == 4


@pytest.mark.parametrize("odd", ["[Type] bug", "1.50", "c\\d", 'it\'s "x", y'])
@pytest.mark.parametrize("writer", ["duckdb", "pandas"])
def test_labels_come_back_from_a_written_csv(con, odd, writer, tmp_path):
    frame = pd.DataFrame({"body": ["aa", "bb", "cc", "dd"], "tags": [[odd, "b"], [odd], ["b"], []]})
    path = str(tmp_path / "written.csv")
    (con.from_df(frame) if writer == "duckdb" else frame).to_csv(path)
    model = sqlnb.fit(con, path, label_separator=",", **ROLES)
    assert dict(model.classes.select("label, documents").fetchall()) == {odd: 2, "b": 2}


@pytest.mark.parametrize("kind", [set, np.array, pd.array])
def test_sets_and_arrays_in_a_frame_are_lists(con, kind):
    frame = pd.DataFrame([(text, kind(tags)) for text, tags in ROWS], columns=["body", "tags"])
    assert sqlnb.fit(con, frame, **ROLES).classes.df().label.tolist() == ["fruit", "red"]


def test_lists_are_never_taken_for_single_labels(con, model):
    with pytest.raises(sqlnb.SourceError, match="holds lists as text"):
        sqlnb.fit(con, pd.DataFrame({"body": ["aa", "bb"], "tags": [["a", "b"], "b"]}), **ROLES)
    single = sqlnb.fit(con, "SELECT body, id % 2 AS tags FROM train", **ROLES)
    with pytest.raises(sqlnb.SourceError, match="the model was trained on one"):
        single.evaluate("holdout")
    single.export("single")
    sqlnb.install(con)
    for query in (
        f"FROM {single.name}.evaluate('holdout', body, tags)",
        "FROM sqlnb_evaluate('single', 'holdout', body, tags)",
        scripts.evaluation("holdout", table="single", text="body", label="tags"),
    ):
        with pytest.raises(duckdb.Error, match="the model was trained on one"):
            con.cursor().execute(query)
    with pytest.raises(sqlnb.SourceError, match="may be several labels"):
        model.evaluate("SELECT 'my card' AS body, 'card,order' AS tags")
    for options in ({}, {"table": "one"}):
        with pytest.raises(duckdb.Error, match="several labels per text"):
            con.cursor().execute(
                scripts.training("train", text="body", label="tags", name="s", **options)
            )


def test_labels_in_another_spelling_are_refused(model):
    shouted = "SELECT body, list_transform(tags, lambda tag: upper(tag)) AS tags FROM holdout"
    for call in (model.evaluate, model.update, model.calibrate):
        with pytest.raises(sqlnb.SourceError, match='"ACCOUNT" where the model has "account"'):
            call(shouted)


def test_what_cannot_work_is_refused_by_name(con, model, tmp_path):
    evaluation = model.evaluate("holdout")
    for name, call in {
        "complement": lambda: sqlnb.fit(con, "train", variant="complement", **ROLES),
        "prior": lambda: model.reweigh(prior={"card": 1.0}),
        "hierarchy": lambda: sqlnb.fit(con, "train", text="body", label=["id", "tags"]),
        "otherwise": lambda: model.predict(
            "holdout", min_probability=0.5, otherwise="x"
        ).fetchall(),
        "compare": lambda: sqlnb.compare(model, model, "holdout"),
        "drift": lambda: model.drift("holdout"),
        "explain_table": lambda: model.explain_table("holdout"),
        "by": lambda: model.evaluate("holdout", by="id"),
        "suspect_labels": lambda: model.suspect_labels("train"),
        "learning_curve": lambda: model.learning_curve("train"),
        "report": lambda: model.report("train", tmp_path / "report.html"),
        "confusion": lambda: charts.confusion(evaluation),
        "TextClassifier": lambda: TextClassifier().fit(["a b", "c d"], [["x", "y"], ["x"]]),
    }.items():
        with pytest.raises(sqlnb.SqlnbError, match=f"{name}.* several labels per text"):
            call()
    with pytest.raises(duckdb.Error, match="drift does not work with several labels"):
        con.sql("FROM shared.drift('holdout', body)").fetchall()


@pytest.mark.parametrize(
    ("tags", "message"),
    [
        ("[]::VARCHAR[]", "no document has one"),
        ("[1.5]", "all text or all whole"),
        ("[0, id % 2, 1]", "flags"),
        ("[[1]]", "all text or all whole"),
        ("[{'name': 'bug'}]", "Pick one key"),
    ],
)
def test_lists_that_hold_no_labels_are_refused(con, tags, message):
    with pytest.raises(sqlnb.SourceError, match=message):
        sqlnb.fit(con, f"SELECT body, {tags} AS tags FROM train", **ROLES)
