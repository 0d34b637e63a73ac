"""The stages together."""

import pytest


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("I wouldn’‸", "wouldn’t"),
        ("It’s odd. I would‸", "wouldn’t"),
        ("We flew to lon‸", "London"),
        ("We flew to New ‸", "York"),
        ("The cat sat. gre‸", "Grey"),
        ("the cat sat. gre‸", "grey"),
        ("THE GREY ‸", "CAT"),
        ("We use ZetaFlow daily. Open zeta‸", "ZetaFlow"),
        ("We met Björk there. Ask Bjo‸", "Björk"),
        ("It is a little-kno‸", "little-known"),
        ("It is nesess‸", "necessary"),
        ("The colour is odd. We ran to the har‸", "harbour"),
    ],
)
def test_a_word_comes_as_the_writer_would_write_it(suggest, text, word):
    assert suggest(text)[0].split()[0] == word


def test_a_phrase_runs_on_while_it_stays_likely_and_its_first_word_follows(suggest):
    assert suggest("The grey ‸")[:2] == ["cat sat on the", "cat"]


def test_it_stops_before_text_that_is_already_there(suggest):
    assert suggest("The grey ‸ sat down")[0] == "cat"


def test_a_finished_word_comes_with_the_next(suggest):
    assert suggest("We all look forward‸")[0].startswith("forward to")


def test_notes_teach_names_and_what_follows_them(new_bench):
    bench = new_bench(notes=["We sailed to Port Quennerby in May."])
    assert bench.suggest("I wouldn't go to Port ‸")[0].split()[0] == "Quennerby"


def test_a_typo_is_withheld_until_it_is_written_twice(suggest):
    assert "neccessary" not in suggest("It is neccessary. It is nec‸")
    assert "neccessary" in suggest("It is neccessary, quite neccessary. So nec‸")


def test_an_added_word_is_offered_as_listed_and_a_blocked_one_in_no_phrase(new_bench):
    bench = new_bench(added=["McQuarrow"], blocked=["sat"])
    assert bench.suggest("Ask mcq‸")[0] == "McQuarrow"
    assert "sat" not in " ".join(bench.suggest("The grey ‸")).split()


def test_asking_changes_no_answer(new_bench):
    asked, text = new_bench(), "We met Quillamund at the well-lit harbour, and the grey cat met Quill"
    for typed in range(len(text)):
        if not text[:typed].endswith(","):
            asked.suggest(f"{text[:typed]}‸")
    assert asked.suggest(f"{text}‸") == new_bench().suggest(f"{text}‸")
