"""A page as one HTML file that needs no other. Its plots are inline SVG, in which text stays text."""

import io
import warnings
from pathlib import Path

import jinja2
import matplotlib
from matplotlib.figure import Figure

from foreword.evaluation.report.page import Page
from foreword.evaluation.report.plots import Plot
from foreword_pack.files import replacing


def write_page(page: Page, path: Path) -> None:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    html = templates.get_template("page.html").render(page=page, svg=_svg)
    with replacing(path) as draft:
        draft.write_text(html, encoding="utf-8", errors="replace")


def _svg(plot: Plot) -> str:
    drawing = io.StringIO()
    with (
        matplotlib.rc_context(
            {
                "svg.fonttype": "none",
                "svg.hashsalt": plot.title,  # ids that are the same in every run, and differ between plots
                "text.parse_math": False,
                "font.sans-serif": ["DejaVu Sans", "Verdana"],
                "axes.spines.top": False,
                "axes.spines.right": False,
            }
        ),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings(
            "ignore", "Glyph|Matplotlib currently does not support"
        )  # the browser draws them
        figure = Figure(figsize=(7.5, 4), layout="constrained")
        plot.draw(figure.subplots())
        figure.savefig(drawing, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = drawing.getvalue()
    return svg[svg.index("<svg") :]
