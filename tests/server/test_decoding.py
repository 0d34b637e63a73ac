import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foreword.workspace.files.decoding import decode, decode_blocks, is_binary

TEXT = "Müller met Dvořák — 日本語 🦜\r\nagain\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_names_the_encoding_and_is_dropped(encoding):
    assert decode(f"\ufeff{TEXT}".encode(encoding)) == TEXT


@given(st.text().filter(lambda text: not text.startswith("\ufeff")))
def test_valid_utf_8_is_never_read_as_anything_else(text):
    assert decode(text.encode()) == text


def test_a_stray_byte_costs_at_most_its_own_word():
    words = [word.encode() for word in ("voilà", "Müller", "wɔ", "Dvořák", "didn’t", "日本語")]
    for byte in range(0x80, 0x100):
        for index, word in enumerate(words):
            for place in range(len(word) + 1):
                damaged = [*words[:index], word[:place] + bytes([byte]) + word[place:], *words[index + 1 :]]
                read = [piece.encode() for piece in decode(b" ".join(damaged)).split(" ")]
                assert read[:index] + read[index + 1 :] == words[:index] + words[index + 1 :]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_cut_last_character_costs_only_itself(encoding):
    assert decode("Müller und Zoë".encode(encoding)[:-1])[:-1] == "Müller und Zo"


@pytest.mark.parametrize(
    "text",
    [
        "café",
        "It’s 5 € — œuvre, Škoda",
        "“THE CAFÉ”",
        "„Viel\nSpaß“, sagte er",
        "«\xa0un café\xa0»",
        "“olé…”",
    ],
)
def test_windows_1252_reads_right_even_where_it_is_valid_utf_8(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    "data",
    [TEXT.encode(), TEXT.encode("utf-16"), TEXT.encode() + b"caf\xe9 \xe2\x80", "é\r\n".encode("cp1252")],
)
def test_blocks_join_up_to_the_text_wherever_they_are_cut(monkeypatch, data):
    for size in range(4, 50):
        monkeypatch.setattr("foreword.workspace.files.decoding._BLOCK_BYTES", size)
        assert "".join(decode_blocks(io.BytesIO(data * 3))) == decode(data * 3)


def test_a_stray_null_byte_does_not_make_a_file_binary():
    assert not is_binary("We met\0 Müller.")
    assert is_binary(decode(bytes(range(256))))
