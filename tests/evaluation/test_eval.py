from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def pack(run, folder, stories):
    folder("training", stories(12))
    folder("test", stories(1, seed=1))
    run("pack build training -o stories --order 3")


def test_the_tables_show_every_kind_of_figure(run):
    shown = run("eval test --pack stories")
    for label in (
        "Perplexity",
        "Cross-entropy",
        "Unknown words",
        "Top-5",
        "Keys saved",
        "Answered",
        "kB",
        "ms",
    ):
        assert label in shown


def test_the_text_is_tokenized_by_the_pack_s_own_rules(run, folder):
    folder("letters", ["Ask Sra. Vega. " * 50])
    Path("abbreviations.txt").write_text("sra")
    run("pack build letters -o spanish --rules .")
    (spanish,) = run("eval letters --pack spanish --typed-words 0 --json")
    assert spanish["scores"]["perplexity"] < 1.2


def test_packs_stand_side_by_side_and_context_wins(run):
    run("pack build training -o words --order 1")
    stories, words = run("eval test --pack stories --pack words --typed-words 0 --json")
    assert (stories["pack"], words["pack"]) == ("stories", "words")
    assert stories["scores"]["perplexity"] < words["scores"]["perplexity"]
    assert stories["scores"]["top"]["3"]["share"] > words["scores"]["top"]["3"]["share"]
    assert stories["typing"] is None


def test_longer_lists_hold_more_until_only_unknown_words_are_missed(run):
    [found] = run("eval test --pack stories --typed-words 0 --json")
    curve = found["accuracy_by_list_length"]
    assert len(curve) == 50
    assert curve == sorted(curve)
    assert curve[-1] == pytest.approx(1 - found["scores"]["unknown_rate"])


def test_each_word_is_answered_by_one_order(run):
    [found] = run("eval - --pack stories --typed-words 0 --json", stdin="The harbour zebra follows")
    assert [use["answered"] for use in found["orders"]] == [0, 0.5, 0.5]
    assert [use["held_word"] for use in found["orders"]] == [0.25, 0.25, 0.25]


def test_stupid_backoff_gets_no_perplexity(run):
    run("pack build training -o stupid --smoothing stupid-backoff")
    [found] = run("eval test --pack stupid --typed-words 0 --json")
    assert found["scores"]["perplexity"] is found["scores"]["cross_entropy"] is None


def test_keys_are_saved_whatever_the_users_word_lists_say(run):
    [before] = run("eval test --pack stories --json")
    run("words block harbour garden engine the")
    [after] = run("eval test --pack stories --json")
    assert before["typing"]["keys"] == len(Path("test/0.txt").read_text(encoding="utf-8"))
    assert before["typing"]["keys_saved"] == after["typing"]["keys_saved"] > 0.3
    assert 0 < before["typing"]["ghost_net"] < before["typing"]["keys_saved"]
    assert 0 <= before["typing"]["ghost_wrong"] < 100


def test_a_text_without_prose_is_refused(run):
    assert "no prose" in run("eval - --pack stories", stdin="1 2 3", fails=True)


def test_what_cannot_be_loaded_is_an_error_and_not_a_lower_score(run):
    assert "Cannot read the pack missing" in run("eval test --pack missing", fails=True)
    assert "does not exist" in run("eval test --pack stories --notes missing", fails=True)


def test_a_report_never_overwrites_a_pack(run):
    assert "also an input" in run("eval test --pack stories --report stories", fails=True)
