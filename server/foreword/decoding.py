"""Bytes to text, for every file that Foreword reads."""

from bs4.dammit import UnicodeDammit


def decode(data: bytes) -> str:
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
