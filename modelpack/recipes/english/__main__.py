"""`python -m recipes.english WORK` builds everything in `foreword_pack/data` from public packages."""

from pathlib import Path

import click
from rich.console import Console

from foreword_pack.build.write import WriteOptions, write_pack
from foreword_pack.reader import ENGLISH_PACK
from recipes.english.corpus import write_corpus
from recipes.english.credits import CREDITS, notice
from recipes.english.recipe import blend_experts, gather_experts
from recipes.english.words.dictionaries import Dictionaries
from recipes.english.words.profanity import CUSS, listed_words, profane_words

_LARGEST_PACK = 25_000_000

Folder = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("work", type=Folder)
@click.option("-o", "--output", type=Folder, default=ENGLISH_PACK.parent, help="Where the five files go.")
def main(work: Path, output: Path) -> None:
    """Build the English pack. WORK keeps the downloads, the cleaned prose and the held-out documents."""
    packages, prose, held_out = work / "packages", work / "prose", work / "heldout"
    log = Console(stderr=True, log_path=False).log

    log("Fetching and cleaning the sources")
    write_corpus(packages, prose, held_out)
    dictionaries = Dictionaries.fetch(packages)

    log("Estimating one model a register")
    panel = gather_experts(packages, prose, dictionaries)

    log("Blending them")
    model = blend_experts(panel, held_out)

    log("Pruning and writing")
    options = WriteOptions(
        language="en",
        sources=tuple(credit.source(packages) for credit in CREDITS),
        licences=tuple(sorted({credit.licence for credit in CREDITS})),
        max_bytes=_LARGEST_PACK,
        compression=9,
    )
    texts = {
        "NOTICE": notice(packages, model.order),
        "profanity.txt": "".join(f"{word}\n" for word in profane_words(CUSS.fetch(packages).files)),
        "delicate.txt": "".join(f"{word}\n" for word in listed_words("delicate")),
        "spellings.tsv": "".join(f"{us}\t{uk}\n" for us, uk in dictionaries.spellings),
    }
    output.mkdir(parents=True, exist_ok=True)
    info = write_pack(model, output / ENGLISH_PACK.name, options)
    for name, text in texts.items():
        (output / name).write_text(text, encoding="utf-8", newline="\n")
    log(f"Wrote {sum(info.ngrams):,} n-grams to {output}")


if __name__ == "__main__":
    main()
