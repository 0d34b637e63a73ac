import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword_pack.tokens import tokenize


def tokens(text):
    return " ".join(tokenize(extract(text, Syntax.MARKDOWN))[1:]).removesuffix(" <s>")


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("one\ntwo", "one two"),
        ("> one\n> two\nthree", "one two three"),
        ("one *two* [three](a.md 'title') ![four](b.png)", "one two three four"),
        ("one [two][ref] three[^1]\n\n[ref]: https://example.org", "one two three"),
        ("# one\ntwo\n===\nthree", "one <s> two <s> three"),
        ("- one\n- [x] two\n\n1. three", "one <s> two <s> three"),
        ("one | two\n--|--\nthree | four", "one <s> two <s> three <s> four"),
        ("one `two\nthree` four", "one <unk> <unk> four"),
        ("one ``a ` b`` two", "one <unk> two"),
        ("one $x + y$ two $5 or $6", "one <unk> two $ <num> or $ <num>"),
        ("one <b class='x'>two</b> <kbd>Ctrl</kbd> <!-- hidden -->", "one two <unk>"),
        ("one &amp; two \\`three", "one & two three"),
        ("---\ntitle: hidden\n---\none", "one"),
        ("\ufeff+++\ntitle = 1\n+++\none", "one"),
        ("---\n\none", "one"),
        ("- one\n\n      code\n\n  two", "one <s> two"),
        ("$$\nhidden\n\nhidden\n$$\none", "one"),
        ("> " * 100 + "hidden", ""),
    ],
)
def test_markdown_leaves_its_prose(markdown, expected):
    assert tokens(markdown) == expected


STARTS = ["", "", " ", "  ", "   ", "    ", "\t", "> ", ">", "- ", "-   ", "* ", "1. ", "2) "]
ENDS = ["", "word", "word", "word", "```", "````", "~~~", "``` word", "# word", "---", "===", "***", "-"]
# An item that is indented too far is still an item to us, behind a tab or right below a heading.
OUTLINE = re.compile(r"(?m)^[> ]*\t\s*[-*\d]|(?:# \w+|[-=])\n[> ]* {4}[-*\d]")
LINES = st.tuples(st.lists(st.sampled_from(STARTS), max_size=3).map("".join), st.sampled_from(ENDS))


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.lists(LINES.map("".join), max_size=10))
def test_blocks_are_read_as_commonmark_reads_them(lines):
    text = "\n".join(
        ["start", "", *(line.replace("word", "word" + "abcdefghij"[n]) for n, line in enumerate(lines))]
    )
    inline = " ".join(token.content for token in MarkdownIt().parse(text) if token.type == "inline")
    assume("`" not in inline)  # an unclosed code span is code to us
    assume(not OUTLINE.search(text))
    assert re.findall(r"word\w", extract(text, Syntax.MARKDOWN)) == re.findall(r"word\w", inline)
