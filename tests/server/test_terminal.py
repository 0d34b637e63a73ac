import json
import subprocess
import sys
from pathlib import Path

import click
from benchmarks.client import Buffer
from click.testing import CliRunner

from foreword.cli import main


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def test_suggest_prints_what_the_server_offers(client):
    items = json.loads(run("suggest", "We would like to ", "--json").output)
    assert [item["text"] for item in items] == Buffer(client, "We would like to ").menu()
    assert all(0 < item["probability"] < 1 for item in items)


def test_suggest_prints_as_many_lines_as_asked():
    lines = run("suggest", "Thank you very ", "-n", "3").output.splitlines()
    assert (len(lines), lines[0].split()[0]) == (3, "much")


def test_suggest_names_a_missing_pack():
    result = run("suggest", "Hello ", "--pack", "gone.sqlite.zst")
    assert (result.exit_code, "gone.sqlite.zst" in result.output) == (1, True)


def test_doctor_shows_a_trial_or_what_is_wrong():
    healthy, ill = run("doctor"), run("doctor", "--pack", "gone.sqlite.zst")
    assert (healthy.exit_code, "much" in healthy.output, "en.sqlite.zst" in healthy.output) == (0, True, True)
    assert (ill.exit_code, "Problem" in ill.output, "gone.sqlite.zst" in ill.output) == (1, True, True)


def test_help_loads_nothing_heavy():
    script = """
import sys
from foreword.cli import main
main(["--help"], standalone_mode=False)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "click" in loaded
    assert not {"numpy", "pygls", "duckdb", "bs4", "regex", "rich", "matplotlib", "onnxruntime"} & set(loaded)


def test_every_command_is_in_the_docs():
    def commands(command, path):
        if not isinstance(command, click.Group):
            return [path]
        context = click.Context(command)
        return [
            full
            for name in command.list_commands(context)
            for full in commands(command.get_command(context, name), f"{path} {name}")
        ]

    docs = " ".join(page.read_text(encoding="utf-8") for page in Path(__file__).parents[2].glob("docs/*.md"))
    assert [command for command in commands(main, "foreword") if command not in docs] == []
