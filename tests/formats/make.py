"""Stores models in the current format, with their predictions: `python tests/formats/make.py`.

Run it when a format is released. The fixture of a released format must never be made again.
"""

import json
import lzma
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlnb
from sqlnb.spec.settings import FORMAT_VERSION

MODELS = {
    "plain": {"label": "team"},
    "rich": {"label": ["department", "team"], "id": "id", "weighting": "tfidf", "ngrams": (1, 2)},
}


def main() -> None:
    fixture = Path(__file__).with_name(f"{FORMAT_VERSION}.duckdb.xz")
    with TemporaryDirectory() as folder:
        path = Path(folder, "stored.duckdb")
        with sqlnb.connect(path) as con:
            tickets = con.read_csv(str(sqlnb.SAMPLE_TICKETS))
            tickets.filter("id % 7 = 0").create("train")
            tickets.filter("id % 70 = 1").create("inbox")
            expected = {}
            for name, arguments in MODELS.items():
                model = sqlnb.fit(con, "train", text="body", name=name, **arguments)
                predictions = model.calibrate("train").predict("inbox")
                expected[name] = predictions.project("predicted_label, probability").fetchall()
        fixture.write_bytes(lzma.compress(path.read_bytes()))
    fixture.with_name(f"{FORMAT_VERSION}.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
