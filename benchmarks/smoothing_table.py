"""All five smoothing methods, pruned and not, on one split of a text. Prints a Markdown table.

Of ten parts, eight train, one fits the interpolation's weights and one tests.
"""

import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import click

from foreword.evaluation.assessment import assess
from foreword.evaluation.questions import HeldOut
from foreword.evaluation.report.page import number, percent
from foreword.evaluation.scores import LIST_LENGTHS
from foreword.evaluation.split import deal
from foreword.workspace.files.corpus import find_files, read_documents
from foreword_pack.build.corpus import Corpus
from foreword_pack.build.count import count_ngrams
from foreword_pack.build.prune import prune_by_count
from foreword_pack.build.smoothing import METHODS, Interpolated
from foreword_pack.build.words import WordLimits, choose_vocabulary
from foreword_pack.build.write import WriteOptions, write_pack

ORDER = 4
HEADER = ("Method", "Pruned", "N-grams", "MB", "Perplexity", *(f"Top-{length}" for length in LIST_LENGTHS))


@click.command(help=__doc__)
@click.argument("texts", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def main(texts: tuple[Path, ...]) -> None:
    documents = [[document] for document in read_documents(find_files(texts))]
    test, fitting, *training = deal(documents, 10, seed=0).parts
    held_out = HeldOut(test)
    print_row(*HEADER)
    print("|---|---|" + "---:|" * (len(HEADER) - 2))
    for path, is_pruned in packs(Corpus(chain.from_iterable(training)), fitting):
        pack = assess(path.name, path, held_out)
        print_row(
            f"`{pack.smoothing}`",
            "yes" if is_pruned else "no",
            number(sum(pack.ngrams)),
            number(pack.bytes / 1e6, ".1f"),
            number(pack.scores.perplexity, ".0f"),
            *(percent(accuracy.share) for accuracy in pack.scores.top.values()),
        )
    print(f"\nTested on {pack.scores.words:,} words, {percent(pack.scores.unknown_rate)} of them unknown.")


def packs(training: Corpus, fitting: list[str]) -> Iterator[tuple[Path, bool]]:
    """Each method's pack, whole and then without the n-grams seen once. Each takes the last one's place."""
    counts = count_ngrams(training, choose_vocabulary(training, WordLimits(min_count=2)), ORDER)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pack")
        for method in METHODS.values():
            model = (Interpolated(held_out=fitting) if method is Interpolated else method()).estimate(counts)
            for least in 1, 2:
                write_pack(prune_by_count(model, counts, [least]), path, WriteOptions())
                yield path, least > 1


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
