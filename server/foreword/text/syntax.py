import os.path
from enum import IntEnum, auto
from pathlib import PurePath


class Syntax(IntEnum):
    """The rules that tell a text's prose from the rest of it."""

    MARKDOWN = auto()
    PLAIN = auto()
    COMMIT = auto()
    MAIL = auto()

    @staticmethod
    def of_language(language_id: str) -> "Syntax | None":
        return _BY_LANGUAGE.get(language_id)

    @staticmethod
    def of_file(path: PurePath | str) -> "Syntax | None":
        return SUFFIXES.get(os.path.splitext(path)[1].lower())  # noqa: PTH122 - a walk asks this of every file


_BY_LANGUAGE = {
    **dict.fromkeys(
        ("markdown", "skill", "prompt", "instructions", "chatagent", "chatmode"), Syntax.MARKDOWN
    ),
    **dict.fromkeys(("plaintext", "text"), Syntax.PLAIN),
    **dict.fromkeys(("gitcommit", "git-commit", "scminput"), Syntax.COMMIT),
    "mail": Syntax.MAIL,
}
SUFFIXES = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd", ".mdx", ".qmd", ".rmd"), Syntax.MARKDOWN),
    **dict.fromkeys((".txt", ".text"), Syntax.PLAIN),
}
