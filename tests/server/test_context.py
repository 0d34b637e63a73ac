"""Where suggestions come, and what they are based on."""

import pytest

from foreword.text.syntax import Syntax


@pytest.mark.parametrize(
    "text",
    [
        "We all look forward ‸",
        "We all look\nforward ‸",
        "We all look\r\nforward\r\n‸",
        "We all *look forward* ‸",
        "We all [look forward](plans.md) ‸",
        "> We all look\n> forward ‸",
        "- We all look\n  forward ‸",
        "| Plans | We all look forward ‸ |",
        "At $20 a head, we all look forward ‸",
        "~~~\ncode\n~~~\nWe all look forward ‸",
        "Stray \x01 controls \x02 aside, we all look forward ‸ \x01",
        "Page\fbreak\nWe all look forward ‸",
    ],
)
def test_the_context_carries_through(english, text):
    assert english.words(text)[0] == "to"


@pytest.mark.parametrize("between", [". ", "\n\n", "\n# ", "\n- ", "\n1. ", " | "])
def test_the_context_restarts(english, between):
    words = english.words(f"We all look forward{between}‸")
    assert words[0][0].isupper()
    assert "to" not in words


@pytest.mark.parametrize(
    "text",
    [
        "```js\ncons‸\n```",
        "Text.\n\n~~~\nthank you very m‸",
        "- item\n  ```\n  ret‸",
        "> ```\n> ret‸",
        "Text.\n\n    ret‸",
        "```pyt‸",
        "Run `ret‸",
        "Run `the ‸` now",
        "Run `one\nand ret‸",
        "So $\\sig‸",
        "So $2 + sig‸$ holds",
        "So $x + ‸",
        "$$\nsig‸",
        "So \\(sig‸",
        "---\ntitle: Intro‸",
        "+++\ntitle = 'Intro‸'\n+++",
        "<di‸",
        'A <span class="imp‸',
        "<img src='a.png'\n  alt‸",
        "<!-- a rem‸",
        "<code>ret‸",
        "<pre>\n\nret‸",
        "See https://example.org/intro‸",
        "See example.co‸",
        "Write to someone@exa‸",
        "Open ~/docs/intro‸",
        "See [it](intro‸",
        "See [it][intro‸",
        "[it]: intro‸",
        "See [[Intro‸",
        "Tagged #intro‸",
        "Call some_func‸",
        "The password: swor‸",
        "In the mid‸dle",
        "It ended.‸",
        "Chapter 1‸",
    ],
)
def test_there_is_silence_outside_prose(english, text):
    assert english.menu(text) == []
    assert english.ghost(text) is None


def test_a_commit_message_is_prose_but_its_comments_are_not(english):
    assert english.words("We all look forward ‸", Syntax.COMMIT)[0] == "to"
    assert english.menu("Fix it\n\n# Please enter the ‸", Syntax.COMMIT) == []


def test_plain_text_has_no_fences(english):
    assert english.words("```\nWe all look forward ‸", Syntax.PLAIN)[0] == "to"


def test_link_text_is_prose(english):
    assert english.words("See [the European Uni‸](eu.md)")[0] == "Union"


def test_the_list_fills_from_shorter_contexts(english):
    assert len(english.menu("They found the vrexqul ‸")) == 8


def test_a_rare_word_can_be_reached(english):
    assert "ubiquitous" in english.words("It is ubiq‸")


def test_a_long_line_still_has_context(english):
    assert english.words("Some filler here. " * 1000 + "We all look forward ‸")[0] == "to"
