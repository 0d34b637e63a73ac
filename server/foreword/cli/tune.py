from pathlib import Path

import click

from foreword.cli.pack.options import SOURCE
from foreword.cli.reporting import check_report, deliver, reports_on_text
from foreword.evaluation.grid import PARAMETERS, Grid
from foreword_pack.format import HIGHEST_ORDER

_GOALS = ("top-1", "top-3", "top-5", "perplexity")


@click.command("tune", context_settings={"show_default": True})
@click.option(
    "--smoothing", type=click.Choice(PARAMETERS), default="katz", help="Kneser-Ney has nothing to tune."
)
@click.option("--order", type=click.IntRange(2, HIGHEST_ORDER), default=3, help="The longest n-grams.")
@click.option(
    "--try",
    "axes",
    metavar="VALUES",
    multiple=True,
    help="A list such as 0.5,1,2 or a range such as 0.1:2.9:0.2. Repeat it for each order, from the lowest.",
)
@click.option(
    "--by",
    "goal",
    type=click.Choice(_GOALS),
    help="What makes a setting best: perplexity, or top-3 if there is none.",
)
@click.option("--folds", type=click.IntRange(2, 100), default=10, help="How many parts take turns held out.")
@click.option("--predictions", type=click.IntRange(1), default=500, help="Words to predict in each fold.")
@click.option(
    "--test", type=SOURCE, multiple=True, help="Text for the final test, instead of a part of TEXT."
)
@click.option("--seed", type=click.IntRange(0), default=0, help="Decides the folds and the words.")
@reports_on_text
def command(
    texts: tuple[Path, ...],
    smoothing: str,
    order: int,
    axes: tuple[str, ...],
    goal: str | None,
    folds: int,
    predictions: int,
    test: tuple[Path, ...],
    seed: int,
    lines: bool,
    as_json: bool,
    report: Path | None,
) -> None:
    """Find a smoothing method's best parameters by cross-validation.

    Each file stays within one fold. If the files are too few, blocks of paragraphs take their place.
    """
    from foreword.cli.pack.progress import stage
    from foreword.evaluation.questions import HeldOut
    from foreword.evaluation.report.tuning import tuning_page
    from foreword.evaluation.split import deal
    from foreword.evaluation.tuning import tune
    from foreword.workspace.files.corpus import find_files, read_documents

    grid = Grid.parse(smoothing, order, axes)
    files, test_files = find_files(texts), find_files(test)
    if shared := {file.resolve() for file in files} & {file.resolve() for file in test_files}:
        raise click.UsageError(f"{min(shared)} is in both TEXT and --test. The test must be untouched text.")
    check_report(report, [*files, *test_files])
    with stage("Reading", files) as advance:
        documents = [list(read_documents([file], by_line=lines, advance=advance)) for file in files]
        split = deal(documents, folds if test else folds + 1, seed)
        held_out = HeldOut(read_documents(test_files, by_line=lines) if test else split.parts.pop())
    with stage("Tuning"):
        tuning = tune(grid, goal, split, held_out, predictions, seed)
    deliver(tuning, tuning_page(tuning), as_json, report)
