import unicodedata
from pathlib import Path

import pytest

from foreword.workspace.files.compression import through_compression
from foreword.workspace.files.corpus import find_files, read_documents, sample
from foreword_pack.errors import UserError
from foreword_pack.tokens import BREAK, tokenize

TEXT = "The café’s menu is\nshort today.\n\nNo stop here\n\n" * 30


def tokens_of(*names, **options):
    return tokenize(f" {BREAK} ".join(read_documents(find_files(map(Path, names)), **options)))


def write(name, data):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file, through_compression(file, path, "wb") as layer:
        layer.write(data)


@pytest.mark.parametrize("suffix", [".txt", ".MD"])
@pytest.mark.parametrize(
    ("compression", "data"),
    [
        ("", TEXT.encode("utf-8-sig")),
        ("", TEXT.replace("\n", "\r\n").encode("utf-16")),
        ("", TEXT.replace("\n", "\r\n").encode("cp1252")),
        ("", unicodedata.normalize("NFD", TEXT).encode()),
        *((compression, TEXT.encode()) for compression in ("", ".gz", ".bz2", ".xz", ".ZST")),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_file_reads_the_same_however_it_was_saved_and_cut(monkeypatch, suffix, compression, data):
    write(f"clean{suffix}", TEXT.encode())
    expected = tokens_of(f"clean{suffix}")
    monkeypatch.setattr("foreword.workspace.files.decoding._BLOCK_BYTES", 101)
    monkeypatch.setattr("foreword.workspace.files.corpus._DOCUMENT_LENGTH", 100)
    write(f"mes écrits/a b{suffix}{compression}", data)
    assert tokens_of("mes écrits") == expected


def test_a_folder_gives_its_prose_files_once_and_in_order():
    for name in ("b.md", "a.txt.gz", "sub/c.txt", "code.py", ".hidden/d.md", "node_modules/e.md"):
        write(f"notes/{name}", b"text")
    assert [path.name for path in find_files([Path("notes"), Path("notes/b.md")])] == [
        "a.txt.gz",
        "b.md",
        "c.txt",
    ]


def test_a_folder_is_walked_as_the_server_walks_it():
    for name in ("kept.md", "draft.md", "vendor/a.md", "env/pyvenv.cfg", "env/b.md"):
        write(f"notes/{name}", b"text")
    write("notes/.gitignore", b"draft.md")
    assert find_files([Path("notes")]) == [Path("notes/kept.md")]
    assert find_files([Path("notes/draft.md")]) == [Path("notes/draft.md")]


def test_a_stray_byte_costs_no_other_word():
    write("corpus", "Müller ".encode() + b"\x81 \0 " + "Dvořák é".encode()[:-1])
    assert tokens_of("corpus")[:3] == ["<s>", "Müller", "Dvořák"]


def test_a_line_end_is_a_hard_wrap_unless_each_line_stands_alone():
    write("corpus", b"one two\nthree")
    assert tokens_of("corpus") == ["<s>", "one", "two", "three"]
    assert tokens_of("corpus", by_line=True) == ["<s>", "one", "two", "<s>", "three", "<s>"]


def test_an_endless_line_is_cut_between_words(monkeypatch):
    monkeypatch.setattr("foreword.workspace.files.decoding._BLOCK_BYTES", 101)
    monkeypatch.setattr("foreword.workspace.files.corpus._DOCUMENT_LENGTH", 100)
    write("corpus", "déjà été ".encode() * 500)
    assert set(tokens_of("corpus")) == {"<s>", "déjà", "été"}


@pytest.mark.parametrize("name", ["a.txt.gz", "a.txt.bz2", "a.txt.xz", "a.txt.zst"])
def test_a_compressed_file_that_is_cut_short_is_refused(name):
    write(name, TEXT.encode())
    Path(name).write_bytes(Path(name).read_bytes()[:-20])
    with pytest.raises(UserError, match=f"Cannot read {name}"):
        tokens_of(name)


@pytest.mark.parametrize("step", [1, 4096])
def test_every_frame_of_a_zstd_file_is_read_to_its_end(monkeypatch, step):
    monkeypatch.setattr("foreword.workspace.files.compression._ZSTD_INPUT_BYTES", step)
    write("part.zst", b"word ")
    Path("whole.zst").write_bytes(Path("part.zst").read_bytes() * 2)
    assert tokens_of("whole.zst") == ["<s>", "word", "word"]
    Path("cut.zst").write_bytes(Path("whole.zst").read_bytes()[:-1])
    with pytest.raises(UserError, match="cut short"):
        tokens_of("cut.zst")


def test_a_binary_file_and_a_folder_without_prose_are_refused():
    write("papers/a.docx", b"PK\3\4\0\0")
    with pytest.raises(UserError, match="is not text"):
        tokens_of("papers/a.docx")
    with pytest.raises(UserError, match="holds no files of prose"):
        tokens_of("papers")


def test_a_sample_takes_whole_paragraphs_by_its_seed():
    documents = [f" {BREAK} ".join(f"start{n} end" for n in range(1000))]
    first, again, other = ("".join(sample(documents, 0.2, seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert 150 < first.count("start") == first.count("end") < 250
