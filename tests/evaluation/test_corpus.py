from pathlib import Path

TEXT = "The cat sat. The cat ran, the dog\nsat.\n\nThe end.\n"


def test_sizes(run):
    found = run("corpus - --json", stdin=TEXT)
    assert [found[size] for size in ("lines", "sentences", "words", "vocabulary")] == [3, 3, 11, 6]


def test_coverage(run):
    covering = run("corpus - --json", stdin=TEXT)["words_to_cover"]
    assert (covering["50"], covering["90"]) == (2, 5)


def test_ngrams_do_not_cross_punctuation(run):
    words, pairs = run("corpus - --order 2 --top 1 --json", stdin=TEXT)["orders"]
    assert (words["commonest"], words["singleton_share"]) == ({"the": 4}, 3 / 6)
    assert (pairs["commonest"], pairs["total"], pairs["singleton_share"]) == ({"the cat": 2}, 7, 5 / 6)


def test_each_line_can_stand_alone(run):
    found = run("corpus - --lines --json", stdin=TEXT)
    assert (found["lines"], found["orders"][1]["total"]) == (3, 6)


def test_an_order_longer_than_any_sentence_is_empty(run):
    assert run("corpus - --json", stdin="Hello.")["orders"][-1]["singleton_share"] is None


def test_code_in_markdown_is_not_counted(run):
    Path("note.md").write_text("Run this:\n\n```\nmake all\n```\n")
    assert run("corpus note.md --json")["words"] == 2


def test_a_text_without_prose_is_refused(run):
    assert "no prose" in run("corpus -", stdin="1, 2, 3", fails=True)
