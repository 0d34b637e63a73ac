"""What shows unasked."""

import pytest
from benchmarks.client import Buffer

from foreword.engine.gate import ghost_among, rows_among
from foreword.engine.suggestions import Suggestion

LIKELY = "Let me know if you have any qu"
FRENCH = "Nous avons mangé dans un petit restaurant près de la gare. Nous avons mangé dans un petit res‸"


def offers(**probabilities):
    return [Suggestion(text, p, (number,)) for number, (text, p) in enumerate(probabilities.items())]


def test_two_letters_are_not_worth_a_look_however_sure():
    assert ghost_among(offers(much=1.0), "mu", finished=0, look=0.1) is None


def test_a_long_word_at_even_odds_is_and_a_short_one_is_not():
    assert ghost_among(offers(responsibility=0.49), "resp", finished=0, look=1).text == "responsibility"
    assert ghost_among(offers(respect=0.49), "resp", finished=0, look=1) is None


def test_a_finished_word_is_extended_only_if_the_longer_one_is_likelier():
    longer = offers(internationalization=0.45)
    assert ghost_among(longer, "intern", finished=0.5, look=1) is None
    assert ghost_among(longer, "intern", finished=0.4, look=1)


def test_a_phrase_goes_only_as_far_as_it_gains():
    word, phrase = Suggestion("questions", 0.95, (0,)), Suggestion("questions or", 0.56, (0, 1))
    assert ghost_among([word, phrase], "qu", finished=0, look=1) == word


def test_a_menu_opens_for_what_its_rows_save_together_and_has_three_at_most():
    many = offers(station=0.1, standard=0.1, statement=0.1, strategy=0.1)
    assert rows_among(many, "st", finished=0, look=1) == many[:3]
    assert rows_among(many[:1], "st", finished=0, look=1) == []


def test_a_row_adds_more_letters_than_it_takes_keys_to_reach():
    rows = rows_among(offers(station=0.5, star=0.2, stand=0.1), "st", finished=0, look=1)
    assert [row.text for row in rows] == ["station", "stand"]


def test_a_strong_guess_shows(english):
    assert english.ghost(f"{LIKELY}‸").startswith("questions")
    assert english.menu(f"{LIKELY}‸", asked=False)[0].startswith("questions")


@pytest.mark.parametrize("text", ["The ‸", "- ‸", "I saw a ‸", "We all look forward ‸ to it", FRENCH])
def test_a_weak_one_does_not_nor_any_in_an_unknown_language(english, text):
    assert (english.ghost(text), english.menu(text, asked=False)) == (None, [])
    assert english.menu(text)


@pytest.mark.parametrize(
    "text", ["Ring the school‸", "It is up to them‸", "Hello Ann‸", "She bought a‸", "We all look forward‸"]
)
def test_no_menu_opens_on_a_finished_word(english, text):
    assert english.menu(text, asked=False) == []


@pytest.mark.parametrize(
    "row",
    [
        "| {}",
        "| a | b |\n|---|---|\n| c | {} |",
        "a | b\n--|--\nc | d\n{}",
        "Ann\t{}",
        "Ann\tBen\n{}",
        "Ann    {}",
    ],
)
def test_tab_stays_tab_in_a_table_and_between_columns(english, row):
    text = row.format(f"{LIKELY}‸")
    assert (english.ghost(text), english.menu(text, asked=False)) == (None, [])
    assert english.words(text)[0] == "questions"


@pytest.mark.parametrize(
    "line", ["-\t{}", "1.   {}", "Run `a | b`. {}", "| a | b |\n\n{}", "A hard break   \n{}"]
)
def test_other_tabs_and_bars_make_no_columns(english, line):
    assert english.ghost(line.format(f"{LIKELY}‸"))


def test_eagerness_sets_how_often_ghost_text_shows_and_leaves_the_full_menu(new_writer):
    writer, text = new_writer(), "We would like to thank everyone who took the time to answer our questions."
    shown = []
    for eagerness in ("minimal", "quiet", "normal", "eager"):
        writer.configure(eagerness=eagerness)
        shown.append(sum(bool(writer.ghost(f"{text[:typed]}‸")) for typed in range(len(text))))
        assert len(writer.menu("Thank you very ‸")) == 8
    assert shown == sorted(set(shown))


def test_by_default_only_ghost_text_comes_unasked(client):
    buffer = Buffer(client, LIKELY)
    assert (buffer.menu(trigger=2), buffer.menu(trigger=3)) == ([], [])
    assert buffer.ghost().startswith("estions")


@pytest.mark.parametrize("editor", ["helix", "Eglot"])
def test_an_editor_that_calls_every_request_invoked_gets_the_full_menu_only_by_asking_again(
    new_client, editor
):
    (client := new_client()).start(capabilities={}, clientInfo={"name": editor})
    buffer = Buffer(client, LIKELY[:-1])
    buffer.type(LIKELY[-1])
    assert 0 < len(buffer.menu()) <= 3
    assert len(buffer.menu()) == 8
    buffer.type("estions")
    assert buffer.menu() == []


@pytest.mark.parametrize(
    ("text", "language", "reason"),
    [
        ("Run `ls", "markdown", "code"),
        ("| Name", "markdown", "table"),
        (FRENCH[:-1], "markdown", "language"),
        ("x", "python", "type"),
    ],
)
def test_the_status_says_why_nothing_shows(client, text, language, reason):
    place = Buffer(client, text, language=language).place
    assert (
        reason
        in client.request("workspace/executeCommand", command="foreword.status", arguments=[place])["silence"]
    )


def test_the_status_says_what_is_in_use(new_client, workspace):
    (client := new_client()).start(workspace({"a.md": "We met Marivonne."}))
    client.wait_for_progress()
    place = Buffer(client, LIKELY, language="scminput").place
    assert client.request("workspace/executeCommand", command="foreword.status", arguments=[place]) == {
        "inUse": [
            "Packs: en",
            "Words learned: 3 from files, besides the open documents",
            "Language model: off",
        ],
        "silence": None,
    }
