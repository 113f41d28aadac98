"""Remakes the README's picture. It needs the group `notebooks`, and Chromium on PATH."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import sqlnb

PICTURE = Path(__file__).parents[1] / "docs" / "explanation.png"
TEXT = "My card was charged twice for one order. Please refund the second payment."


@contextmanager
def offline_page(width: int, scale: float = 1) -> Iterator[Page]:
    """A page in headless Chromium, which makes no connections of its own."""
    flags = ["--disable-gpu", "--disable-quic", "--disable-sync"]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags) as browser,
    ):
        viewport = {"width": width, "height": 100}
        yield browser.new_page(viewport=viewport, device_scale_factor=scale, offline=True)


def main(path: Path = PICTURE) -> None:
    with sqlnb.connect(":memory:") as con, offline_page(760, scale=1.5) as page:
        model = sqlnb.fit(
            con, sqlnb.SAMPLE_TICKETS, text="body", label="team", stop_words="english"
        )
        page.set_content(model.explain(TEXT)._repr_html_())
        page.screenshot(path=path, full_page=True)


if __name__ == "__main__":
    main()
