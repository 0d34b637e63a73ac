from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from foreword.cli.pack.options import SOURCE, Number, check_output, list_of, pack_path, writes_a_pack


@click.command()
@click.argument("packs", metavar="PACK...", nargs=-1, required=True)
@writes_a_pack
@click.option("--weights", type=list_of(Number(1e9)), help="Each pack's weight, as in 3,1. Equal by default.")
@click.option("--held-out", type=SOURCE, multiple=True, help="Text to fit the weights on.")
@click.option("--lines", is_flag=True, help="Each line of that text is a sentence or a paragraph.")
def merge(
    packs: tuple[str, ...],
    output: Path,
    weights: tuple[float, ...] | None,
    held_out: tuple[Path, ...],
    lines: bool,
    **writing: Any,
) -> None:
    """Blend packs into one. The name `en` stands for the English pack."""
    from foreword.cli.pack.progress import stage, summary
    from foreword.workspace.files.corpus import find_files, read_documents
    from foreword_pack.build import merge as merging
    from foreword_pack.build.load import load_pack
    from foreword_pack.build.write import WriteOptions, write_pack

    if weights and held_out:
        raise click.UsageError("Give --weights or --held-out, not both.")
    if weights and len(weights) != len(packs):
        raise click.UsageError(f"--weights needs one number for each of the {len(packs)} packs.")
    paths, texts = list(map(pack_path, packs)), find_files(held_out)
    check_output(output, [*paths, *texts])

    with stage("Reading"):
        models, infos = zip(*map(load_pack, paths), strict=True)
    if held_out:
        with stage("Fitting the weights"):
            weights = tuple(merging.fit_weights(models, read_documents(texts, by_line=lines)))
        click.echo("Weights: " + ",".join(f"{weight:.3g}" for weight in weights))
    options = WriteOptions(**writing)
    languages = {info.language for info in infos} - {""}
    options = replace(
        options,
        language=options.language or (languages.pop() if len(languages) == 1 else ""),
        sources=tuple(
            dict.fromkeys([*(source for info in infos for source in info.sources), *options.sources])
        ),
        licences=tuple(
            dict.fromkeys([*(name for info in infos for name in info.licences), *options.licences])
        ),
    )
    with stage("Merging"):
        info = write_pack(merging.merge(models, weights or [1] * len(models)), output, options)
    click.echo(summary(output, info))
