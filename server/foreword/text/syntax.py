"""The table of formats."""

import os.path
from enum import Enum
from pathlib import PurePath
from typing import Any

from foreword.text.formats import asciidoc, commit, latex, mail, markdown, org, plain, rst, typst
from foreword.text.formats.reader import Reader


class Syntax(Enum):
    MARKDOWN = markdown.MarkdownReader
    MDX = markdown.MdxReader
    PLAIN = plain.PlainReader
    COMMIT = commit.CommitReader
    MAIL = mail.MailReader
    LATEX = latex.LatexReader
    TYPST = typst.TypstReader
    RST = rst.RstReader
    ORG = org.OrgReader
    ASCIIDOC = asciidoc.AsciiDocReader

    def __init__(self, reader: type[Reader[Any]]) -> None:
        self.reader = reader()

    @staticmethod
    def of_language(language_id: str) -> "Syntax | None":
        return next((syntax for syntax in Syntax if language_id in syntax.reader.languages), None)

    @staticmethod
    def of_file(path: PurePath | str) -> "Syntax | None":
        return SUFFIXES.get(os.path.splitext(path)[1].lower())  # noqa: PTH122 - a walk asks this of every file


SUFFIXES = {suffix: syntax for syntax in Syntax for suffix in syntax.reader.suffixes}
