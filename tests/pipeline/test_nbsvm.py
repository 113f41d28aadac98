"""The variant nbsvm, against a NumPy version of its recipe."""

import duckdb
import numpy as np
import pytest
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfTransformer

import sqlnb
from sqlnb import scripts
from sqlnb.engines.duckdb import sizing
from sqlnb.sklearn import TextClassifier
from sqlnb.tasks.train import solver

ROLES = {"text": "body", "label": "team", "variant": "nbsvm"}
WORDS = {"char_ngrams": None, "ngrams": (1, 1)}


def recipe(x, labels, weights):
    """The biases and the weights, with a column per class."""
    inside, c = labels[:, None] == np.unique(labels), weights[:, None]
    n, o = ((x > 0).T @ (c * side) + 0.5 for side in (inside, ~inside))
    r = abs(np.log(n / n.sum(0)) - np.log(o / o.sum(0)))
    m = r / np.average(x**2 @ r, 0, weights)
    y, b = 2.0 * inside - 1, 2 * np.average(inside, 0, weights) - 1
    a = s = d = e = np.zeros_like(y)
    for _ in range(solver.PASSES):
        h = c * (y * (b + s) < 1)
        g = h * (y - b - s) - a / 2
        u = x @ (m * (x.T @ g))
        uu, ee = (((h * p + q / 2) * p).sum(0) * 1.0001 + 1e-9 for p, q in [(u, g), (e, d)])
        ue, gu, ge = ((h * u + g / 2) * e).sum(0), (g * u).sum(0), (g * e).sum(0)
        new, old = np.array([gu * ee - ge * ue, ge * uu - gu * ue]) / (uu * ee - ue**2)
        d, e = new * g + old * d, new * u + old * e
        a, s = a + d, s + e
    w, stretch = m * (x.T @ a), 1 + 1.25 * np.log(len(b))
    return stretch * b, stretch * w * (abs(w) * np.sqrt((x**2).sum(1).mean()) >= 0.01)


def values(con, model, source):
    """The model's terms as a matrix of counts, with a row per document in the order of `id`."""
    terms = [term for (term,) in con.sql(f"SELECT term FROM {model.name}.vocabulary").fetchall()]
    documents = {doc: {} for (doc,) in con.sql(f"SELECT id FROM {source} ORDER BY id").fetchall()}
    for doc, term, count in model.doc_terms(source, id="id").fetchall():
        documents[doc][term] = count
    return DictVectorizer(sparse=False).fit([dict.fromkeys(terms, 1)]).transform(documents.values())


def log_scores(model, source="holdout"):
    found = model.scores(source).df()
    return found.pivot_table("log_score", "id", "class_label").to_numpy()


def same_tables(origin, **config):
    con = duckdb.connect(config=config)
    for name in ("train", "holdout"):
        con.from_df(origin.table(name).df()).create(name)
    return con


def test_counting_in_parts_changes_nothing(shared, monkeypatch):
    con, whole = shared
    monkeypatch.setattr(sizing, "_LARGEST_GROUPS", 500_000)
    assert (
        len(sizing.parts_to_count(whole._database, "(SELECT id AS doc, body AS text FROM train)"))
        > 2
    )
    in_parts = sqlnb.fit(con, "train", name="in_parts", **ROLES)
    assert log_scores(in_parts) == pytest.approx(log_scores(whole), abs=1e-4)


@pytest.fixture(scope="module")
def shared(trained):
    with same_tables(trained) as con:
        yield con, sqlnb.fit(con, "train", **ROLES)


