"""Writes a word so that it needs no repair: its case and its apostrophes."""

import unicodedata

from foreword.engine.situation import Situation
from foreword.memory.stream import CAPITAL, FORCED, LOWER, MIXED, NO_CASE, PARAGRAPH, UPPER
from foreword_pack.tokens import OPENING_QUOTE

# How sure a capital must be: with nothing typed, and against a small letter that was.
_USUALLY, _ALWAYS = 0.5, 0.9
_LOOK_BACK = 60


class Renderer:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        ids, cases = situation.passage.recent.last(_LOOK_BACK)
        self._ids: list[int] = ids.tolist()
        self._cases: list[int] = cases.tolist()
        self._starts_sentence = self._is_at_sentence_start()
        self._mends_first_letter = self._starts_sentence and self._follows_capitalized_sentence()
        self._follows_title = situation.follows_title(self._ids)
        self._is_shouting = self._shouts()

    def first_word(self, word_id: int, capital_share: float, prefix: str) -> str:
        """The word that a prefix begins."""
        prefix = unicodedata.normalize("NFC", prefix)
        is_name = self._follows_title or (prefix[:1].isupper() and not self._starts_sentence)
        sureness = 0 if is_name else _ALWAYS if prefix[:1].islower() else _USUALLY
        form = self._form(self._ids[-1], word_id, capital_share, sureness)
        needs_capital = (
            prefix[:1].isupper() or self._mends_first_letter or (self._starts_sentence and not prefix)
        )
        if self._is_shouting and prefix == prefix.upper():
            form = form.upper()
        elif prefix[1:] != prefix[1:].lower() and not form.startswith(prefix):
            form = form.upper() if prefix.isupper() and "-" not in prefix else _with_capitals_of(prefix, form)
        elif needs_capital and form.islower():
            form = form[0].title() + form[1:]
        return self._with_apostrophes(form, prefix)

    def next_word(self, previous_id: int, word_id: int, capital_share: float, phrase: str) -> str:
        """A word that continues a phrase."""
        form = self._form(previous_id, word_id, capital_share, _USUALLY)
        is_shouted = phrase.isupper() and (self._is_shouting or self._is_ordinary(previous_id))
        return self._with_apostrophes(form.upper() if is_shouted else form, phrase)

    def last_part(self, previous_id: int, word_id: int, capital_share: float, prefix: str) -> str:
        """The word that a prefix begins after a hyphen."""
        form = self._form(previous_id, word_id, capital_share, _ALWAYS if prefix.islower() else 0)
        form = form.upper() if prefix.isupper() and len(prefix) > 1 else _with_capitals_of(prefix, form)
        return self._with_apostrophes(form, prefix)

    def _form(self, previous_id: int, word_id: int, capital_share: float, sureness: float) -> str:
        situation = self._situation
        word = situation.lexicon.words[word_id]
        usual = word
        if word_id < situation.lexicon.known:
            usual, suits_previous = situation.vocabulary.packs.form(previous_id, word_id)
            if suits_previous and (sureness < _ALWAYS or usual.islower() or capital_share > 0.05):
                return usual
        if usual == "I" or usual.startswith("I'"):
            return usual
        if capital_share <= sureness:
            return word
        return situation.vocabulary.added_forms.get(word_id) or self._capitalized(word_id, usual)

    def _capitalized(self, word_id: int, usual: str) -> str:
        """The writer's commonest form with a capital, or else the packs'."""
        situation = self._situation
        word = situation.lexicon.words[word_id]
        here = situation.case_counts[situation.tally.row_of[word_id]].tolist()
        elsewhere = situation.archive.case_counts()[word_id].tolist()
        uses = [2 * near + far for near, far in zip(here, elsewhere, strict=True)]
        votes = dict.fromkeys([word.capitalize(), word.upper(), usual], 0.0)
        votes[word.capitalize() if usual == word else usual] += 3 * (word_id < situation.lexicon.known)
        votes[word.capitalize()] += uses[CAPITAL] + uses[CAPITAL + FORCED] / 10
        votes[word.upper()] += uses[UPPER] + uses[UPPER + FORCED] / 20
        if uses[MIXED] and (mixed := situation.mixed_form(word_id)):
            votes[mixed] = votes.get(mixed, 0) + uses[MIXED]
        return max(votes, key=votes.__getitem__)

    def _with_apostrophes(self, form: str, typed: str) -> str:
        if "'" not in form or "'" in typed:
            return form
        return form.replace("'", "’") if "’" in typed or self._situation.passage.curls_apostrophes else form

    def _is_at_sentence_start(self) -> bool:
        words = self._situation.lexicon.words
        *_, before, last = [self._ids[0], *self._ids]
        boundary = self._situation.lexicon.boundary
        if words[last] == OPENING_QUOTE:
            return before == boundary or words[before] in (",", ":")
        return last == boundary or (words[last] == "(" and before == boundary)

    def _follows_capitalized_sentence(self) -> bool:
        """Then a small first letter is a slip, and not the writer's style."""
        boundary = self._situation.lexicon.boundary
        if self._cases[-1] == PARAGRAPH or self._ids[-1] != boundary or boundary not in self._ids[:-1]:
            return False
        start = max(at for at, token in enumerate(self._ids[:-1]) if token == boundary)
        is_speech = self._situation.lexicon.ids.get(OPENING_QUOTE) in self._ids[start:]
        ends_with_stop = self._situation.lexicon.words[self._ids[-2]] == "."
        return ends_with_stop and not is_speech and LOWER < self._cases[start + 1] < NO_CASE

    def _shouts(self) -> bool:
        """Whether the last two words are in capitals, and not just because they are acronyms."""
        words = self._situation.lexicon.words
        are_upper = all(
            case in (UPPER, UPPER + FORCED)
            or (case in (CAPITAL, CAPITAL + FORCED) and len(words[token]) == 1)
            for token, case in zip(self._ids[-2:], self._cases[-2:], strict=True)
        )
        return are_upper and any(map(self._is_ordinary, self._ids[-2:]))

    def _is_ordinary(self, word_id: int) -> bool:
        """Whether a word has more than one letter, and the packs mostly write it small."""
        capitals, uses = self._situation.vocabulary.capital_prior[word_id].tolist()
        return len(self._situation.lexicon.words[word_id]) > 1 and bool(capitals < uses / 2)


def _with_capitals_of(prefix: str, form: str) -> str:
    typed = (
        letter.upper() if model.isupper() else letter for model, letter in zip(prefix, form, strict=False)
    )
    return "".join(typed) + form[len(prefix) :]
