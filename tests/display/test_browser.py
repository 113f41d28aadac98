"""The report and the displays in headless Chromium. These need the group `notebooks`."""

import runpy
import shutil
from pathlib import Path

import pytest

HOSTILE = '"><script>document.title="ran"</script><img src=x>\x01'


@pytest.fixture(scope="module")
def picture():
    pytest.importorskip("playwright")
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on PATH")
    return runpy.run_path(str(Path(__file__).parents[2] / "examples" / "picture.py"))


@pytest.fixture
def page(picture):
    with picture["offline_page"](1000) as page:
        yield page


@pytest.fixture
def model(con, fit):
    con.execute("UPDATE train SET team = $1 WHERE team = 'refunds'", [HOSTILE])
    con.execute("UPDATE train SET body = $1 || ' ' || body", [HOSTILE])
    return fit(tokenizer="whitespace", name="<script>")


def test_the_report_opens_offline_and_shows_text_as_text(page, model, tmp_path):
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: errors.append(message.text))
    url = model.report("train", tmp_path / "report.html").as_uri()
    page.goto(url)

    assert ([other for other in requests if not other.startswith("data:")], errors) == ([url], [])
    assert (page.title(), page.locator("script").count()) == ("<script>: model report", 0)
    assert HOSTILE[:40] in page.locator("#confusion .matrix").inner_text()
    assert HOSTILE[:-1] in page.locator("#labels").inner_text()
    topics = ["baseline", "confused", "threshold", "labels", "more data", "wrong tool", "model"]
    headings = page.locator("h2").all_inner_texts()
    assert all(topic in heading for topic, heading in zip(topics, headings, strict=True))
    assert f"{model.cross_validate('train').accuracy:.1%}" in page.locator("#quality").inner_text()
    widths = page.locator("img").evaluate_all("images => images.map(image => image.naturalWidth)")
    assert [width > 300 for width in widths] == [True] * 3
    for width in (1000, 400):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_displays_follow_a_dark_theme_and_do_not_rely_on_colour(page, model):
    text = f"My  password\nand <b>parcel</b> tracking {HOSTILE[:-1]}"
    shown = (model, model.explain(text), model.evaluate("holdout"))
    html = "".join(subject._repr_html_() for subject in shown)
    page.set_content(f'<body style="background: black; color: white">{html}')

    def styles(selector, name):
        read = f"nodes => nodes.map(node => getComputedStyle(node).{name})"
        return set(page.locator(selector).evaluate_all(read))

    assert page.locator("script, img").count() == 0
    assert page.locator(".text").inner_text() == text
    assert styles(".sqlnb *", "color") == {"rgb(255, 255, 255)"}
    assert styles(".text .for", "borderBottomStyle") == {"solid"}
    assert styles(".text .against", "borderBottomStyle") == {"dotted"}


def test_the_readmes_picture_can_be_remade(picture, tmp_path):
    picture["main"](tmp_path / "picture.png")
    assert (tmp_path / "picture.png").stat().st_size > 10_000
