import re
from itertools import combinations

from surd.worksheets import is_code, near_codes, new_code, tidy_code

CODES = [new_code("seed", number) for number in range(300)]
ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


def test_a_code_is_never_a_number_a_date_or_a_word():
    assert all(re.fullmatch(r"[A-Z]{2}\d[A-Z]{2}\d[A-Z]", code) and set(code) <= set(ALPHABET) for code in CODES)


def test_any_wrong_character_or_swap_fails_the_check():
    for code in CODES[:50]:
        wrong = {code[:at] + char + code[at + 1 :] for at in range(7) for char in ALPHABET}
        for one, other in combinations(range(7), 2):
            chars = list(code)
            chars[one], chars[other] = chars[other], chars[one]
            wrong.add("".join(chars))
        assert [text for text in wrong if is_code(text)] == [code]


def test_a_code_that_is_taken_is_drawn_again():
    assert new_code("seed", 0, {CODES[0]}) != CODES[0]


def test_case_spaces_and_hyphens_do_not_matter():
    assert tidy_code(" km4-tp7 x\xa0") == tidy_code("ＫＭ４ＴＰ７Ｘ") == "KM4TP7X"


def test_one_slip_leads_back_to_the_code():
    for typed in ("KM4TP1X", "KM4TPX", "KM44TP7X", "MK4TP7X"):
        assert near_codes(typed, {"KM4TP7X", *CODES}) == ["KM4TP7X"]
