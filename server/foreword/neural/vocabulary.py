"""Between text and a model's tokens."""

from pathlib import Path

from tokenizers import Tokenizer, decoders

TOKENIZER_FILE = "tokenizer.json"

# A byte-level tokenizer writes a visible Latin-1 byte as itself, and the others in order from U+0100.
_VISIBLE = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
_BYTE_OF_STAND_IN = dict(enumerate((byte for byte in range(256) if byte not in _VISIBLE), start=0x100))


class Vocabulary:
    def __init__(self, folder: Path, size: int) -> None:
        tokenizer = Tokenizer.from_file(folder / TOKENIZER_FILE)
        if not isinstance(tokenizer.decoder, decoders.ByteLevel):
            raise ValueError("its tokenizer is not byte-level")
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self._size = size

    def encode(self, text: str) -> list[int]:
        """The tokens of plain text: a writer who types `<|endoftext|>` means those characters."""
        without_lone_surrogates = text.encode(errors="replace").decode()
        return self._tokenizer.encode(
            without_lone_surrogates, add_special_tokens=False, encode_special_tokens=True
        ).ids

    def spellings(self) -> list[bytes]:
        """Each token's UTF-8 bytes, which may be part of a character. Special tokens have none."""
        spellings = [b""] * self._size
        special = self._tokenizer.added_tokens
        for written, token in self._tokenizer.get_vocab().items():
            if token not in special:
                spellings[token] = written.translate(_BYTE_OF_STAND_IN).encode("latin-1")
        return spellings
