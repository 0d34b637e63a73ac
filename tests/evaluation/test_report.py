import errno
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from foreword.evaluation.report.console import print_page
from foreword.evaluation.report.html import write_page
from foreword.evaluation.report.page import Page, Table
from foreword.evaluation.report.plots import Bars

ODD = r"_<b>[red]$\x$ & :smile: שלום नमस्ते"
ODD_PAGE = Page(ODD, ODD, [Table(ODD, [ODD], [[ODD]], ODD), Bars(ODD, ODD, [ODD], {ODD: [1], "other": [2]})])


def read(path):
    return BeautifulSoup(Path(path).read_text(encoding="utf-8"), "html.parser")


@pytest.mark.parametrize(
    ("command", "plots"),
    [
        ("eval texts --pack pack --typed-words 0", ["Accuracy against list length", "Orders used"]),
        ("tune texts --folds 2 --try 0.5,1 --try 0.5,1 --by top-3", ["Top-3 accuracy, %"]),
        ("tune texts --folds 2 --smoothing laplace", ["Perplexity"]),
        ("corpus texts", ["Coverage", "Frequencies", "The commonest words"]),
    ],
)
def test_a_report_is_one_file_with_its_plots(run, folder, stories, command, plots):
    folder("texts", stories(4))
    run("pack build texts -o pack")
    run(f"{command} --report report.html")
    page = read("report.html")
    assert [svg.find_previous("h2").text for svg in page("svg")] == plots
    assert page("table")
    assert not re.search(r'(href|src)="(?!#|data:)|url\((?!#)|<script', str(page))


@pytest.mark.filterwarnings("error", "ignore::ResourceWarning")  # of what other tests left open
def test_words_stay_text_in_tables_and_plots():
    write_page(ODD_PAGE, Path("report.html"))
    page = read("report.html")
    assert not page("b")
    assert {tag.text for tag in page(["title", "h1", "h2", "p", "th"])} == {ODD}
    assert [label.text for label in page("text")].count(ODD) == 3


def test_words_stay_text_in_the_terminal(capsys):
    print_page(ODD_PAGE)
    assert capsys.readouterr().out.count(ODD) == 5


def test_a_failure_leaves_the_old_report(monkeypatch):
    def fill_the_disk(path, text, **_):
        path.write_bytes(text[:10].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("report.html").write_text("old")
    monkeypatch.setattr(Path, "write_text", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        write_page(ODD_PAGE, Path("report.html"))
    assert {path.name: path.read_text() for path in Path().glob("*report*")} == {"report.html": "old"}


def test_a_missing_folder_is_found_before_the_work(run):
    assert "folder does not exist" in run("corpus - --report missing/report.html", fails=True)
