"""What the workspace and the notes folders teach."""

import os
import shutil
import unicodedata
from pathlib import Path
from unittest.mock import Mock

import pytest

from foreword.lsp.status import in_use
from foreword.text.document import Document
from foreword.text.syntax import Syntax

NOTE = "We met Zéphrenia at the inn.\nShe didn’t stay.\n"


def knows(writer, name="Zéphrenia"):
    return name in writer.words(f"I rang {name[:5]}‸")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", NOTE),
        ("deep/er/a.txt", NOTE),
        ("A.MD", NOTE),
        ("mes notes/été.markdown", NOTE),
        ("a.md", NOTE.encode("utf-8-sig")),
        ("a.md", NOTE.encode("utf-16")),
        ("a.md", NOTE.encode("cp1252")),
        ("a.md", NOTE.replace("\n", "\r\n")),
        ("a.md", unicodedata.normalize("NFD", NOTE)),
    ],
)
def test_a_file_counts_however_it_was_saved(new_writer, workspace, name, content):
    assert knows(new_writer(workspace({name: content})))


@pytest.mark.parametrize(
    "files",
    [
        {".gitignore": "drafts/", "drafts/a.md": NOTE},
        {".gitignore": "*.txt\n[\n!\n".encode("utf-16"), "a.txt": NOTE},
        {"sub/.gitignore": "/a.md", "sub/a.md": NOTE},
        {".git/info/exclude": "a.md", "a.md": NOTE},
        {".hidden/a.md": NOTE},
        {"node_modules/x/a.md": NOTE},
        {"env/pyvenv.cfg": "", "env/a.md": NOTE},
        {"a.py": NOTE},
        {"a.txt": b"\0\1\2" + NOTE.encode()},
    ],
)
def test_some_files_are_not_read(new_writer, workspace, files):
    assert not knows(new_writer(workspace(files)))


def test_a_nearer_gitignore_overrules_a_farther_one(new_writer, workspace):
    assert knows(new_writer(workspace({".gitignore": "*.md", "sub/.gitignore": "!a.md", "sub/a.md": NOTE})))


def test_a_repositorys_rules_reach_into_a_workspace_below_its_root(new_writer, workspace):
    assert not knows(
        new_writer(workspace({".git/HEAD": "", ".gitignore": "a.md", "docs/a.md": NOTE}) / "docs")
    )


@pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")
def test_links_and_special_files_are_passed_over(new_writer, workspace):
    outside, root = workspace({"a.md": NOTE}, "outside"), workspace({"b.md": "We met Marivonne."})
    (root / "folder").symlink_to(outside)
    (root / "file.md").symlink_to(outside / "a.md")
    (root / "loop").symlink_to(root)
    os.mkfifo(root / "pipe.md")
    writer = new_writer(root)
    assert (knows(writer), knows(writer, "Marivonne")) == (False, True)


def test_the_notes_setting_adds_and_removes_folders(new_writer, workspace):
    writer = new_writer(notes=(str(workspace({"a.md": NOTE})),))
    assert knows(writer)
    writer.configure(notes=())
    assert not knows(writer)


def test_a_missing_notes_folder_is_named(new_writer, tmp_path):
    (complaint,) = new_writer(notes=(str(tmp_path / "gone"),)).complaints
    assert str(tmp_path / "gone") in complaint


def test_counts_follow_changes_renames_and_deletions(new_writer, workspace):
    writer = new_writer(root := workspace({"a.md": NOTE}))
    assert knows(writer)
    (root / "a.md").write_text("We met Marivonne.")
    writer.library.folders.changed([root / "a.md"])
    assert (knows(writer), knows(writer, "Marivonne")) == (False, True)
    (root / "a.md").rename(root / "b.md")
    writer.library.folders.changed([root / "a.md", root / "b.md"])
    assert knows(writer, "Marivonne")
    (root / "b.md").unlink()
    writer.library.folders.changed([root / "b.md"])
    assert not knows(writer, "Marivonne")


