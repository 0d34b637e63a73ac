from pathlib import Path

import click

from foreword.cli.reporting import check_report, deliver, reports_on_text
from foreword_pack.format import HIGHEST_ORDER


@click.command("corpus", context_settings={"show_default": True})
@click.option("--order", type=click.IntRange(1, HIGHEST_ORDER), default=4, help="The longest n-grams.")
@click.option("--top", type=click.IntRange(1), default=10, help="How many n-grams of each order to list.")
@reports_on_text
def command(
    texts: tuple[Path, ...], order: int, top: int, lines: bool, as_json: bool, report: Path | None
) -> None:
    """Describe a text: its size, its vocabulary and its commonest n-grams."""
    from foreword.cli.pack.progress import stage
    from foreword.evaluation.census import LineCounter, take_census
    from foreword.evaluation.report.census import census_page
    from foreword.workspace.files.corpus import find_files, read_documents
    from foreword_pack.build.corpus import Corpus

    files, counter = find_files(texts), LineCounter(by_line=lines)
    check_report(report, files)
    with stage("Reading", files) as advance:
        corpus = Corpus(map(counter.count, read_documents(files, by_line=lines, advance=advance)))
    with stage("Counting"):
        census = take_census(corpus, len(files), counter.lines, order, top)
    deliver(census, census_page(census), as_json, report)
