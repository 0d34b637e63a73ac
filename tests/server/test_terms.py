"""Names that are more than letters."""

import pytest

from foreword.text.syntax import Syntax

DIFF = """
# ------------------------ >8 ------------------------
diff --git a/src/backpressure.py b/src/backpressure.py
--- a/src/backpressure.py
+++ b/src/backpressure.py
@@ -1,3 +1,5 @@ class QuotaKeeper:
-    def drain(self):
+    def drain(self, grace_period=30):
+        greeting = "marzipanic"
+DB_PASSWORD=thistledownish
"""


@pytest.mark.parametrize("name", ["grace_period", "QuotaKeeper", "backpressure"])
def test_the_names_in_a_commits_diff_complete(english, name):
    assert name in english.words(f"Rename {name[:4]}‸\n{DIFF}", Syntax.COMMIT)[:3]


@pytest.mark.parametrize("value", ["marzipanic", "thistledownish"])
def test_its_strings_and_secrets_do_not(english, value):
    assert value not in english.words(f"Rename {value[:7]}‸\n{DIFF}", Syntax.COMMIT)


def test_the_diff_itself_is_silent(english):
    assert english.menu(f"Rename it\n{DIFF}+    gra‸", Syntax.COMMIT) == []
