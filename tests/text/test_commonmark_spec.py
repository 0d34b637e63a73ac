"""The CommonMark spec's examples, fetched from npm."""

import html
import re
import subprocess
import tarfile
from collections import Counter

import pytest

from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword_pack.tokens import is_word, tokenize

EXAMPLE = re.compile(r"^`{32} example\n(.*?)^\.\n(.*?)^`{32}$", re.DOTALL | re.MULTILINE)
CODE = re.compile(r"<(code|pre|script|style)\b[^>]*>(.*?)</\1>", re.DOTALL)


def words(text):
    return Counter(re.findall(r"[^\W\d_]+", html.unescape(text)))


@pytest.mark.install
def test_no_code_is_taken_for_prose(tmp_path):
    subprocess.run(["npm", "pack", "--silent", "commonmark-spec"], cwd=tmp_path, check=True)
    with tarfile.open(next(tmp_path.glob("*.tgz"))) as package:
        spec = package.extractfile("package/spec.txt").read().decode().replace("→", "\t")
    examples = EXAMPLE.findall(spec)
    assert len(examples) > 600
    for markdown, rendered in examples:
        found = words(" ".join(filter(is_word, tokenize(extract(markdown, Syntax.MARKDOWN)))))
        code = words(" ".join(body for _, body in CODE.findall(rendered)))
        prose = words(re.sub(r"<[^>]*>", " ", CODE.sub(" ", rendered)))
        assert not (found - prose) & code, markdown
