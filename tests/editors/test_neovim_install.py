"""Getting the Neovim plugin, its help and its server."""

import shutil
import subprocess

import pytest

from .editor import INSTALL_PATIENCE_S, PROGRAMS, ROOT, eventually
from .neovim import BUILDS

# Stands in for uv: `uv pip install … --python FOLDER PACKAGE` runs the given line with $server set.
UV = """#!/bin/sh
[ "$1" = pip ] || exit 0
mkdir -p "$6/bin"
server="$6/bin/foreword"
{}
"""
WORKING = f'ln -s {PROGRAMS["foreword"]} "$server"'
FAILING = {
    "offline": "echo No network >&2; exit 1",
    "no program": "true",
    "no answer": 'ln -s /bin/false "$server"',
}


def write_program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


def install(neovim):
    """The last word on it."""
    outcome = len(neovim.messages()) + 1
    neovim.command("install")
    eventually(lambda: neovim.messages()[outcome:], patience=INSTALL_PATIENCE_S)
    return neovim.messages()[outcome]


def test_help_opens_and_its_tags_are_current(new_neovim, tmp_path):
    neovim = new_neovim()
    neovim.nvim.command("help foreword")
    assert neovim.text().startswith("*foreword.txt*")
    copy = shutil.copytree(ROOT / "editors/nvim/doc", tmp_path / "doc")
    neovim.nvim.command(f"helptags {copy}")
    assert (copy / "tags").read_text() == (ROOT / "editors/nvim/doc/tags").read_text()


def test_one_line_of_vim_pack_installs_the_plugin(new_neovim, tmp_path):
    source = tmp_path / "source/foreword"
    for folder in ("plugin", "editors/nvim"):
        shutil.copytree(ROOT / folder, source / folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost"]
    for command in (["init"], ["add", "."], ["commit", "--message=Start"]):
        subprocess.run([*git, *command], cwd=source, check=True, capture_output=True)
    neovim = new_neovim(
        init=f"""
        vim.opt.runtimepath:remove("{ROOT}")
        vim.opt.packpath:prepend(vim.fn.stdpath("data") .. "/site") -- which --clean leaves out
        vim.pack.add({{ "{source.as_uri()}" }}, {{ confirm = false }})"""
    )
    neovim.start_writing().nvim.command("help :Foreword")
    assert neovim.nvim.current.buffer.name.startswith(str(tmp_path))


@pytest.mark.parametrize("installer", ["python3", "uv"])
def test_a_missing_server_gives_one_message_whose_cure_works(new_neovim, installer):
    neovim = new_neovim(programs=tuple({"python3", installer}))
    neovim.open("first.md")
    neovim.open("second.md")
    eventually(neovim.messages, ["Foreword: the server is not installed. Run :Foreword install"])
    assert install(neovim) == "Foreword: the server is installed."
    neovim.wait_until_suggesting()


def test_the_installed_server_stays_until_a_new_one_has_answered(new_neovim):
    def install_with(line):
        write_program(neovim.home / "bin/uv", UV.format(line))
        return install(neovim)

    def program():
        neovim.command("restart")
        neovim.wait_until_suggesting()
        eventually(lambda: len(neovim.servers()), 1)
        return neovim.servers()[0].cmdline()[-2]

    neovim = new_neovim(programs=())
    old = neovim.home / "data/nvim/foreword/bin/foreword"
    old.parent.mkdir(parents=True)
    old.symlink_to(PROGRAMS["foreword"])
    neovim.open("draft.md")
    for line in FAILING.values():
        assert "failed, and changed nothing" in install_with(line)
    assert program() == str(old)

    assert install_with(WORKING) == "Foreword: the server is installed."
    new = program()
    assert new != str(old)
    assert "No network" in install_with(FAILING["offline"])
    assert program() == new


@pytest.mark.parametrize("build", BUILDS)
def test_no_program_in_the_current_folder_is_run(new_neovim, build):
    neovim = new_neovim(build=build, programs=())
    for name in ("foreword", "uv", "python3", "python", "bin/foreword"):
        write_program(neovim.workspace / name, f"#!/bin/sh\n: > {neovim.home / 'ran'}\n")
    neovim.nvim.api.set_current_dir(str(neovim.workspace))
    neovim.nvim.command("let $PATH = '.::bin:'")  # as on Windows, which always looks there
    neovim.open("draft.md")
    eventually(neovim.messages, ["Foreword: the server is not installed. Run :Foreword install"])
    neovim.command("install")
    assert "install Python" in neovim.messages()[-1]
    for path in ("foreword", "./foreword", "bin/foreword"):
        neovim.set("path", path)
        neovim.command("add", "word")
        assert "not the full path" in neovim.messages()[-1]
    assert not (neovim.home / "ran").exists()