@pytest.mark.parametrize(
    ("columns", "options"),
    [
        ("team, 1 AS w", {}),
        ("team = 'refunds' AS team, id % 3 + 0.5 AS w", {"weighting": "count", **WORDS}),
    ],
    ids=["recipe", "two weighted classes"],
)
def test_scores_are_those_of_the_recipe(con, fit, monkeypatch, columns, options):
    monkeypatch.setattr(solver, "_MOST_COLUMNS", 4)
    con.execute(f"CREATE TABLE rows AS SELECT id, body, {columns} FROM train ORDER BY id")
    model, rows = fit("rows", variant="nbsvm", weight="w", **options), con.table("rows").df()
    learned, new = values(con, model, "rows"), values(con, model, "holdout")
    if model.settings.options.is_tfidf:
        tfidf = TfidfTransformer(sublinear_tf=True).fit(learned)
        learned, new = (tfidf.transform(counts).toarray() for counts in (learned, new))
    bias, weights = recipe(learned, rows["team"].to_numpy(), rows["w"].to_numpy(float))
    assert log_scores(model) == pytest.approx(bias + new @ weights, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(("extreme", "usual"), [(1e-6, 1), (1e40, 1000)])
def test_weights_of_any_size_train_a_model(fit, extreme, usual):
    found, expected = (
        log_scores(fit(f"SELECT *, {w} AS w FROM train", variant="nbsvm", weight="w", **WORDS))
        for w in (extreme, usual)
    )
    assert found == pytest.approx(expected, abs=1e-3)


def test_options_that_are_left_alone_take_the_recipes_values():
    named = sqlnb.spec.options.Options.named
    recipe = named({"variant": "nbsvm"})
    assert (recipe.tokenizer, recipe.char_ngrams, recipe.min_df) == ("symbols", (4, 4), 2)
    other = named({"variant": "nbsvm", "pattern": r"\w+", "weighting": "binary", "min_df": 1})
    assert (other.sublinear_tf, other.ngrams, other.min_df) == (False, (1, 2), 1)
    assert named({"variant": "nbsvm", "tokenizer_version": 1}).tokenizer == "words"


def test_every_route_gives_the_same_answer(shared):
    con, model = shared
    table = model.predict("holdout").df()
    text = table["body"][0]
    scalars = con.sql("SELECT model.predict(body) AS label FROM holdout").df()
    assert list(table["predicted_label"]) == list(scalars["label"])
    assert (table["predicted_label"] == table["team"]).mean() > 0.7
    for _ in range(2):
        assert model.classify(text).probability == pytest.approx(table["probability"][0])
    (explained,) = con.execute("SELECT sum(contribution) FROM model.explain(?)", [text]).fetchone()
    assert abs(explained - table["margin"][0]) < 1
    tops = model.top_terms(1).df()
    counts = con.sql("FROM model.term_counts").df().sort_values("count").groupby("term")["label"]
    assert list(counts.last()[tops["term"]]) == list(tops["label"])
    shares = "SELECT min(probability) > 0 AND max(probability) < 1 FROM model.likelihoods"
    assert con.execute(shares).fetchone() == (True,)


def test_a_calibrated_copy_keeps_the_weights(con, shared):
    _, model = shared
    copy = model.copy_to(con).calibrate("holdout")
    assert log_scores(copy) == pytest.approx(log_scores(model))


@pytest.mark.slow
def test_update_and_forget_solve_again(con, fit):
    options = {"variant": "nbsvm", "id": "id", **WORDS}
    model = fit("FROM tickets WHERE id > 100", **options).update("FROM tickets WHERE id <= 100")
    model.forget("holdout")
    assert log_scores(model) == pytest.approx(log_scores(fit(name="n", **options)), abs=1e-4)


@pytest.mark.slow
def test_siblings_compete_in_a_hierarchy(con, fit):
    con.execute("CREATE TABLE rows AS SELECT *, left(team, 1) < 'd' AS side FROM train")
    model = fit("rows", variant="nbsvm", label=["side", "team"], **WORDS)
    sides = fit("rows", variant="nbsvm", label="side", name="n", **WORDS)
    expected = sides.scores("holdout").df().groupby(["id", "class_label"])["probability"].sum()
    found = model.scores("holdout").select("id, class_path.side, probability").df()
    assert list(found.groupby(["id", "side"])["probability"].sum()) == pytest.approx(list(expected))


def test_what_cannot_be_done_is_refused_with_the_remedy(shared):
    con, model = shared
    many = "SELECT i % 257 AS team, 'text ' || i AS body FROM range(1000) AS t(i)"
    for message, call in {
        "with id=": lambda: model.update("holdout"),
        "another variant=": lambda: model.reweigh(alpha=2),
        "257 classes.* 256": lambda: sqlnb.fit(con, many, name="many", **ROLES),
        "Standalone SQL cannot train": lambda: scripts.training("train", **ROLES),
    }.items():
        with pytest.raises(sqlnb.SqlnbError, match=message):
            call()


@pytest.mark.slow
def test_the_estimator_takes_the_recipe_and_learns_more(shared):
    con, model = shared
    rows, new = con.table("train").df(), con.table("holdout").df()
    estimator = TextClassifier(variant="nbsvm").fit(rows["body"][:200], rows["team"][:200])
    estimator.partial_fit(rows["body"][200:], rows["team"][200:])
    expected = model.predict("holdout").df()["probability"]
    assert estimator.predict_proba(new["body"]).max(1) == pytest.approx(expected, abs=1e-4)


@pytest.mark.slow
def test_the_weights_do_not_depend_on_threads(shared):
    # Enough rows for several threads to share each sum.
    pairs = """SELECT a.team, a.body || ' ' || b.body AS body
        FROM train AS a, train AS b WHERE (a.id + b.id) % 70 = 0 ORDER BY a.id, b.id"""
    found = []
    for threads in (1, 4):
        with same_tables(shared[0], threads=threads) as con:
            found.append(log_scores(sqlnb.fit(con, pairs, **ROLES)))
    assert found[0] == pytest.approx(found[1], abs=1e-6)
