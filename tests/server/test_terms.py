"""Names that are more than letters."""

import pytest

from foreword.text.syntax import Syntax
from foreword.workspace.word_lists import WordLists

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


@pytest.mark.parametrize("typed", ["Vu‸", "Vue.‸", "Vue.j‸"])
def test_a_dotted_term_completes_from_any_point(english, typed):
    assert "Vue.js" in english.words(f"We use Vue.js here. The Vue.js build is slow. We left {typed}")[:2]


def test_but_a_full_stop_shows_nothing_unasked(english):
    assert english.ghost("We use Vue.config here. The Vue.config is long. We left Vue.‸") is None


def test_a_space_left_out_makes_no_term(english):
    assert "home.then" not in english.words("We went home.then we ate. We went ho‸")


@pytest.mark.parametrize("typed", ["max_‸", "max_re‸", "Max_‸"])
def test_an_identifier_keeps_its_case(english, typed):
    assert english.words(f"Set the max_retries to five. It is low. {typed}")[0] == "max_retries"


def test_a_number_that_has_followed_a_name_twice_completes_it_and_nothing_else(english):
    once = "I run Ubuntu 24.04 at home. "
    twice = f"{once}We put Ubuntu 24.04 on it. "
    assert english.words(f"{twice}They chose Ubuntu ‸")[0] == "24.04"
    assert "24.04" not in english.words(f"{once}They chose Ubuntu ‸")
    assert "24.04" not in english.words(f"{twice}They chose version ‸")


class TestASignature:
    TEXT = "Regards,\nMirela Vantongeren\nSchool of Earth Sciences\n"

    @pytest.fixture
    def writer(self, new_writer, workspace):
        return new_writer(
            workspace({f"{name}.md": f"Dear {name}.\n\n{self.TEXT}" for name in ("Jo", "Al", "Di")})
        )

    def test_completes_line_by_line(self, writer):
        assert writer.ghost("Regards,\nMirela V‸") == "Vantongeren"
        assert writer.menu("Regards,\nMirela Vantongeren\nS‸")[0].startswith("School of")

    def test_is_not_run_into_one_line(self, writer):
        assert "school" not in writer.menu("Regards,\nMirela Vantongeren ‸")[0].lower()
        assert writer.menu("Regards,\nMirela Vantongeren‸") == ["Vantongeren's"]

    def test_nor_is_a_line_in_small_letters(self, new_writer, workspace):
        writer = new_writer(workspace({f"{n}.md": "Bye.\n\nMirela Berg\nthey/them\n" for n in "abc"}))
        assert "Berg they" not in writer.menu("Bye.\n\nMirela Berg‸")

    def test_is_not_learned_from_one_use(self, new_writer, workspace):
        assert new_writer(workspace({"a.md": self.TEXT})).ghost("Regards,\nMirela Vantongeren\n‸") is None


class TestAddedEntries:
    @pytest.fixture
    def writer(self, new_writer):
        WordLists().move(
            ["Many thanks, as ever", "m.vantongeren@example.org", "https://example.org/m/cv"], "added"
        )
        return new_writer()

    @pytest.mark.parametrize(
        ("typed", "item"),
        [
            ("Ma‸", "Many thanks, as ever"),
            ("Many ‸", "thanks, as ever"),
            ("(many th‸)", "thanks, as ever"),
            ("Many thanks,\na‸", "as ever"),
            ("Write to m.‸", "m.vantongeren@example.org"),
            ("Write to m.vantongeren@ex‸", "m.vantongeren@example.org"),
            ("See https://example.org/‸", "https://example.org/m/cv"),
        ],
    )
    def test_complete_from_any_point(self, writer, typed, item):
        assert item in writer.menu(typed)[:3]

    def test_stop_at_the_word_after_the_cursor(self, writer):
        assert writer.ghost("Many thanks, ‸ as ever") is None
        assert "thanks, as" in writer.menu("Many th‸ ever")

    def test_show_unasked_once_they_are_likely(self, writer):
        assert writer.ghost("Ma‸") != "Many thanks, as ever"
        assert writer.ghost("Many thanks, ‸") == "as ever"

    @pytest.mark.parametrize("typed", ["https://example.com/man‸", "m.vant‸@example.org", "`Many th‸"])
    def test_leave_other_addresses_and_code_silent(self, writer, typed):
        assert writer.menu(f"See {typed}") == []


def test_a_version_completes_from_its_digits(english):
    assert english.menu("I run Ubuntu 24.04 here. We put Ubuntu 24.04 on it. They chose Ubuntu 2‸") == [
        "24.04"
    ]
    assert english.menu("We saw a 3D film, and a 3D map. It took 3‸") == []


def test_a_longer_number_stays_in_its_own_document(new_writer, workspace):
    text = "We met in Room 4821 today. They left Room 4821 at six. "
    assert "4821" in new_writer().words(f"{text}Go to Room ‸")
    assert "4821" not in new_writer(workspace({"note.md": text})).words("Go to Room ‸")


def test_a_pin_is_not_offered_even_there(english):
    assert "4821" not in english.words("My PIN 4821 failed today. I typed the PIN 4821 again. My PIN ‸")


def test_a_dotted_name_is_learned_from_a_list(english):
    assert "Vue.js" in english.words("- Vue.js tools\n- Vue.js build\n\nWe left Vu‸")[:3]


def test_what_is_blocked_is_in_no_number_or_added_phrase(new_writer):
    WordLists().move(["Please utilize the form"], "added")
    WordLists().move(["12", "utilize"], "blocked")
    writer = new_writer()
    assert "12" not in writer.words("I run Debian 12 at home. We put Debian 12 on it. They chose Debian ‸")
    assert "utilize" not in writer.words("Please ut‸")
