import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from foreword.cli.pack.options import OUTPUT_FILE, check_output, pack_path, takes_rules, writes_a_pack

if TYPE_CHECKING:
    from foreword_pack.rules import LanguageRules


@click.command("import")
@click.argument("arpa", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@writes_a_pack
@takes_rules
def import_(arpa: Path, output: Path, rules: "LanguageRules", **writing: Any) -> None:
    """Make a pack from an ARPA file, which may be compressed, or - for standard input."""
    from foreword.cli.pack.progress import stage, summary
    from foreword.workspace.files.corpus import read_text
    from foreword_pack.build.arpa import import_arpa
    from foreword_pack.build.model import rescaled
    from foreword_pack.build.write import WriteOptions, write_pack

    check_output(output, [arpa])
    options = WriteOptions(**writing)
    with stage("Reading", [arpa]) as advance:
        model = import_arpa(read_text(arpa, advance), str(arpa))
        model = replace(model, vocabulary=replace(model.vocabulary, rules=rules))
    with stage("Writing"):
        will_be_pruned = options.max_bytes is not None and model.normalized
        info = write_pack(rescaled(model) if will_be_pruned else model, output, options)
    click.echo(summary(output, info))


@click.command()
@click.argument("pack")
@click.option("-o", "--output", type=OUTPUT_FILE, help="The file to write, compressed if its name says so.")
@click.option("--keep-case", is_flag=True, help="Write each word in its usual case, not in lower case.")
def export(pack: str, output: Path | None, keep_case: bool) -> None:
    """Write PACK as ARPA text, by default to standard output."""
    from foreword.cli.pack.progress import stage
    from foreword.workspace.files.compression import through_compression
    from foreword_pack.build.arpa import export_arpa
    from foreword_pack.build.load import load_pack
    from foreword_pack.files import replacing

    path = pack_path(pack)
    if output:
        check_output(output, [path])
    with stage("Reading"):
        model, _ = load_pack(path)
    blocks = map(str.encode, export_arpa(model, keep_case=keep_case))
    if output is None or str(output) == "-":
        sys.stdout.buffer.writelines(blocks)
        return
    with (
        stage("Writing"),
        replacing(output) as draft,
        draft.open("wb") as file,
        through_compression(file, output, "wb") as arpa,
    ):
        arpa.writelines(blocks)
