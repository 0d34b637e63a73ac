"""One reader for each kind of source. A reader takes a package's files and yields its documents."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    name: str
    paragraphs: list[str]  # as their author would have typed them, with OPAQUE in place of code
