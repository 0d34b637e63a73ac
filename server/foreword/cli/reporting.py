"""What `eval`, `tune` and `corpus` share: the text that they read, and the forms of their results."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import click

from foreword.cli.pack.options import OUTPUT_FILE, SOURCE, Command, check_output

if TYPE_CHECKING:
    from foreword.evaluation.report.page import Page


def reports_on_text(command: Command) -> Command:
    options = (
        click.argument("texts", metavar="TEXT...", nargs=-1, required=True, type=SOURCE),
        click.option("--lines", is_flag=True, help="Each line of plain text is a sentence or a paragraph."),
        click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables."),
        click.option("--report", type=OUTPUT_FILE, help="Also write an HTML page with plots."),
    )
    for option in reversed(options):
        command = option(command)
    return command


def check_report(report: Path | None, inputs: Iterable[Path]) -> None:
    """A bad path or a missing library is better found before the work than after it."""
    if report:
        check_output(report, inputs)
        import_module("foreword.evaluation.report.html")


def deliver(result: object, page: "Page", as_json: bool, report: Path | None) -> None:
    """`result` is a dataclass, or a list of them."""
    from foreword.evaluation.report.console import print_page

    # The file comes first, since a pipe into `head` may end the process. If it fails, the figures still show.
    try:
        if report:
            from foreword.evaluation.report.html import write_page

            write_page(page, report)
    finally:
        if as_json:
            click.echo(json.dumps(result, default=asdict, indent=2))
        else:
            print_page(page)
