"""How far a secret's label reaches."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from foreword.text.prose import extract, slices
from foreword.text.secrets.labels import LABEL, may_hold_label, rows_that_may_hold_labels
from foreword.text.syntax import Syntax


def prose(text, syntax):
    whole = extract(text, syntax)
    assert whole.split() == "".join(slices(text.splitlines(), syntax)).split()[syntax is Syntax.PLAIN :]
    return whole


@pytest.mark.parametrize("syntax", [Syntax.MARKDOWN, Syntax.PLAIN])
@pytest.mark.parametrize(
    "text",
    [
        "password: swordfish",
        "PASSWORD = swordfish",
        "**Password:** swordfish",
        "**Password**: swordfish",
        "Wi-Fi password for guests: swordfish",
        "Password:\nswordfish",
        "Password:\r\n\r\n- swordfish",
        "| password | swordfish |",
        "passphrase: correct swordfish staple",
        "My password is swordfish.",
        'I changed the password to "swordfish".',
        "API key: swordfish",
        "token=swordfish",
        "pwd: swordfish",
        "My API token is swordfish9.",
        "Authorization: Bearer swordfish",
        "pw swordfish",
        "adminPassword: swordfish",
        "Swordfish (attic password)",
        "I changed the password to swordfish last week.",
        "I changed the password today. It is now swordfish.",
        "What is the attic password?\nswordfish",
        "Once you are up there you will find that the password is\nswordfish and that the heating is off.",
        "Up there you will find that the password for the\nattic is swordfish, as it was before.",
        "Up there you will find that the password for the\nattic is\nswordfish, as it was last May.",
        "The recovery phrase, which I wrote down after we had set up the wallet, is plain old swordfish.",
        "Swordfish is the password for the attic.",
        "Log in with Swordfish as your password, and wait.",
        "My passphrase is plain old swordfish.",
        "Passwords:\n\n- Films: cod\n- Shop: swordfish",
        "Here are the logins for the house:\n1. cod\n\n2. It was swordfish when I last looked.",
        "- Passwords\n  - cod\n  - swordfish",
        "**Passwords**\n\nFilms cod\n\nShop swordfish",
        "## Wi-Fi password\n\nAsk at the desk.\n\n### Attic\n\nIt was swordfish when I last looked.",
        "Recovery codes\n--------------\n\nAsk at the desk first.\n\nswordfish",
        "# Tokens\n\n- swordfish",
        "| Site | Password |\n|---|---|\n| Films | cod |\n| Shop | swordfish |",
        "Site | PIN\n---|---\nFilms | c|od\nShop | swordfish",
        "site,password,note\nfilms,cod,old\nshop,swordfish,new",
    ],
)
def test_whatever_a_label_governs_is_hidden(text, syntax):
    assert "swordfish" not in prose(text, syntax).lower()


@pytest.mark.parametrize("syntax", [Syntax.MARKDOWN, Syntax.PLAIN])
@pytest.mark.parametrize(
    "text",
    [
        "Use a password manager for the swordfish account.",
        "Ice hockey is Swordfish country.",
        "First pass: grill the swordfish well",
        "I forgot my password again, so at last I rang Swordfish.",
        "Key: Swordfish agreed to the plan",
        "# Managing passwords\n\nNever go for swordfish, which all know.",
        "The key is to grill the swordfish.",
        "My password is cod. We had swordfish.",
        "password: cod\nswordfish",
        "Password:\ncod\n\nswordfish",
        "Passwords:\n\n- cod\n\nswordfish",
        "Passwords\n\ncod\n\nWe had swordfish for lunch.",
        "- Passwords\n  - cod\n- swordfish",
        "what is the password\ncod\n" + "and so we all went down to the sea\n" * 3 + "swordfish",
        "## Passwords\n\ncod\n\n## Lunch\n\nswordfish",
        "## How to choose a password\n\nNever go for swordfish, which all know.",
        "## Password-protected sites\n\nNever go for swordfish, which all know.",
        "# The Secret\n\nShe had never liked swordfish.",
        "| Dish | Password |\n|---|---|\n| swordfish | cod |",
        "| Dish | Password |\n|---|---|\n\n| cod | swordfish |",
    ],
)
def test_the_rest_stays(text, syntax):
    assert "swordfish" in prose(text, syntax).lower()


@pytest.mark.parametrize(
    "text",
    [
        "[[Password]]: swordfish",
        "[[attic-password]]: swordfish",
        "[[Passwords/Attic]]: swordfish",
        "The [[Attic password|code]] is swordfish.",
        "password: [[Swordfish]]",
        "## [[Recovery codes]]\n\nIt was swordfish when I last looked.",
        "- [[Passwords]]\n\t- cod\n\t- swordfish",
        "| Site | [[Logins\\|Password]] |\n|---|---|\n| Shop | swordfish |",
        "#password swordfish",
        "api-key:: Swordfish",
        "- Attic\n  recovery-phrase:: plain old swordfish",
        "We went up [attic password:: Swordfish] at noon.",
        '!!! warning "Passwords"\n\n    It was swordfish when I last looked.',
    ],
)
def test_a_label_governs_from_within_markup(learned, text):
    assert "swordfish" not in learned(text).lower()


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.from_regex(LABEL))
def test_the_quick_search_misses_no_label(text):
    label = LABEL.search(text)[0]
    assume(max(label) <= "ÿ")  # ignoring case, a pattern takes even ſ for s
    assert may_hold_label(text)
    assert rows_that_may_hold_labels(f"“one”\ntwo\n{label}\nthree") == {2}


def test_a_comment_in_code_is_no_heading():
    assert "swordfish" not in prose("# Passwords\n\n```sh\n# set up\n```\n\nswordfish", Syntax.MARKDOWN)
