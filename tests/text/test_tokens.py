import pytest

from foreword_pack.tokens import BREAK, OPAQUE, fold, is_word, tokenize


@pytest.mark.parametrize(
    ("prose", "tokens"),
    [
        ("It rained. We left!", "It rained . <s> We left ! <s>"),
        ("Ask Dr. Lee, e.g. today", "Ask Dr . Lee , e.g. today"),
        ("J. Smith and I. Next", "J . Smith and I . <s> Next"),
        ('She said, "Go." He went', "She said , “ Go . <s> He went"),
        ("wouldn’t well-known GPT-4 18F PostgreSQL15", "wouldn't well-known GPT-4 18F PostgreSQL15"),
        ("in 1999, 3.5% on the 2nd", "in <num> , <num> % on the <num>"),
        ("**bold** and _soft_", "bold and soft"),
        ("wait... then—go -- on", "wait … then — go — on"),
        ("cafe\u0301 हिन्दी книга", "café हिन्दी книга"),
        ("soft\u00adhyphen", "softhyphen"),
        (f"one {BREAK} {BREAK} two {OPAQUE}.", "one <s> two <unk> . <s>"),
    ],
)
def test_prose_becomes_tokens(prose, tokens):
    assert tokenize(prose, {"dr"}) == ["<s>", *tokens.split()]


def test_only_the_given_abbreviations_keep_a_sentence_open():
    assert tokenize("Sra. Dr. Lee", {"sra"}) == ["<s>", "Sra", ".", "Dr", ".", "<s>", "Lee"]


@pytest.mark.parametrize(
    "piece",
    [
        "https://example.org/a",
        "www.example.org",
        "someone@example.org",
        "/usr/share/words",
        "docs/api/index",
        "C:\\Users\\notes",
        "ghp_" + "a1B2c3D4e5F6g7H8",
        "sk-" + "abcdefgh-ijklmnop",
        "AKIA" + "ABCDEFGHIJKLMNOP",
        "9f86d081884c7d659a2feaa0c55ad015",
        "123e4567-e89b-12d3-a456-426614174000",
        "xKqPzRtWmNbV",
        "Tr0ub4dor&3",
        "这是一句话",
    ],
)
def test_addresses_and_keys_are_no_words(piece):
    assert not any(map(is_word, tokenize(piece)))


def test_folding_joins_cases_and_apostrophes():
    assert fold("Don’T") == fold("don't")


@pytest.mark.parametrize("term", ["Node.js", "Node.js's", "ASP.NET", "retry_limit", "v2.4", "2fa_code"])
def test_a_joined_term_is_one_word(term):
    assert tokenize(f"({term}), _{term}_.")[1:] == ["(", term, ")", ",", term, ".", "<s>"]


def test_a_ligature_is_its_letters():
    assert tokenize("ofﬁce ﬂoor")[1:] == ["office", "floor"]