def test_an_open_document_stands_in_for_its_file(new_writer, workspace):
    writer = new_writer(root := workspace({"a.md": NOTE}))
    writer.loop.settle()
    writer.library.open(document := Document("All gone.", Syntax.MARKDOWN), root / "a.md")
    assert not knows(writer)
    writer.library.close(document)
    assert knows(writer)


def test_the_budget_goes_to_the_newest_and_nearest_files(new_writer, workspace):
    root = workspace({"old.md": "We met Marivonne.", "new.md": NOTE, "a/b/c/far.md": "We met Quillamund."})
    os.utime(root / "old.md", (0, 0))
    writer = new_writer(root, memory=5)
    assert [knows(writer, name) for name in ("Zéphrenia", "Marivonne", "Quillamund")] == [True, False, False]


def diary(name, sentences=40):
    return f"We met {name} at the inn. " + "It rained for most of the day. " * sentences


def status(writer):
    writer.loop.settle()
    return "\n".join(in_use(writer.assistant))


def test_no_one_file_starves_the_rest(new_writer, workspace):
    root = workspace({"a.md": diary("Marivonne"), "z.txt": f"{diary('Zéphrenia')}\n\n" * 500})
    os.utime(root / "a.md", (0, 0))
    writer = new_writer(root, memory=20_000)
    assert (knows(writer), knows(writer, "Marivonne")) == (True, True)
    assert "Left out, in whole or in part: 1 file." in status(writer)


def test_a_long_file_is_read_to_its_end_if_there_is_room(new_writer, workspace):
    writer = new_writer(workspace({"book.md": f"{diary('Marivonne')}\n\n" * 50 + NOTE}), memory=20_000)
    assert knows(writer)
    assert "Left out" not in status(writer)


@pytest.mark.parametrize("padding", [0, 10_000], ids=["small", "large"])
def test_a_file_that_was_just_changed_finds_room_in_a_full_budget(new_writer, workspace, padding):
    root = workspace({f"{number}.md": diary("Marivonne") for number in range(30)} | {"a/b/c/far.md": "Old."})
    os.utime(far := root / "a/b/c/far.md", (0, 0))
    writer = new_writer(root, memory=5000)
    assert "Left out" in status(writer)
    far.write_text(diary("Zéphrenia", padding), encoding="utf-8")
    writer.library.folders.changed([far])
    writer.loop.settle()
    assert (knows(writer), knows(writer, "Marivonne")) == (True, True)


def test_the_end_of_a_journal_that_was_just_changed_is_held_too(new_writer, workspace):
    root = workspace({f"{number}.md": diary("Marivonne") for number in range(100)})
    (root / "journal.md").write_text(f"{diary('Marivonne')}\n\n" * 12 + NOTE, encoding="utf-8")
    writer = new_writer(root, memory=20_000)
    assert (knows(writer), "Left out" in status(writer)) == (True, True)


def test_a_deleted_folder_is_gone_from_the_next_reply(new_writer, workspace):
    writer = new_writer(root := workspace({"trips/may/a.md": NOTE}))
    shutil.rmtree(root / "trips")
    writer.library.folders.changed([root / "trips"])
    assert not knows(writer)


def test_no_folder_is_listed_again_for_a_note_that_is_opened_or_changed(new_writer, workspace, monkeypatch):
    root = workspace({f"{number}.md": diary("Marivonne") for number in range(30)})
    writer = new_writer(root, memory=5000)
    monkeypatch.setattr(os, "scandir", listed := Mock(wraps=os.scandir))
    writer.library.open(document := Document(NOTE, Syntax.MARKDOWN), root / "7.md")
    (root / "7.md").write_text(NOTE, encoding="utf-8")
    writer.library.close(document)
    writer.loop.settle()
    assert (knows(writer), listed.call_count) == (True, 0)


def test_in_the_home_folder_only_where_the_writer_works_is_read(new_writer, workspace):
    home = workspace({"projects/a.md": NOTE}, "home")
    assert home == Path.home()
    writer = new_writer(home)
    assert not knows(writer)
    writer.library.open(Document("", Syntax.MARKDOWN), home / "projects" / "new.md")
    writer.loop.settle()
    assert knows(writer)
