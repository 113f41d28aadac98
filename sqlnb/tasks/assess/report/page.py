"""Writes the findings as one HTML file, which has no script and loads nothing."""

import base64
import os
from importlib.util import find_spec
from pathlib import Path

from sqlnb.data import output
from sqlnb.data.sources import Source
from sqlnb.display import html
from sqlnb.errors import ExistsError, OptionError, log, quoted
from sqlnb.spec.checks import switch
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.tasks.assess.report import findings, verdicts
from sqlnb.tasks.assess.report.findings import Findings
from sqlnb.tasks.assess.thresholds import Target

_SIGNATURE = b'<!DOCTYPE html>\n<html lang="en" data-generator="sqlnb">'


def write(
    source: Source,
    schema: Schema,
    columns: Columns,
    path: object,
    wanted: Target | None,
    *,
    replace: bool,
) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise OptionError(f"A report needs the path of the file to write, not {path!r}.")
    target = Path(path).expanduser()
    output.check_not_database(source.database, target)
    is_report = _is_report(target)
    if not is_report and os.path.exists(target):  # noqa: PTH110  Path raises on a long name.
        _check_not_source(source, target)
    with output.drafted(target, replace=switch("replace", replace) or is_report) as draft:
        draft.write_text(
            render(findings.gather(source, schema, columns, wanted)), encoding="utf-8", newline=""
        )
    return target


def render(found: Findings) -> str:
    questions = verdicts.QUESTIONS.items()
    return html.render(
        "report",
        found=found,
        sections={name: (question, answer(found)) for name, (question, answer) in questions},
        cut=verdicts.recommended_cut(found),
        pictures=_pictures(found),
    )


def _check_not_source(source: Source, path: Path) -> None:
    """A query, a view or a pipe does not tell which files it reads, so any but a page could be one."""
    is_page = path.resolve().suffix.lower() in (".html", ".htm")
    if not is_page or any(output.is_same_file(path, read) for read in source.paths):
        raise ExistsError(
            f"File {quoted(path)} may hold your data, so a report never overwrites it. "
            "Write another file, such as report.html."
        )


def _is_report(path: Path) -> bool:
    """Whether a file is an earlier report, or empty, so that nothing of the user's is lost."""
    try:
        with path.open("rb") as file:
            return file.read(len(_SIGNATURE)) in (_SIGNATURE, b"")
    except OSError:
        return False


def _pictures(found: Findings) -> dict[str, str]:
    """The charts as data URLs. Within an image, a browser runs and loads nothing."""
    if not (find_spec("altair") and find_spec("vl_convert")):
        log.warning('The report has tables but no charts. For those, install the extra "plot".')
        return {}
    import pandas as pd
    import vl_convert

    from sqlnb.display import charts

    drawn = {
        "thresholds": charts.thresholds(found.evaluation),
        "reliability": charts.reliability(found.evaluation),
        "learning_curve": charts.learning_curve(pd.DataFrame(found.curve)),
    }
    svgs = {name: vl_convert.vegalite_to_svg(chart.to_dict()) for name, chart in drawn.items()}
    return {
        name: f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
        for name, svg in svgs.items()
    }
