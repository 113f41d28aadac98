"""Keeps the passwords and tokens of addresses out of messages."""

import re
from urllib.parse import unquote

MOTHERDUCK = ("md:", "motherduck:")

_URL = re.compile(
    r"(?P<scheme>[\w+]{2,}):/+(?:(?P<user>.*)@)?(?P<place>[\w.:,/\[\]%*=~+-]*)", re.DOTALL
)
_WITHIN_TEXT = re.compile(
    # A password may hold spaces.
    r"(?i)\b(?:[\w+]{2,}://(?:[^\s/\":]*:(?!\d+\s)[^\n\"@/]*@)?|md:|motherduck:)[^\s\"]*[^\s\"'.,:)]"
)


def is_url(text: str) -> bool:
    """Whether a text is meant as an address, in which case it may hold a password."""
    return bool(_URL.match(text) or re.search(r"(\b|_)(password|token)\s*=", text, re.IGNORECASE))


def without_secrets(address: str) -> str:
    """A path, or a URL without the user, the password and the parameters."""
    if address.lower().startswith(MOTHERDUCK):
        address = address.partition("?")[0]
    if not is_url(address):
        return address
    url = _URL.match(address)
    # An @ among the parameters leaves it open where the user ends and the host begins.
    if not url or re.search("[?;]", url["user"] or ""):
        return "the database"
    return f"{url['scheme']}://{url['place']}"


def redacted(text: str) -> str:
    """Any text, with each address in it left without its secrets."""
    return _WITHIN_TEXT.sub(lambda found: without_secrets(found[0]), text)


def scrubbed(message: str, url: str) -> str:
    """A driver that misreads a URL may quote any piece of its password as a host or a port."""
    password = url.partition("://")[2].rpartition("@")[0].partition(":")[2]
    secrets = " ".join([password, *re.findall(r"(?i)(?:password|token)=(.*)", url)])
    pieces = re.findall(r"[^\s@:/?&=;,#\[\]]+", f"{secrets} {unquote(secrets)}")
    for piece in sorted(pieces, key=len, reverse=True):
        message = re.sub(rf"(?<!\w){re.escape(piece)}(?!\w)", "***", message)
    return message
