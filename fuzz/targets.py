"""What is fuzzed. A target takes any bytes, and raises only where Surd has a bug."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from surd.bank import read_exercise
from surd.errors import Fault
from surd.marking import Verdict, expect
from surd.solving import draw, mark_variant, record, restore

ROOT = Path(__file__).parent.parent
OPTIONS = ("the mean", r"$\frac{1}{2}$", "1,250")
EXPECTED = [
    expect("40/3"),
    expect("sqrt(2)", tolerance="exact"),
    expect("16/7", tolerance=[{"places": 2}, {"relative": "1%"}], unit="thousand dollars per m^2"),
    expect("12.5", tolerance={"figures": 2}, unit="percent", form="decimal"),
    expect("1/2", form="lowest-terms"),
    expect("[3, 5]", "interval"),
    expect("{1, sqrt(2), a}", "set", variables=["a"]),
    expect("1, 2, 1/3", "list", {"absolute": "0.1"}),
    expect("x^2-1", "expression", variables=["x", "y", "theta"]),
    expect("ln(abs(x))*n!", "expression", variables={"x": "real", "n": "integer", "e": "positive"}),
    expect("B", "choice", options=OPTIONS),
    expect("A, C", "choices", options=OPTIONS),
    expect("C, A, B", "order", options=OPTIONS),
    expect("1B, 2C, 3A", "match", options=OPTIONS, targets=OPTIONS),
    expect("the median", "text", also=["middle value"]),
]
# Forms are looked at only when the value is right, so these take the response as their own answer.
FORMS = ("factored", "expanded", "lowest-terms", None)
LEAVES = ("x", "y", "0", "1", "2", "7", "0.5", "pi", "e", "1000", "1e300", "1e-300", "1.0001", "(-1)", "(1/3)")
SHAPES = [f"({{}}{sign}{{}})" for sign in "++--**//^^"] + ["({})!", "log({}, {})"]
SHAPES += [f"{name}({{}})" for name in ("abs", "sqrt", "cbrt", "ln", "exp", "sin", "cos", "tan")]


def mark_response(data: bytes) -> None:
    """The first byte chooses what is expected, and the rest is the response."""
    decimal_comma, which = divmod(data[0] if data else 0, 128)
    which %= len(EXPECTED) + len(FORMS)
    text = data[1:].decode("utf-8", "ignore")
    if which < len(EXPECTED):
        mark = EXPECTED[which].mark(text, bool(decimal_comma))
    else:
        form = FORMS[which - len(EXPECTED)]
        try:
            expected = expect(text, "expression", form=form, variables=["x", "y"])
        except Fault:
            return
        mark = expected.mark(text)
        assert mark.verdict is not Verdict.INCORRECT or form or "=" in mark.read_as, "a response differs from itself"
    assert mark.response == text
    assert (mark.score == 1) == (mark.verdict is Verdict.CORRECT)
    assert mark.position is None or 0 <= mark.position <= len(text)
    assert bool(mark.read_as_latex) >= bool(mark.read_as)
    assert mark.value is None or mark.understood is not None


def mark_built_response(data: bytes) -> None:
    """Bytes choose the pieces of a response that is sure to parse, which changed text seldom is."""
    choices = iter(data[1:])

    def build(depth: int) -> str:
        choice = next(choices, 0)
        if choice < 64 or not depth:
            return LEAVES[choice % len(LEAVES)]
        shape = SHAPES[choice % len(SHAPES)]
        return shape.format(*(build(depth - 1) for _ in range(shape.count("{}"))))

    mark_response(data[:1] + build(5).encode())


def load_exercise(data: bytes) -> None:
    """An exercise is loaded, drawn, shown, stored and marked, or it is refused with a Fault."""
    with suppress(Fault):
        exercise = read_exercise(data.decode("utf-8", "ignore"), "fuzz", "fuzz.yaml")
        variant = restore(exercise, json.loads(json.dumps(record(draw(exercise, "seed")))))
        assert all(isinstance(text, str) for text in (variant.prompt, variant.solution, *variant.hints))
        assert all(isinstance(text, str) for part in variant.parts for text in (part.ask, part.working, *part.options))
        mark_variant(variant, {part.name: part.expected.model_answer() for part in variant.parts})
        mark_variant(variant, {part.name: "7" for part in variant.parts})


def response_seeds() -> Iterator[bytes]:
    lines = (ROOT / "tests/marking/reported.jsonl").read_text("utf-8").splitlines()
    texts = [*(json.loads(line)["response"] for line in lines), *(each.model_answer() for each in EXPECTED)]
    for which in range(len(EXPECTED) + len(FORMS)):
        yield from (bytes([which]) + text.encode() for text in texts)


def exercise_seeds() -> Iterator[bytes]:
    """Short exercises, in which most changes hit something that matters, and the bundled ones."""
    return (
        path.read_bytes() for folder in ("fuzz/seeds", "exercises") for path in sorted((ROOT / folder).rglob("*.yaml"))
    )


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: Callable[[], Iterator[bytes]]
    longest: int
    words: str


TARGETS = {
    "grammar": Target(
        mark_response,
        response_seeds,
        1200,
        r"sin cos tan sec cot ln log log_2 log10( exp( sqrt( abs( cbrt pi \frac \sqrt[ \left| \right| \overline \text{ "
        r"^ ** ^- ! % e- 10^ ^999 9999 ... .. <= >= inf to between and or "
        r"½ ² ⁻ ₁ √ ∛ π θ ± ≈ ∈ − € thousand dollars "
        r"(x+1) (x-y) |x| ^x 1/ ,000",
    ),
    "arithmetic": Target(mark_built_response, lambda: (bytes([which, 200, 90]) for which in range(20)), 64, "x"),
    "loader": Target(
        load_exercise,
        exercise_seeds,
        1500,
        r"{{ }} {% %} endfor endif for in if else and or not &a *a <<: ^ ** 9^9 999999 1e99 /0 [] [-1] kind: form: "
        r"unit: also: because: symbols: require: tolerance: exact interval set list "
        r"expression choices order match text "
        r"factored lowest-terms range( repeat( sqrt( exp( log( solve( factor( expand( diff( argmin( subs( integers(",
    ),
}
