"""Seeded typing by a writer who ignores Foreword, to be played in an editor with it and without it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from .editor import Editor

# Each is repeated in the opening text, so that grey text shows while it is typed.
SENTENCES = [
    "Let me know if you have any questions",
    "The zeppelin hangar needs new rivets",
    "Call the bank about the international transfer",
    "I will send it to you tomorrow morning",
    "We drove to Žižkovice’s well-known café",
]
OPENING = "# Notes\n\n" + (". ".join(SENTENCES) + ".\n\n") * 4

MOVES = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End"]
EDITS = ["Enter", "Enter", "Tab", "Shift+Tab", "Backspace", "Escape", "Control+z"]
PAUSE_CHANCE = 0.6


@dataclass(frozen=True)
class Stroke:
    """Some text or one key, and whether the writer then waits long enough for a suggestion."""

    text: str = ""
    key: str = ""
    pause: bool = False


def strokes(seed: int, passages: int = 10) -> list[Stroke]:
    """Every kind of passage in turn, each followed by a few keys that a menu would take for itself."""
    random = Random(seed)
    kinds = random.sample(_PASSAGES, len(_PASSAGES))
    result = []
    for number in range(passages):
        result += kinds[number % len(kinds)](random)
        result += [_key(random, random.choice(MOVES + EDITS)) for _ in range(random.randint(1, 3))]
    return result


def play(editor: Editor, script: list[Stroke], observe: Callable[[], object]) -> list[tuple[Stroke, object]]:
    """The strokes that were made, each with what `observe` saw in the pause after it.

    Tab on grey text is Foreword's own key, and is left out. So play with Foreword first, and then
    play the strokes that this returns without it.
    """
    played = []
    for stroke in script:
        if stroke.key == "Tab":
            editor.settle()
            if editor.ghost():
                continue
        if stroke.key:
            editor.press(stroke.key)
        else:
            editor.type(stroke.text)
        if stroke.pause:
            editor.settle()
        played.append((stroke, observe() if stroke.pause else None))
        editor.resume_typing()
    return played


def _text(random: Random, text: str) -> Stroke:
    return Stroke(text=text, pause=random.random() < PAUSE_CHANCE)


def _key(random: Random, key: str) -> Stroke:
    return Stroke(key=key, pause=random.random() < PAUSE_CHANCE)


def _words(random: Random) -> Iterator[Stroke]:
    """The start of a sentence: up to the end of a word, the space after one, or the middle of one."""
    sentence = random.choice(SENTENCES)
    word_ends = [index for index, character in enumerate(sentence + " ") if character == " "]
    yield Stroke(text=sentence[: random.choice(word_ends[1:]) + random.choice([0, 0, 1, -2])], pause=True)


def _list(random: Random) -> Iterator[Stroke]:
    marker = random.choice(["- ", "1. ", "- [ ] ", "> "])
    for key in ("Tab", "Shift+Tab"):
        yield _key(random, "Enter")
        yield _text(random, marker)
        yield _key(random, key)
        yield from _words(random)


def _table(random: Random) -> Iterator[Stroke]:
    yield _key(random, "Enter")
    for cell in ("| Name", "| The zeppelin h"):
        yield _text(random, cell)
        yield _key(random, "Tab")


def _link(random: Random) -> Iterator[Stroke]:
    yield _text(random, " [")
    yield from _words(random)
    yield Stroke(text=random.choice(["](#", "](#no", "](./", "](https://exa"]), pause=True)


def _fence(random: Random) -> Iterator[Stroke]:
    for line in ("```js", "const questions = zeppelin.h", "```"):
        yield _key(random, "Enter")
        yield _text(random, line)


_PASSAGES = [_words, _words, _words, _list, _table, _link, _fence]
