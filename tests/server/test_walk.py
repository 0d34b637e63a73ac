"""Which files the walker finds. Git itself is the judge of what is ignored."""

import os
import random
import shutil
import subprocess
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from foreword.workspace.files.walk import walk

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="compares with Git")

FOLDERS = ["", "a/", "b/", "a/a/", "a/b/", "a/b/a/", "B c/", "b/x.md.d/"]
FILES = ["x.md", "ab.md", "X1.txt", "é.md", "#x.md", "!x.md", "[a].md", "x y.txt"]
NAME_PATTERNS = r"""
    a b A * * ** ** *** a* *b ? x.md *.md *.txt *.MD x* ?.md ??.md a**.md *a*.* [ab] [!a]* [^x].md [a-c]*
    [z-a]* []a]* [[:upper:]]* [[:alpha:]][[:digit:]].txt [a \[a\].md \#x.md #x.md \!x.md é.md x\ y.txt B\ c x\
    """.replace("\\ ", "\0").split()
HEAD = {".git/HEAD": "ref: refs/heads/main\n"}


@pytest.fixture(autouse=True)
def no_outside_settings(environment, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")


def found(root):
    return {file.path.relative_to(root).as_posix() for file in walk(root) if file}


def git(folder, *arguments, **options):
    identity = "-c", "user.name=A", "-c", "user.email=a@example.org"
    run = subprocess.run(["git", *identity, *arguments], cwd=folder, capture_output=True, **options)
    assert run.returncode == 0 or (arguments[0], run.returncode) == ("check-ignore", 1), run.stderr
    return run.stdout


def kept_by_git(top, paths):
    ignored = git(top, "check-ignore", "--stdin", "-z", input="\0".join(paths).encode())
    return set(paths) - set(ignored.decode().split("\0"))


def some_patterns(chance):
    def line():
        names = "/".join(chance.choices(NAME_PATTERNS, k=chance.choice([1, 1, 1, 2, 2, 3])))
        start, end = chance.choice(["", "", "", "/", "!", "!", "!/"]), chance.choice(["", "", "", "/", "  "])
        return start + names.replace("\0", "\\ ") + end + chance.choice(["\n", "\r\n"])

    allow_list = "*\n!*/\n!*.md\n" if chance.random() < 0.05 else ""
    return (allow_list + "".join(line() for _ in range(chance.randrange(4)))).encode()


def some_config(chance, excludes, included):
    core = "[core]\n\trepositoryformatversion = 1\n[extensions]\nworktreeConfig\n"
    condition = chance.choice(["gitdir:main/", "gitdir:~/x/", "gitdir/i:**/NESTED/.git", "onbranch:sid*"])
    return core + chance.choice(
        [
            "",
            "",
            "[core]\nignoreCase = yes\n",
            "[core]\nexcludesFile =\n",
            f"[core]\n\texcludesFile = ~/{excludes} ; mine\n",
            f'[CORE] excludesfile="~/{excludes[:2]}"\\\n{excludes[2:]}\n[core "x"]\nexcludesFile = y\n',
            "[core]\nexcludesFile = .relative\n",
            f"[include]\npath = ~/{included}\n",
            f'[includeIf "{condition}"]\npath = ~/{included}\n',
        ]
    )


@needs_git
def test_the_walk_agrees_with_git(tmp_path, workspace):
    paths = [folder + file for folder in FOLDERS for file in FILES]
    home, main, side = Path.home(), workspace({}, "main"), tmp_path / "side"
    git(main, "init")
    git(main, "commit", "--allow-empty", "-m", "First")
    git(main, "worktree", "add", str(side))
    git(main, "init", "nested")
    tops = [main, side, main / "nested"]
    for top in tops:
        workspace(dict.fromkeys(paths, ""), top)
    workspace({"config/git/config": "", "included": "[core]\nexcludesFile = ~/by-include\n"}, home)
    configs = {
        "by-home": home / ".gitconfig",
        "by-xdg": home / "config/git/config",
        "by-main": main / ".git/config",
        "by-side": main / ".git/worktrees/side/config.worktree",
        "by-nested": main / "nested/.git/config",
    }
    ignore_files = [
        *(home / name for name in (*configs, "by-include", "config/git/ignore")),
        *(top / ".git/info/exclude" for top in (main, main / "nested")),
        *(
            top / name
            for top in tops
            for name in (".relative", ".gitignore", "a/.gitignore", "a/b/.gitignore")
        ),
    ]
    for seed in range(150):
        chance = random.Random(seed)
        for file in ignore_files:
            file.write_bytes(some_patterns(chance))
        for excludes, file in configs.items():
            file.write_text(some_config(chance, excludes, "included"))
        expected = kept_by_git(main, [*paths, "nested"])
        if "nested" in expected:
            expected ^= {"nested", *(f"nested/{path}" for path in kept_by_git(main / "nested", paths))}
        assert found(main) == expected, seed
        assert found(side) == kept_by_git(side, paths), seed


def test_the_global_ignore_file_counts_in_a_repository_with_no_git_installed(workspace, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("XDG_CONFIG_HOME")
    workspace({".config/git/ignore": "private.md"}, "home")
    files = {"private.md": "", "a.md": ""}
    assert found(workspace(HEAD | files)) == {"a.md"}
    assert found(workspace(files, "no repository")) == {"a.md", "private.md"}


def test_an_allow_list_keeps_subfolders(workspace):
    root = workspace(HEAD | {".gitignore": "*\n!*/\n!*.md\n", "sub/a.md": "", "sub/b.txt": ""})
    assert (found(root), found(root / "sub")) == ({"sub/a.md"}, {"a.md"})


@pytest.mark.parametrize("pattern", ["my/", "notes", "/my/notes/", "*", "my/**", "my/notes/*", "*/"])
def test_a_named_folder_is_read_though_its_parent_ignores_it_but_for_single_files(workspace, pattern):
    files = dict.fromkeys(["my/notes/a.md", "my/notes/sub/b.md", "my/notes/private.md"], "")
    root = workspace(HEAD | files | {".gitignore": f"{pattern}\nprivate.md\n"})
    assert (found(root), found(root / "my/notes")) == (set(), {"a.md", "sub/b.md"})


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes")
def test_a_repositorys_settings_can_neither_run_a_program_nor_stall_the_walk(workspace):
    config = "[core]\nfsmonitor = touch ran\nexcludesFile = pipe\n[include]\npath = config\npath = config\n"
    stalling = "*a" * 30 + "*b\n" + "**/a/" * 15 + "b\n"
    name = "a/" * 30 + "a" * 100 + ".md"
    root = workspace(HEAD | {".git/config": config, ".gitignore": stalling, name: ""})
    os.mkfifo(root / "pipe")
    assert (found(root), (root / "ran").exists()) == ({name}, False)


def test_a_junction_is_not_followed_but_a_cloud_folder_is(workspace, monkeypatch):
    tags = {"junction": 0xA0000003, "cloud": 0x9000001A}
    root, scandir = workspace({"junction/a.md": "", "cloud/a.md": ""}), os.scandir

    def as_on_windows(entry):
        status = SimpleNamespace(st_reparse_tag=tags.get(entry.name, 0))
        return SimpleNamespace(
            name=entry.name, is_dir=entry.is_dir, is_file=entry.is_file, stat=lambda **_: status
        )

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", lambda folder: nullcontext(map(as_on_windows, list(scandir(folder)))))
        assert found(root) == {"cloud/a.md"}
