"""The settings are described in four places, which have to agree."""

import json
import re
from dataclasses import asdict, fields
from pathlib import Path
from typing import get_args

from foreword.workspace.settings import Settings

ROOT = Path(__file__).parents[1]
MANIFEST = json.loads((ROOT / "editors/vscode/package.json").read_text(encoding="utf-8"))
EXTENSION = {
    name.removeprefix("foreword."): schema
    for name, schema in MANIFEST["contributes"]["configuration"]["properties"].items()
}
DEFAULTS = json.loads(json.dumps(asdict(Settings()))) | {"enabled": True, "path": ""}
CHOICES = {
    field.name: choices
    for field in fields(Settings)
    if (choices := [choice for choice in get_args(field.type) if isinstance(choice, str)])
}


def documented() -> dict[str, tuple[object, str]]:
    table = (ROOT / "docs/settings.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| `(.+?)` \| (.+) \|$", table, re.MULTILINE)
    return {name: (json.loads(default), meaning) for name, default, meaning in rows}


def test_the_table_has_every_setting_with_its_default():
    assert {name: default for name, (default, _) in documented().items()} == DEFAULTS


def test_the_table_explains_every_choice():
    for name, choices in CHOICES.items():
        _, meaning = documented()[name]
        assert re.findall(r'`"(\w+)"`', meaning) == choices


def test_the_extension_has_every_setting_with_its_default_and_choices():
    assert {name: schema["default"] for name, schema in EXTENSION.items()} == DEFAULTS
    assert {name: schema["enum"] for name, schema in EXTENSION.items() if "enum" in schema} == CHOICES


def test_the_neovim_help_has_every_setting():
    help_text = (ROOT / "editors/nvim/doc/foreword.txt").read_text(encoding="utf-8")
    assert set(re.findall(r"\*foreword-setting-(\w+)\*", help_text)) == set(DEFAULTS)
