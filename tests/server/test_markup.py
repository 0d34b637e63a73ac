"""Writing in LaTeX, Typst, reStructuredText, Org and AsciiDoc, and learning from files of theirs."""

import pytest
from benchmarks.client import Buffer

from foreword.text.syntax import Syntax
from foreword.workspace.files.corpus import find_files, read_documents

# Each has a name in its prose and a key in its markup.
PAPERS = {
    "paper.tex": r"We owe it to \emph{Ottoline}\label{ottoman} and again to Ottoline~\ref{ottoman}.",
    "paper.typ": "We owe it to #emph[Ottoline] <ottoman> and again to Ottoline @ottoman.",
    "paper.rst": "We owe it to *Ottoline* :ref:`ottoman` and again to Ottoline [ottoman]_.",
    "paper.org": "We owe it to /Ottoline/ <<ottoman>> and again to [[ottoman][Ottoline]].",
    "paper.adoc": "We owe it to _Ottoline_ [[ottoman]] and again to <<ottoman,Ottoline>>.",
}


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        (Syntax.LATEX, r"I am \textit{looking} forward~\cite{key} ‸"),
        (Syntax.TYPST, "I am #emph[looking] forward @key ‸"),
        (Syntax.RST, "I am *looking*\nforward [key]_ ‸"),
        (Syntax.ORG, "I am /looking/ forward [cite:@key] ‸"),
        (Syntax.ASCIIDOC, "I am link:a.html[looking] _forward_ cite:[key] ‸"),
    ],
)
def test_context_crosses_emphasis_and_citations(english, syntax, text):
    assert english.words(text, syntax)[0] == "to"


@pytest.mark.parametrize("name", PAPERS)
def test_a_file_in_the_workspace_teaches_its_prose(new_writer, workspace, name):
    assert new_writer(workspace({name: PAPERS[name]})).words("I wrote to Ott‸")[0] == "Ottoline"


def test_a_folder_of_sources_gives_the_prose_of_each_format(workspace):
    prose = " ".join(read_documents(find_files([workspace(PAPERS)])))
    assert (prose.count("Ottoline"), prose.count("ottoman")) == (2 * len(PAPERS), 0)


def test_a_term_goes_into_latex_with_its_escape(client):
    text = "We raise the retry\\_limit for each host.\n" * 4 + "We raise the ret"
    buffer = Buffer(client, text, language="latex")
    assert buffer.menu()[0].startswith(r"retry\_limit")
    assert buffer.ghost().startswith(r"ry\_limit")
