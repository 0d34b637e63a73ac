"""The editors decide which files start a server, so their lists have to agree with the server's."""

import re
from pathlib import Path

from foreword.text.syntax import Syntax

EDITORS = Path(__file__).parents[1] / "editors"
NEOVIM = (EDITORS / "nvim/lua/foreword/filetypes.lua").read_text(encoding="utf-8")
VSCODE = (EDITORS / "vscode/src/prose.ts").read_text(encoding="utf-8")


def names_in(source, pattern):
    return re.findall(r"[\w-]+", re.search(pattern, source, re.DOTALL)[1])


def test_neovim_serves_every_format_and_nothing_else():
    assert set(map(Syntax.of_language, names_in(NEOVIM, r"PROSE = \{(.*?)\}"))) == set(Syntax)


def test_vscode_serves_every_format_that_it_has_a_language_for_and_nothing_else():
    languages = names_in(VSCODE, r"LANGUAGES = \[(.*?)\];")
    assert set(map(Syntax.of_language, languages)) == set(Syntax) - {Syntax.MAIL}


def test_vscode_knows_each_markup_by_its_files_too():
    formats = {Syntax.of_file(f"a.{suffix}") for suffix in names_in(VSCODE, r'FILES = "[^{]*\{(.*?)\}')}
    assert formats == {syntax for syntax in Syntax if syntax.reader.suffixes} - {Syntax.PLAIN}
