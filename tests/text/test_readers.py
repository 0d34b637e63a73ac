"""Each reader alone: no document, no secrets and no tokenizer. In the prose, ¶ is BREAK and ▯ is OPAQUE."""

import pytest

from foreword.text.formats.commit import CommitReader
from foreword.text.formats.mail import MailReader
from foreword.text.formats.markdown import MarkdownReader
from foreword.text.formats.plain import PlainReader
from foreword.text.formats.reader import CURSOR, Shape
from foreword.text.syntax import Syntax
from foreword_pack.tokens import BREAK, OPAQUE

PLAIN_LINE = Shape(heading=0, underline=0, indent=0, is_blank=False, is_item=False, is_row=False)


def prose(reader, text):
    state, words = reader.start, []
    for line in text.replace("‸", CURSOR).split("\n"):
        state, line_prose = reader.read(state, line)
        words += line_prose.split()
    return " ".join(words).translate(str.maketrans(BREAK + OPAQUE + CURSOR, "¶▯‸"))


@pytest.mark.parametrize(
    ("reader", "text", "expected"),
    [
        (PlainReader(), "one\ntwo\n \nthree", "one two ¶ three"),
        (PlainReader(), "- one\n  • two\n12) three", "¶ one ¶ two ¶ three"),
        (PlainReader(), "```\n    # one `two`", "``` # one `two`"),
        (CommitReader(), "one\n# hidden\ntwo", "one ¶ two"),
        (CommitReader(), "one\n# ---- >8 ----\nhidden", "one ¶ ¶"),
        (CommitReader(), "one\ndiff --git a b\nhidden", "one ¶ ¶"),
        (MailReader(), "To: hidden\nSubject: one\ntwo", "¶ ¶ one ¶ two"),
        (MailReader(), "one\nTo: two", "¶ one To: two"),
        (MailReader(), "> > one\n>> two\n> three\nfour", "¶ one two ¶ three ¶ four"),
        (MarkdownReader(), "# one\ntwo\nthree", "¶ one ¶ two three"),
        (MarkdownReader(), "```\nhid‸den\n```\none‸", "¶ ¶ ¶ ¶ one‸"),
        (MarkdownReader(), "one `hid‸den\nhidden` two", "¶ one ▯ ▯ two"),
        (MarkdownReader(), "one | two", "¶ one |¶ two"),
    ],
)
def test_a_reader_gives_its_format_s_prose(reader, text, expected):
    assert prose(reader, text) == expected


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("#tag", {}),
        ("## Title", {"heading": 2}),
        ("====", {"underline": 1}),
        ("----", {"underline": 2}),
        ("\t- item", {"indent": 4, "is_item": True}),
        ("> ", {"indent": 2, "is_blank": True}),
        ("one | two", {"is_row": True}),
    ],
)
def test_plain_text_has_the_outline_that_people_type_by_habit(line, parts):
    assert PlainReader().shape(None, line) == PLAIN_LINE._replace(**parts)


def test_markdown_has_no_heading_in_a_fence():
    reader = MarkdownReader()
    in_fence, _ = reader.read(reader.start, "```")
    assert [reader.shape(state, "# one").heading for state in (reader.start, in_fence)] == [1, 0]


def test_a_word_starts_after_a_space_and_whatever_opens():
    heads = ["", "one ", "one (“*", "one—", "one,", "one @"]
    assert list(filter(PlainReader().word_may_follow, heads)) == heads[:4]


@pytest.mark.parametrize("syntax", Syntax)
def test_no_two_formats_claim_one_language_or_suffix(syntax):
    assert {Syntax.of_language(language) for language in syntax.reader.languages} == {syntax}
    assert all(Syntax.of_file(f"Note{suffix.upper()}") is syntax for suffix in syntax.reader.suffixes)
