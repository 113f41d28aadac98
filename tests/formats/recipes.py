"""The models of each fixture, and the questions whose answers are stored with them."""

import json
import lzma
from pathlib import Path

FIXTURES = Path(__file__).parent

# Texts whose terms a later tokenizer may well cut otherwise.
TEXTS = {
    "payments": "Straßenbahn ＡＢＣ　ＭＡＲＴ 환불을 원합니다 😡 cafe\u0301 C++ can't type 1 charged",
    "app": "STRASSENBAHN abc mart ｽｰﾊﾟｰ 내일 비 예보 😍 fr\u00adee pri\u200bze 我的卡 crashing",
}
QUERIES = [*TEXTS.values(), "strassenbahn スーパー free prize", "환불은 비 😍😍 ａｂｃ", "qqq", ""]

MODELS = {
    "plain": {},
    "kept": {"id": "id", "stem": "porter", "stop_words": "english", "ngrams": (1, 2)},
    "complement": {"variant": "complement", "norm": True, "weighting": "tfidf", "id": "id"},
    "bernoulli": {"variant": "bernoulli", "tokenizer": "sklearn", "min_df": 2},
    "letters": {"char_ngrams": (3, 3), "tokenizer": "whitespace", "unknown": "smooth"},
    "tree": {
        "label": ["department", "team"],
        "weighting": "tfidf",
        "sublinear_tf": True,
        "id": "id",
    },
    # Its options are those that `tune` chose, and it is calibrated.
    "tuned": {"id": "id"},
}
NAMES = {
    "duckdb": list(MODELS),
    "postgres": ["plain", "kept", "complement", "bernoulli", "tuned"],
}


def change(model):
    model.update("SELECT * FROM stored_inbox WHERE id < 0")
    return model.forget([10]) if model.settings.columns.id else model


def python_answers(model):
    rows = model.predict("stored_inbox").df().sort_values("id")
    return rows[["predicted_label", "probability"]].fillna(0).to_numpy().tolist()


def sql_answers(run, name):
    calls = f"{name}.predict(body), {name}.probability(body, 'app'), {name}.tokenize(body)"
    rows = run(f"SELECT {calls} FROM stored_inbox ORDER BY id")
    return [[label, probability, " | ".join(sorted(terms))] for label, probability, terms in rows]


def read(name):
    return lzma.decompress((FIXTURES / f"{name}.xz").read_bytes())


def stored_answers(version):
    """By engine and model: `python`, `sql`, and `changed`, which is Python's after `change`."""
    return json.loads(read(f"{version}/answers.json"))
