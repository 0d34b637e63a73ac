"""What the document itself teaches."""

import pytest

from foreword.text.cursor import cursor_at
from foreword.text.document import Document
from foreword.text.positions import Position
from foreword.text.syntax import Syntax

FILLER = "Nothing of note stands on this line.\n" * 3000


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Marivonne left early. I rang Mari‸", "Marivonne"),
        ("I rang Zeph‸ today.\n\nThen Zephrenia came.", "Zephrenia"),
        ("We use ZetaFlow daily. Open zeta‸", "ZetaFlow"),
        ("We met Björkqvist. Ask Bjork‸", "Björkqvist"),
        ("We met Bjo\u0308rkqvist. Ask Björk‸", "Björkqvist"),
        ("We sailed to İskenderunlu. Back to iskend‸", "İskenderunlu"),
        ("오늘은 도서관에서 공부했다. 내일도 도서‸", "도서관에서"),
        ("यह पुस्तकालय बड़ा है। वह पुस्‸", "पुस्तकालय"),
        ("ذهبت إلى المكتبة اليوم. ثم المك‸", "المكتبة"),
        ("The gene BRCX9 matters. So does BRC‸", "BRCX9"),
        ("A wind-scoured hill. Another wind-s‸", "wind-scoured"),
        ("Threshing began. The thresh‸", "threshing"),
        ("# Notes On Threshing Floors\n\nThe thresh‸", "threshing"),
        ("Some filler here. " * 300 + "We met Marivonne.\n\nI rang Mariv‸", "Marivonne"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_word_is_learned_as_it_was_written(english, text, word):
    assert word in english.words(text)[:2]


@pytest.mark.parametrize("text", ["We met Marivonne.\n{}I rang Mariv‸", "I rang Mariv‸\n{}We met Marivonne."])
def test_the_far_end_of_a_long_document_counts_once_it_has_been_read(english, text):
    def after_a_pause(cursor):
        english.assistant.menu(cursor)
        english.loop.settle()
        return english.assistant.menu(cursor)

    assert english.ask(text.format(FILLER), Syntax.MARKDOWN, after_a_pause)[0].text == "Marivonne"


@pytest.mark.parametrize(
    ("text", "unwanted"),
    [
        ("We met Zephren‸", "Zephren"),
        ("It was neccessary. Quite nec‸", "neccessary"),
        ("See you tommorow. Until tom‸", "tommorow"),
        ("Due in Febuary. By Feb‸", "Febuary"),
        ("I dont know. They don‸", "dont"),
        ("Run `frobnicatix` now. We frobn‸", "frobnicatix"),
        ("password: frobnicatix\n\nWe frobn‸", "frobnicatix"),
        ("Use Zq7Lm2Xw9Pk4 to log in. Use Zq‸", "Zq7Lm2Xw9Pk4"),
    ],
)
def test_some_things_are_not_learned(english, text, unwanted):
    assert unwanted not in " ".join(english.menu(text)).split()


def test_an_odd_spelling_used_twice_is_meant(english):
    assert "magick" in english.words("They study magick. Their magick is old. Such mag‸")


def test_other_open_documents_count_while_they_hold_the_word(new_writer):
    writer, other = new_writer(), Document("We met Marivonne.", Syntax.MARKDOWN)
    writer.library.open(other)
    assert "Marivonne" in writer.words("I rang Mariv‸")
    other.replace(Position(0, 7), other.end, "Zephrenia.")
    assert "Marivonne" not in writer.words("I rang Mariv‸")
    assert "Zephrenia" in writer.words("I rang Zephr‸")
    writer.library.close(other)
    assert "Zephrenia" not in writer.words("I rang Zephr‸")


def test_words_that_were_deleted_do_not_pile_up(new_writer, workspace):
    writer = new_writer(workspace({"a.md": "We met Marivonne."}))
    writer.loop.settle()
    lexicon = writer.assistant.engine.memory.lexicon
    size = len(lexicon)
    for round_ in range(20):
        words = " ".join(f"q{round_}x{n}" for n in range(2000))
        document = Document(words.replace("0 ", "0\n") + " ", Syntax.PLAIN)
        writer.assistant.menu(cursor_at(document, document.end))
    assert len(lexicon) < size + 10_000
    assert writer.words("I rang Mariv‸")[0] == "Marivonne"
