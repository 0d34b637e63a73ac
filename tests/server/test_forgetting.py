"""Suggestions depend on the text as it is, and on nothing that it was."""

from random import Random

import pytest

from foreword.text.cursor import cursor_at
from foreword.text.document import Document
from foreword.text.positions import Position
from foreword.text.syntax import Syntax

WORDS = """
    GitHub GItHub github ZetaFlow ZETAflow Zetaflow Quillamund Quillamore quillet Walnut482 colour color
    recieve orgasm quillet-like the the the of to and we we met is . . , \u2029 password:
""".split(" ")  # noqa: SIM905
PROBES = ["gith", "We met Zeta", "We met Quill", "the ", "We met ", "Waln", "flav", "a quillet-l", "to org"]


def prose(chance):
    return " ".join(chance.choices([word for word in WORDS if word], k=chance.randint(1, 25))).replace(
        "\u2029", "\n\n"
    )


def first_answers(writer, order):
    answers = {}
    for probe in order:
        writer.library.open(document := Document(probe, Syntax.MARKDOWN))
        items = writer.assistant.menu(cursor_at(document, document.end))
        answers[probe] = [(item.text, pytest.approx(item.probability, abs=1e-4)) for item in items]
        writer.library.close(document)
    return answers


def edit(document, chance):
    rows = chance.choices(range(len(document.lines)), k=2)
    start, end = (Position(row, chance.randint(0, len(document.line(row)))) for row in rows)
    document.replace(start, end, prose(chance))


@pytest.mark.parametrize("seed", range(6))
def test_after_any_history_the_first_answer_is_that_of_a_fresh_start(new_writer, workspace, seed):
    chance = Random(seed)
    root = workspace({"a.md": prose(chance), "b.md": prose(chance)})
    writer, documents = new_writer(root), {}
    writer.loop.settle()
    for _ in range(30):
        path = root / chance.choice(["a.md", "b.md", "new.md"])
        if path not in documents:
            documents[path] = Document(path.read_text("utf-8") if path.exists() else "", Syntax.MARKDOWN)
            writer.library.open(documents[path], path)
        elif (step := chance.choice(["edit", "edit", "save", "close"])) == "close":
            writer.library.close(documents.pop(path))
        elif step == "save":
            path.write_text("".join(documents[path].lines), "utf-8")
            writer.library.folders.changed([path])
        else:
            edit(documents[path], chance)
            if cursor := cursor_at(documents[path], documents[path].end):
                writer.assistant.menu(cursor)
    answers = first_answers(writer, chance.sample(PROBES, len(PROBES)))

    fresh = new_writer(root)
    for path, document in documents.items():
        fresh.library.open(Document("".join(document.lines), Syntax.MARKDOWN), path)
    fresh.loop.settle()
    assert answers == first_answers(fresh, PROBES)


def test_a_way_of_writing_a_word_goes_with_its_document(new_writer, workspace):
    writer = new_writer(workspace({"a.md": "We keep it on ZetaFlow."}))
    writer.loop.settle()
    writer.library.open(other := Document("We left ZEtaFlow, as ZEtaFlow is slow.", Syntax.MARKDOWN))
    assert writer.words("Open zeta‸")[0] == "ZEtaFlow"
    writer.library.close(other)
    assert writer.words("Open zeta‸")[0] == "ZetaFlow"
