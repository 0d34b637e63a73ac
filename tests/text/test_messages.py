"""Mail and commit messages."""

import pytest

from foreword.text.syntax import Syntax

PATCH = (
    "diff --git a/a.c b/a.c\nnew file mode 100644\n--- a/a.c\n+++ b/a.c\n@@ -1 +1 @@ hidden\n hidden\n+hidden"
)


def quoted(text):
    return "\n".join(f"> {line}" for line in text.split("\n"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("To: hidden,\n\thidden\nCc: hidden\n\none", "one"),
        ("Subject: one\n two\nOrganization: hidden\n\nNote: three", "one two ¶ Note three"),
        ("From a@b Mon Sep 17 00:00:00 2001\nMIME-Version: hidden\n\none", "one"),
        ("To: hidden\n--text follows this line--\nNote: one", "Note one"),
        ("one\n---- Original Message ----\nFrom: Hidden\nSent: hidden\n\ntwo", "one ¶ two"),
        ("one\n> From: hidden@example.org\n> To: hidden\n>\n> two", "one ¶ two"),
        ("one\n\nContent-Type: hidden;\n hidden\n\ntwo", "one ¶ two"),
        ("Reminder: one\ntwo", "Reminder one two"),
    ],
)
def test_of_the_headers_only_the_subject_is_prose(learned, text, expected):
    assert learned(text, Syntax.MAIL) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"one\n\n hidden.c | 2 +-\n 1 file changed, 1 insertion(+)\n\n{PATCH}\n\ntwo", "one ¶ two"),
        (f"{quoted(PATCH)}\n\n- one\n\n>  hidden\n> - hidden\n>\n> two", "one ¶ two"),
        (f"{quoted(quoted(PATCH))}\n> one\n> > - hidden\ntwo", "one ¶ two"),
        ("> +\thidden();\n>  hidden\none", "one"),
        ("> +1 one\n> - two", "one ¶ two"),
        ("> ```\n> hidden\none\n> two", "one ¶ two"),
    ],
)
def test_a_patch_is_no_prose_but_the_answers_within_it_are(learned, text, expected):
    assert learned(text, Syntax.MAIL) == expected


@pytest.mark.parametrize("syntax", [Syntax.MAIL, Syntax.COMMIT])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("one\n```c\nhidden\n\nhidden\n```\ntwo", "one ¶ two"),
        ("one\n~~~~~~~~\ntwo", "one two"),
        ("one `a hidden` two `a hidden' isn`t", "one two isn t"),
        ("one\n  if (hidden) {\n\thidden();\ntwo", "one ¶ two"),
        ("one\nReviewed-by: Ilse", "one ¶ Ilse"),
    ],
)
def test_code_and_the_names_of_trailers_are_no_prose(learned, text, expected, syntax):
    assert learned(text, syntax) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("one\n\n    hidden\n\thidden\n\ntwo", "one ¶ two"),
        ("one:\n\thidden", "one"),
        ("one\n\n    - two\n      three", "one ¶ two three"),
    ],
)
def test_a_commit_sets_off_code_by_its_indent(learned, text, expected):
    assert learned(text, Syntax.COMMIT) == expected


@pytest.mark.parametrize("syntax", [Syntax.MAIL, Syntax.COMMIT])
@pytest.mark.parametrize("text", ["one\n\n~~~\nret‸", "Run `git stat‸"])
def test_unclosed_code_is_silent(cursor_in, text, syntax):
    assert cursor_in(text, syntax) is None
