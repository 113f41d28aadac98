from sqlnb.spec import settings
from sqlnb.spec.options import Options
from sqlnb.spec.settings import Columns, Settings


def test_an_option_that_is_newer_than_a_model_takes_its_old_value(monkeypatch):
    stored = Settings(options=Options(alpha=2), columns=Columns(label=("a",)), source="")
    row = stored.to_row()
    del row["stem"], row["tokenizer"]
    monkeypatch.setitem(settings._OPTIONS, "tokenizer", {"before": "whitespace"})
    read = Settings.from_row(row)
    assert read.options == Options(alpha=2, tokenizer="whitespace")
    assert read.options_id == stored.options_id != read.revised().options_id
