"""How the extension finds, installs and updates its server."""

import json
from pathlib import Path

from .editor import INSTALL_PATIENCE_S, PROGRAMS, eventually


def write_script(path: Path, body: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def storage(vscode) -> Path:
    return vscode.home / "vscode/User/globalStorage/foreword.foreword"


def says(vscode, words: str) -> bool:
    return any(words in message for message in vscode.messages())


def test_the_vsix_is_all_that_a_writer_with_python_needs(browser, new_vscode):
    vscode = new_vscode(programs=("python3",))
    # A relative entry of PATH stands for Windows, where `which` looks in the current folder unasked.
    vscode.environment["PATH"] = f".::{vscode.environment['PATH']}"
    for name in ("foreword", "uv", "python3"):
        write_script(vscode.workspace / name, f"touch {vscode.home / 'planted-program-ran'}")
    vscode.start(browser)
    vscode.open("draft.md")

    vscode.page.get_by_role("button", name="Install", exact=True).click()
    eventually(lambda: "is suggesting" in vscode.status(), patience=INSTALL_PATIENCE_S)
    vscode.page.locator(".view-lines").click()
    vscode.wait_until_suggesting()
    assert not (vscode.home / "planted-program-ran").exists()

    vscode.set("neural", True)
    eventually(lambda: says(vscode, "download the language model"))


def test_the_old_server_stays_until_a_new_one_has_answered(browser, new_vscode):
    vscode = new_vscode(programs=())
    old = storage(vscode) / "server"  # as release 0.1.0 lays it out
    write_script(old / "bin/foreword", f'exec {PROGRAMS["foreword"]} "$@"')
    (old / "receipt.json").write_text(json.dumps({"wheel": "foreword-0.1.0-py3-none-any.whl 1"}))
    uv = vscode.home / "bin/uv"

    write_script(uv, "echo 'There is no network.' >&2; exit 1")
    vscode.start(browser)
    vscode.open("draft.md")
    eventually(lambda: says(vscode, "stays in use"))
    vscode.wait_until_suggesting()
    [server] = vscode.servers()

    write_script(uv, "exit 0")
    vscode.command("install")
    eventually(lambda: says(vscode, "does not answer"))
    assert vscode.servers() == [server]
    assert list(storage(vscode).iterdir()) == [old]

    uv.unlink()
    uv.symlink_to(PROGRAMS["uv"])
    vscode.command("install")
    eventually(old.exists, False, patience=INSTALL_PATIENCE_S)
    vscode.wait_until_suggesting()
    [new] = storage(vscode).iterdir()
    [server] = vscode.servers()
    assert str(new / "bin/foreword") in server.cmdline()
