import pytest

from sqlnb.engines.secrets import redacted


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('file "https://me:two words@host/a.csv"', 'file "https://host/a.csv"'),
        ("MD:db?motherduck_token=hush, it says", "MD:db, it says"),
        ("http://host:80 refused me@home", "http://host:80 refused me@home"),
    ],
)
def test_an_address_in_a_message_loses_its_secrets_and_nothing_else(text, shown):
    assert redacted(text) == shown
