import random
import tempfile
from pathlib import Path

import click
import numpy as np

from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword.workspace import resources
from foreword.workspace.files.decoding import decode
from foreword.workspace.settings import Settings
from foreword_pack.build import build_pack
from foreword_pack.reader import ENGLISH_PACK, Pack
from recipes.ranker.batch import Batch
from recipes.ranker.fit import fit, score
from recipes.ranker.samples import type_workspace

_EVERY_NTH_WORKSPACE_CHECKS = 5


@click.command()
@click.argument("heldout", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--words", default=20_000, show_default=True, help="How many to type in each workspace.")
@click.option("--epochs", default=5, show_default=True)
@click.option("--neural", is_flag=True, help="Fit the ranker that is used with the language model.")
def main(heldout: Path, words: int, epochs: int, neural: bool) -> None:
    """Fit the ranker. HELDOUT has one folder of .txt files for each writer's workspace."""
    workspaces = [
        [decode(path.read_bytes()) for path in sorted(folder.glob("*.txt"))]
        for folder in sorted(heldout.iterdir())
    ]
    batches = [
        _collect(workspaces, index, words, Settings.model if neural else None)
        for index in range(len(workspaces))
    ]
    checks = Batch.join(batches[1::_EVERY_NTH_WORKSPACE_CHECKS])
    del batches[1::_EVERY_NTH_WORKSPACE_CHECKS]
    ranker = fit(Batch.join(batches), epochs)
    click.echo("On the workspaces that were left out of the fit:")
    click.echo(f"  blend  {score(None, checks)}\n  ranker {score(ranker, checks)}")
    np.savez(str(resources.RANKER_FILES[neural]), **ranker._asdict())


def _collect(workspaces: list[list[str]], index: int, words: int, model: str | None) -> Batch:
    """One workspace with its notes, without them, and with a small pack such as a user might build."""
    texts, chance = workspaces[index], random.Random(index)
    with tempfile.TemporaryDirectory() as folder:
        small = Path(folder, "small.sqlite.zst")
        others = chance.sample([*workspaces[:index], *workspaces[index + 1 :]], chance.choice([1, 2, 6]))
        build_pack((extract(text, Syntax.PLAIN) for other in others for text in other), small)
        with Pack.open(ENGLISH_PACK) as english, Pack.open(small) as own:
            runs = [(english, 0.6, True), (english, 0.3, False), (own, 0.1, index % 2 == 0)]
            return Batch.join(
                [
                    Batch.of(
                        type_workspace(
                            pack, texts, int(share * words), chance, with_notes=with_notes, model=model
                        )
                    )
                    for pack, share, with_notes in runs
                ]
            )


main()
