"""Real data: these tests skip unless SQLNB_CORPORA names the folder of the public corpora."""

import json

import numpy as np
import oracle
import pandas as pd
import pytest
import snowballstemmer

import sqlnb

CORPORA = """20newsgroups ag_news_10k banking77 clinc150 imdb ohsumed reuters_r8 rt_polarity
sms_spam thucnews_zh trec trec_hi""".split()  # noqa: SIM905
FEATURES = {"ngrams": (1, 2), "stop_words": "english", "min_df": 2, "max_df": 0.5, "alpha": 0.3}
FAMILY = [
    {"variant": variant, "norm": norm, "weighting": weighting, "sublinear_tf": sublinear}
    for variant, norm in [("multinomial", False), ("complement", False), ("complement", True)]
    for weighting, sublinear in [("count", False), ("binary", False), ("tfidf", norm)]
] + [
    {"weighting": "tfidf", "sublinear_tf": True},
    {"variant": "bernoulli"},
    {"variant": "bernoulli", "weighting": "binary"},
]


def check(con, train, test, options, weight=None):
    """Compare with scikit-learn through Python, the table macros and the scalar macros."""
    classes, expected = oracle.log_scores(
        options, train.text, train.label, test.text, train[weight] if weight else None
    )
    model = sqlnb.fit(
        con, train, text="text", label="label", weight=weight, tokenizer="sklearn", **options
    )
    con.from_df(test[["text"]]).create("test")
    oracle.assert_close(oracle.matrix(model.scores("test"), len(classes)), expected)
    predicted = con.sql("FROM model.predict_table('test', text)").df()
    oracle.assert_same_winners(predicted.predicted_label, classes, expected)
    ranked = np.sort(expected, axis=1)
    np.testing.assert_allclose(predicted.margin, ranked[:, -1] - ranked[:, -2], atol=1e-7)
    scalars = con.execute(
        "SELECT model.predict(text), model.probability(text, ?) FROM test LIMIT 2048", [classes[0]]
    ).fetchall()
    labels, probabilities = zip(*scalars, strict=True)
    assert list(labels) == list(predicted.predicted_label[:2048])
    shares = np.exp(expected - ranked[:, -1:])[:2048]
    np.testing.assert_allclose(probabilities, shares[:, 0] / shares.sum(axis=1), 1e-7, 1e-300)
    scores = dict(
        con.execute(
            "SELECT class_label, log_score FROM model.scores(?)", [test.text.iloc[0]]
        ).fetchall()
    )
    oracle.assert_close([scores[label] for label in classes], expected[0])


@pytest.mark.parametrize("corpus", CORPORA)
def test_default_model_equals_scikit_learn(con, corpora, corpus):
    check(con, *oracle.split(corpora, corpus), {})


@pytest.mark.parametrize("corpus", ["sms_spam", "trec", "rt_polarity"])
@pytest.mark.parametrize("member", FAMILY, ids=lambda member: "-".join(map(str, member.values())))
def test_family_with_features_and_row_weights_equals_scikit_learn(con, corpora, corpus, member):
    train, test = oracle.split(corpora, corpus)
    train = train.assign(w=np.random.default_rng(0).uniform(0.1, 3, len(train)))
    check(con, train, test, member | FEATURES, weight="w")


def test_default_tokenizer_reads_chinese(con, corpora):
    train, test = oracle.split(corpora, "thucnews_zh")
    assert sqlnb.fit(con, train, text="text", label="label").evaluate(test).accuracy >= 0.83


def test_porter_equals_snowball_on_the_whole_english_vocabulary(con, fit, corpora):
    english = [
        str(corpora / f"{name}.parquet") for name in CORPORA if name[-3:] not in ("_zh", "_hi")
    ]
    fit(name="plain")
    fit(name="stemmed", stem="porter")
    pairs = con.execute(
        """SELECT word, stemmed.tokenize(word)
           FROM (SELECT DISTINCT unnest(plain.tokenize(text)) AS word
                 FROM read_parquet(?, union_by_name := true))""",
        [english],
    ).fetchall()
    stem = snowballstemmer.stemmer("porter").stemWord
    assert len(pairs) > 200_000
    assert [(word, stems) for word, stems in pairs if stems != [stem(word)]] == []


@pytest.mark.parametrize("name", ["laplace_with_word_tokens", "whitespace_with_smoothed_unknowns"])
def test_worked_examples(con, corpora, weights, name):
    file = corpora.parent / "worked-examples.json"
    if not file.exists():
        pytest.skip(f"{file.name} is not beside the corpora")
    example = json.loads(file.read_text())[name]
    rows = pd.DataFrame(example["train"])
    model = sqlnb.fit(con, rows, text="text", label="label", **example["options"])

    def rounded(figures):
        return pytest.approx(figures, abs=5e-4)

    assert con.sql("FROM model.vocabulary").shape[0] == example["vocabulary_size"]
    assert dict(model.classes.project("label, prior").fetchall()) == rounded(example["priors"])
    likelihoods = con.sql("FROM model.likelihoods").df().set_index(["term", "label"]).probability
    for pair in example["likelihoods"]:
        assert likelihoods[pair["term"], pair["label"]] == rounded(pair["probability"])
    documents = pd.DataFrame(example["documents"])[["text", "label"]]
    assert oracle.column(model.predict(documents), "predicted_label") == list(documents.label)
    for document in example["documents"]:
        prediction = vars(model.classify(document["text"]))
        assert prediction["label"] == document["label"]
        for figure in document.keys() & {"probability", "log_scores"}:
            assert prediction[figure] == rounded(document[figure])
