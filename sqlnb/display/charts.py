"""The charts of `sqlnb.charts`, which the report draws too."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

import pandas as pd

from sqlnb.display import wording
from sqlnb.display.figures import Figures, records
from sqlnb.errors import OptionError, arg, from_extra, listing, quoted, suggestion
from sqlnb.spec.checks import whole_number

with from_extra("plot"):
    import altair as alt

Chart = alt.TopLevelMixin

_BLUE, _ORANGE, _GREY = "#257de1", "#eb7314", "#c9ced6"
_WIDTH, _HEIGHT, _LONGEST_NAME = 370, 230, 260
_MOST_PANELS = 12
_SEGMENT = alt.X("segment:O", sort=None, title=None).axis(labelAngle=-40, labelOverlap="greedy")


def confusion(evaluation: Any, *, classes: int = 20) -> Chart:
    """The confusion matrix. Of more than `classes`, it shows those in the commonest mistakes."""
    figures = _of_winners(evaluation, "confusion")
    matrix = figures.matrix(whole_number("classes", classes, least=2))
    cells = [
        {"actual": actual, "predicted": predicted, "rows": count, "share": share, "row": row}
        | {"column": column, "is_right": actual == predicted}
        for row, actual in enumerate(matrix.rows)
        for column, (predicted, count, share) in enumerate(matrix.cells(actual))
    ]
    is_small = len(matrix.columns) <= 4 and max(map(len, matrix.columns)) <= 12
    axis: dict[str, Any] = {"labelLimit": _LONGEST_NAME, "ticks": False, "domain": False}
    base = _chart(cells).encode(
        x=alt.X("predicted:N", sort=_by("column")).axis(labelAngle=0 if is_small else -45, **axis),
        y=alt.Y("actual:N", sort=_by("row")).axis(**axis),
        tooltip=["actual:N", "predicted:N", "rows:Q", alt.Tooltip("share:Q", format=".1%")],
    )
    tiles = base.mark_rect(stroke="white").encode(
        color=alt.Color("is_right:N")
        .scale(domain=[True, False], range=[_BLUE, _ORANGE])
        .legend(None),
        fillOpacity=alt.FillOpacity("share:Q")
        .scale(type="sqrt", domain=[0, 1], range=[0.04, 0.65])
        .legend(None),
    )
    counts = base.mark_text().encode(text=alt.Text("rows:Q", format=","))
    if not is_small:
        counts = counts.transform_filter("datum.rows > 0")
    note = f"The {len(matrix.rows)} of {len(figures.classes):,} classes in the commonest mistakes"
    digits = len(f"{max(matrix.counts.values()):,}")
    step = alt.Step(max(90 if is_small else 26, 7 * digits + 8))
    layers = alt.layer(tiles, counts).properties(width=step, height=step)
    return _styled(layers, "Confusion matrix", note if matrix.left_out else "")


def top_terms(model: Any, *, n: int = 8, labels: Collection[object] | None = None) -> Chart:
    """The `n` terms that set each class apart: for `labels`, or else for the 12 largest classes."""
    classes = model.describe(n).classes
    name = wording.Names(found.label for found in classes)
    if labels is None:
        shown = classes[:_MOST_PANELS]
    else:
        wanted = [labels] if isinstance(labels, str) else list(map(str, labels))
        _check_known(wanted, [str(found.label) for found in classes])
        shown = [found for found in classes if str(found.label) in wanted]
    panels = [
        _chart(
            {"term": wording.term(term), "score": score} for term, score in found.top_terms.items()
        )
        .mark_bar(color=_BLUE)
        .encode(
            x=alt.X("score:Q", title=None).axis(tickCount=3),
            y=alt.Y("term:N", title=None, sort=None).axis(
                ticks=False, labelLimit=110, minExtent=80
            ),
        )
        .properties(
            width=120,
            height=alt.Step(17),
            title=alt.Title(wording.shortened(name(found.label, found.parents), 30), fontSize=12),
        )
        for found in shown
    ]
    is_cut = labels is None and len(shown) < len(classes)
    note = f"The {len(shown)} largest of {len(classes):,} classes" if is_cut else ""
    return _styled(alt.concat(*panels, columns=4), "Terms that set each class apart", note)


def reliability(evaluation: Any) -> Chart:
    """How often the winner is right, beside the probability that it was given."""
    bands = [
        vars(band) | {"band": f"{band.low:g}–{band.high:g}", "size": f"{band.rows:,}"}
        for band in _of_winners(evaluation, "reliability").bands()
    ]
    base = _chart(bands).encode(
        x=alt.X("band:N", sort=None, title="probability of the winner").axis(labelAngle=-40),
        tooltip=["band:N", "rows:Q", alt.Tooltip("accuracy:Q", format=".1%")],
    )
    promised = base.mark_bar(color=_GREY, stroke=_GREY, strokeWidth=2).encode(
        y=_share("low", "share that is right").scale(domain=[0, 1]), y2="high:Q"
    )
    observed = base.mark_point(color=_BLUE, filled=True, size=70, opacity=1).encode(y="accuracy:Q")
    sizes = base.mark_text(fontSize=10, color="#555").encode(text="size:N", y=alt.value(-13))
    layers = alt.layer(promised, observed, sizes).properties(width=_WIDTH, height=_HEIGHT - 15)
    note = "If so, each dot lies in its grey band. The numbers count rows"
    return _styled(layers, "Can the probabilities be trusted?", note)


def thresholds(evaluation: Any, *, label: object = None) -> Chart:
    """What `min_probability` keeps, of all rows or of those whose best guess is `label`."""
    figures = _of_winners(evaluation, "thresholds")
    if label is None:
        cuts, note = figures.cuts(), "Rows below it get no label"
    else:
        by_class, name = figures.cuts_by_class(), wording.path([label])
        _check_known([name], by_class)
        cuts, note = by_class[name], f"For the rows whose best guess is {name}"
    points = [
        {"min_probability": f"{cut.threshold:g}", "line": line, "share": share}
        for cut in cuts
        for line, share in {
            "right, of those kept": cut.accuracy if cut.kept else None,
            "kept": cut.coverage,
        }.items()
    ]
    lines = ["right, of those kept", "kept"]
    legend = alt.Legend(title=None, orient="bottom", offset=8)
    chart = (
        _chart(points)
        .mark_line(point=alt.OverlayMarkDef(size=55))
        .encode(
            x=alt.X("min_probability:N", sort=None).axis(labelAngle=0),
            y=_share("share", "share of rows"),
            color=alt.Color("line:N", legend=legend).scale(domain=lines, range=[_BLUE, _ORANGE]),
            shape=alt.Shape("line:N", legend=legend).scale(domain=lines),
            tooltip=["min_probability:N", "line:N", alt.Tooltip("share:Q", format=".1%")],
        )
        .properties(width=_WIDTH, height=_HEIGHT)
    )
    return _styled(chart, "What a threshold costs and gains", note)


def learning_curve(curve: pd.DataFrame) -> Chart:
    """Accuracy by the number of training rows, from `model.learning_curve`."""
    sizes = curve["documents"].tolist()
    # An axis of less than ten points would make any gain look steep.
    floor = max(0, min(curve["accuracy_low"].min(), curve["accuracy_high"].max() - 0.1))
    base = _chart(curve.to_dict("records")).encode(
        x=alt.X("documents:Q", title="training rows (log scale)")
        .scale(type="log", nice=False, padding=30)
        .axis(values=sizes, format=",d", labelOverlap="greedy"),
        tooltip=["documents:Q", alt.Tooltip("accuracy:Q", format=".1%")],
    )
    band = base.mark_area(color=_BLUE, opacity=0.15).encode(
        y=_share("accuracy_low", "accuracy").scale(domainMin=floor, zero=False),
        y2="accuracy_high:Q",
    )
    line = base.mark_line(color=_BLUE, point=alt.OverlayMarkDef(color=_BLUE, size=55))
    figures = base.mark_text(dx=-10, dy=-13).encode(text=alt.Text("accuracy:Q", format=".1%"))
    layers = alt.layer(band, line.encode(y="accuracy:Q"), figures.encode(y="accuracy:Q"))
    sized = layers.properties(width=_WIDTH, height=_HEIGHT)
    return _styled(sized, "Learning curve", "With its 95% interval")


def drift(result: Any) -> Chart:
    """The figures of `model.drift` for each of its rows, beside what is usual."""
    rows = _by_segment(result)
    usual = {"unknown_share": "usual_unknown_share", "expected_accuracy": "usual_accuracy"}
    panels = []
    for figure in ("unknown_share", "label_shift", "expected_accuracy"):
        if all(row[figure] is None for row in rows):
            continue
        base = _chart(rows).encode(y=_share(figure, figure.replace("_", " ")))
        points = base.mark_point(filled=True, size=70, opacity=1).encode(
            x=_SEGMENT,
            color=alt.Color("drifted:N")
            .scale(domain=[False, True, None], range=[_BLUE, _ORANGE, _GREY])
            .legend(None),
            shape=alt.Shape("drifted:N")
            .scale(domain=[False, True, None], range=["circle", "triangle-up", "circle"])
            .legend(None),
            tooltip=["segment:N", "documents:Q", "signals:N", "new_terms:N"],
        )
        layers = [base.mark_line(color=_GREY).encode(x=_SEGMENT), points]
        if figure in usual:
            line = _chart([{figure: rows[0][usual[figure]]}]).mark_rule(
                color="#555", strokeDash=[4, 4]
            )
            layers.append(line.encode(y=f"{figure}:Q"))
        panels.append(alt.layer(*layers).properties(width=_WIDTH, height=_HEIGHT // 2))
    note = "Orange triangles have drifted, and grey dots have too few rows. Dashes are the usual"
    return _styled(alt.vconcat(*panels), "Are the rows still like the training rows?", note)


def segments(evaluation: Any) -> Chart:
    """The accuracy of each segment of an evaluation, beside what its probabilities claim."""
    if evaluation.segments is None:
        raise OptionError(f"The evaluation has no segments. Pass {arg('by')} to evaluate.")
    base = _chart(_by_segment(evaluation.segments)).encode(
        x=_SEGMENT, tooltip=["segment:N", "documents:Q", alt.Tooltip("accuracy:Q", format=".1%")]
    )
    layers = alt.layer(
        base.mark_rule(color=_BLUE).encode(
            y=_share("accuracy_low", "accuracy"), y2="accuracy_high:Q"
        ),
        base.mark_point(color=_BLUE, filled=True, size=70, opacity=1).encode(y="accuracy:Q"),
        base.mark_tick(color=_ORANGE, thickness=2, size=14).encode(y="mean_probability:Q"),
    )
    note = "With its 95% interval. An orange dash is the winners' mean probability"
    return _styled(layers.properties(width=_WIDTH, height=_HEIGHT), "Accuracy by segment", note)


def _by_segment(result: Any) -> list[dict[str, Any]]:
    """Its rows, with any first column that `by` gave as the text `segment`."""
    if isinstance(result, pd.DataFrame):
        raise OptionError("Pass the result itself, and not its .df().")
    rows = records(result)
    for row in rows:
        value = "all" if result.columns[0] == "documents" else row.pop(result.columns[0])
        row["segment"] = "NULL" if value is None else wording.printable(str(value))
    return rows


def _of_winners(evaluation: Any, chart: str) -> Figures:
    if evaluation.multi_label:
        raise OptionError(f"The chart {chart} does not work with several labels per text.")
    return Figures(evaluation)


def _chart(rows: Iterable[Mapping[Any, object]]) -> alt.Chart:
    return alt.Chart({"values": list(rows)})


def _by(position: str) -> alt.EncodingSortField:
    return alt.EncodingSortField(position, op="min")


def _share(field: str, title: str) -> alt.Y:
    return alt.Y(f"{field}:Q", title=title).scale(zero=False).axis(format=".1~%", tickCount=5)


def _styled(chart: Any, title: str, note: str) -> Chart:
    """It brings its own background, to be legible in a dark notebook too."""
    heading = alt.Title(title, subtitle=note or alt.Undefined, anchor="start", offset=12)
    styled: Chart = (
        chart.properties(title=heading, background="white", padding=10)
        .configure_view(stroke=None)
        .configure_axis(
            gridColor="#eee", labelFontSize=11, labelPadding=5, titleFontWeight="normal"
        )
        .configure_title(subtitleColor="#555")
    )
    return styled


def _check_known(wanted: Collection[str], known: Collection[str]) -> None:
    if not wanted:
        raise OptionError("labels= must name one label or more.")
    for label in wanted:
        if label not in known:
            hint = suggestion(label, known) or f" The labels are {listing(known)}."
            raise OptionError(f"There is nothing to draw for the label {quoted(label)}.{hint}")
