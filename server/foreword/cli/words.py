import json
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from foreword.workspace.word_lists import ListName

_words = click.argument("words", nargs=-1, required=True)


@click.group("words")
def command() -> None:
    """Manage your lists of added and blocked words. Running servers follow them at once."""


@command.command()
@_words
def add(words: tuple[str, ...]) -> None:
    """Offer WORDS everywhere, written as given. Put a phrase in quotes."""
    _move(words, "added")


@command.command()
@_words
def block(words: tuple[str, ...]) -> None:
    """Never offer WORDS, in any case."""
    _move(words, "blocked")


@command.command()
@_words
def remove(words: tuple[str, ...]) -> None:
    """Take WORDS off both lists."""
    _move(words, None)


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one object, with each list's path and words.")
def list_(as_json: bool) -> None:
    """Print both lists, and where they are."""
    from foreword.workspace.word_lists import NAMES, WordLists

    lists = WordLists()
    if as_json:
        click.echo(json.dumps(lists.overview()))
        return
    for name in NAMES:
        click.echo(f"{name.capitalize()} ({lists.paths[name]}):")
        for word in lists.words(name):
            click.echo(f"  {word}")


def _move(words: tuple[str, ...], to: "ListName | None") -> None:
    from foreword.workspace.word_lists import WordLists

    WordLists().move(words, to)
