"""Secrets of the shapes that generators and people give them, and the places where people keep them."""

import string
import uuid
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from random import Random

_LETTERS_AND_DIGITS = string.ascii_letters + string.digits


@cache
def _word_list(package: str, name: str) -> list[str]:
    return (files(package) / name).read_text(encoding="utf-8").split()


def _characters(chance: Random, alphabet: str, count: int) -> str:
    return "".join(chance.choices(alphabet, k=count))


def _dice_words(chance: Random, count: int) -> list[str]:
    return chance.sample(_word_list("xkcdpass", "static/eff-long"), count)


def _recovery_phrase(chance: Random, language: str, count: int) -> str:
    return " ".join(chance.sample(_word_list("mnemonic", f"wordlist/{language}.txt"), count))


def _syllables(chance: Random) -> str:
    return "".join(chance.choice("aeiouy" if at % 3 == 1 else "bcdfghjkmnpqrstvwxz") for at in range(6))


SHAPES: dict[str, Callable[[Random], str]] = {
    "with symbols": lambda c: _characters(c, _LETTERS_AND_DIGITS + "!@#$%^&*", c.randint(12, 20)),
    "letters and digits": lambda c: _characters(c, _LETTERS_AND_DIGITS, c.randint(8, 16)),
    "letters of both cases": lambda c: _characters(c, string.ascii_letters, c.randint(12, 16)),
    "syllables": lambda c: f"{_syllables(c)}-{_syllables(c)[:5]}{c.randint(1, 9)}-{_syllables(c).title()}",
    "word and digits": lambda c: f"{_dice_words(c, 1)[0].title()}{c.randint(1, 9999)}{c.choice(['', '!'])}",
    "two words and digits": lambda c: "".join(map(str.title, _dice_words(c, 2))) + str(c.randint(1, 99)),
    "words run together": lambda c: "".join(map(c.choice([str, str.title]), _dice_words(c, 3))),
    "words with hyphens": lambda c: "-".join(
        map(c.choice([str, str.title]), _dice_words(c, c.randint(3, 6)))
    ),
    "four to seven words": lambda c: " ".join(_dice_words(c, c.randint(4, 7))),
    "recovery phrase": lambda c: _recovery_phrase(c, "english", c.choice([12, 24])),
    "Spanish recovery phrase": lambda c: _recovery_phrase(c, "spanish", 12),
    "recovery code": lambda c: "-".join(_characters(c, "0123456789abcdef", 5) for _ in range(2)),
    "app password": lambda c: " ".join(_characters(c, string.ascii_lowercase, 4) for _ in range(4)),
    "licence key": lambda c: "-".join(_characters(c, "BCDFGHJKMPQRTVWXY2346789", 5) for _ in range(5)),
    "API key": lambda c: c.choice(["ghp_", "sk-", "AIza", ""]) + _characters(c, _LETTERS_AND_DIGITS, 32),
    "UUID": lambda c: str(uuid.UUID(int=c.getrandbits(128))),
}

# By kind of place: a file's name, and its text with {} for the secret.
PLACES = {
    "under a label": [
        ("home.md", "Router password: {}\n"),
        ("home.md", "The password for the shop is {}.\n"),
        ("home.txt", "My wifi passphrase is\n{}\n"),
        ("home.md", "Passwords:\n\n- Films: none\n- Bank: {}\n"),
        (
            "home.md",
            "| Site | Password | Note |\n|---|---|---|\n| Films | none | old |\n| Bank | {} | new |\n",
        ),
        ("home.md", "## Wifi password\n\nAsk at the desk first.\n\nIt was {} in May.\n"),
        ("home.txt", "RECOVERY CODES\n==============\n\nmail\n\n{}\n"),
        ("home.txt", "site\tuser\tpassword\nbank\tann\t{}\n"),
        ("passwords.txt", "For the bank I use {} these days.\n"),
    ],
    "on a line without one": [
        ("scratch.txt", "{}\n"),
        ("home.md", "# House\n\nWe moved in last May.\n\n{}\n\nThe bins go out on Monday.\n"),
        ("home.md", "- Bank: {}\n- Milk\n"),
        ("home.md", "| Site | Notes |\n|---|---|\n| Bank | {} |\n"),
        ("home.txt", "Keep this in a safe place\n{}\n"),
    ],
    "in a sentence without one": [
        ("diary.md", "I got into the old laptop with {} and copied the photos.\n"),
        ("diary.md", "If the bank asks, try {}.\n"),
    ],
}
