"""An expression, and whether two agree wherever both are defined."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from fractions import Fraction

from surd.exact import Rational
from surd.marking.budget import Budget, TooLarge
from surd.marking.marks import Unreadable
from surd.marking.tree import Node, spelling, walk, whole_value
from surd.marking.values.evaluation import COARSE, FINE, Evaluation, Imprecise, Undefined, gap, sign, size
from surd.marking.values.points import Domains, Point, first_points, more_points, point_from, points_near, points_round
from surd.marking.values.reals import Real
from surd.marking.values.scouting import scouted, with_inner_sums

_ENOUGH_POINTS = 5
_TOO_FINE = FINE - 100
_LONGEST_LANDMARK = 34_000
_LARGEST_EXPONENT = 1000


class Agreement(Enum):
    EQUAL = auto()
    DIFFERENT = auto()
    OPPOSITE = auto()  # different, and of opposite signs at the point that showed it
    NARROWER = auto()  # the response is undefined on a range where the answer is defined
    UNDECIDED = auto()


class Formula:
    """A tree with what is needed to choose points for it. Making one checks every piece that has no variable.

    `bends` are the pieces at whose zeros it may have a corner or an edge. It is defined only at whole values of the
    variables in `counted`, which are under a factorial, and in `signs`, which are in a power of a negative number.
    """

    __slots__ = ("bends", "constants", "cost", "counted", "longest", "names", "signs", "tree")

    def __init__(self, tree: Node, budget: Budget) -> None:
        self.tree = tree
        self.names: set[str] = set()
        self.constants: list[Rational] = []
        self.bends: list[Node] = []
        self.counted: set[str] = set()
        self.signs: set[str] = set()
        self.cost = self.longest = 0
        if not self._survey(tree, budget):
            self._constant(tree, budget)

    def _survey(self, node: Node, budget: Budget) -> bool:
        """Whether a piece has a variable in it."""
        self.cost += 1
        if not node.args:
            if node.op == "variable":
                self.names.add(node.text)
            return node.op == "variable"
        fixed = []
        for piece in node.args:
            if not self._survey(piece, budget):
                fixed.append(piece)
        if len(fixed) == len(node.args):
            return False
        values = [self._constant(piece, budget) for piece in fixed]
        if node.op == "power":
            is_smooth = bool(fixed) and (values[0] > 0 if fixed[0] is node.args[0] else type(values[0]) is int)
        else:
            is_smooth = node.op not in ("root", "factorial") and node.text not in ("abs", "ln", "log")
        if not is_smooth:
            if node.op == "factorial" or (node.op == "power" and fixed and fixed[0] is node.args[0] and values[0] < 0):
                names = self.counted if node.op == "factorial" else self.signs
                names.update(inner.text for inner in walk(node) if inner.op == "variable")
            self.bends += node.args if node.text == "log" else node.args[:1]
        return True

    def is_smooth(self, variables: Mapping[str, str]) -> bool:
        """Whether it is analytic but for poles. Two such that agree at a few scattered points agree everywhere."""
        return not self.counted and all(_is_positive(bend, variables) for bend in self.bends)

    def _constant(self, node: Node, budget: Budget) -> Rational:
        if node.op == "over":  # dividing by zero is undefined at every point
            Real(node, budget)
            node = node.args[0]
        if node.op == "number":
            value: Rational = node.value
            length = max(value.numerator.bit_length(), value.denominator.bit_length())
        else:
            real = Real(node, budget)
            value = real.approximately()
            top, bottom = value.numerator.bit_length(), value.denominator.bit_length()
            # A huge or tiny irrational asks for precision, and evaluation itself notices what that can't show.
            length = min(abs(top - bottom) + 100 * (not real.near.is_sharp), _TOO_FINE)
            length = length if real.rational is None else max(top, bottom)
        self.longest = max(self.longest, length)
        self.constants.append(value)
        return value


def compare(answer: Formula, response: Formula, variables: Mapping[str, str], budget: Budget) -> Agreement:
    whole = answer.counted | response.counted | answer.signs
    names = sorted(answer.names | response.names)
    domains = tuple((name, "integer" if name in whole else variables.get(name, "real")) for name in names)
    positive = [name for name in whole if variables.get(name) == "positive"]
    trial = _Trial(answer, response, domains, positive, budget)
    seed = sum(constant.numerator % 1_000_003 for constant in response.constants)
    for point in (*first_points(domains), point_from(domains, seed)):
        if verdict := trial.differs_at(point):
            return verdict
    is_smooth = answer.is_smooth(variables) and response.is_smooth(variables) and len(trial.continuous) == len(domains)
    if is_smooth and len(trial.agreed) >= _ENOUGH_POINTS:
        return Agreement.EQUAL
    for point in _further_points(trial, domains):
        if verdict := trial.differs_at(point):
            return verdict
    if trial.trouble and trial.answer_is_defined and not trial.response_is_defined:
        raise trial.trouble
    if trial.is_narrower:
        return Agreement.NARROWER
    if len(trial.agreed) >= _ENOUGH_POINTS or spelling(answer.tree) == spelling(response.tree):
        return Agreement.EQUAL
    return Agreement.UNDECIDED


class _Trial:
    """The evidence so far. `common` are the points where both are defined, and `agreed` those that count."""

    def __init__(
        self, answer: Formula, response: Formula, domains: Domains, positive: list[str], budget: Budget
    ) -> None:
        self.positive = positive
        self.continuous = [name for name, domain in domains if domain != "integer"]
        self.answer, self.response, self.budget = answer, response, budget
        longest = max(answer.longest, response.longest)
        self.precisions = (COARSE, FINE) if 2 * longest < COARSE - 64 else (FINE,)
        self.is_too_fine = longest > _TOO_FINE
        self.common: list[Point] = []
        self.agreed: list[Point] = []
        self.is_narrower = self.response_is_defined = self.answer_is_defined = False
        self.trouble: Unreadable | None = None

    def differs_at(self, point: Point) -> Agreement | None:
        if self.positive and any(point[name] <= 0 for name in self.positive):
            return None
        for bits in self.precisions:
            self.budget.spend(8 + self.answer.cost + self.response.cost)
            try:
                return self._compare(Evaluation(bits, self.budget, point), point)
            except Imprecise:
                self.response_is_defined |= bits == FINE
        return None

    def _compare(self, evaluation: Evaluation, point: Point) -> Agreement | None:
        try:
            given = evaluation.of(self.response.tree)
            self.response_is_defined = True
        except (Undefined, TooLarge) as trouble:
            self.trouble = self.trouble or trouble
            given = None
            # x^x is defined at -2, but on no range round it.
            is_range = isinstance(trouble, Undefined) and not trouble.is_isolated
            is_range = is_range and not any(type(point[name]) is int for name in self.continuous)
            if self.answer_is_defined and (self.is_narrower or not is_range):
                return None
        try:
            wanted = evaluation.of(self.answer.tree)
        except (Undefined, TooLarge):
            return None
        self.answer_is_defined = True
        if given is None:
            self.is_narrower |= is_range
            return None
        if type(given) is tuple or type(wanted) is tuple:
            given, wanted = evaluation.bounds(given), evaluation.bounds(wanted)
            difference = gap(given, wanted)
            differs = bool(sign(difference))
            scale = max(size(given), size(wanted)) if sign(given) or sign(wanted) else 0
            is_narrow = size(difference) < scale - 80
            is_sure = is_narrow and not evaluation.blurred and not self.is_too_fine
            if is_narrow and not differs and len(self.agreed) >= _ENOUGH_POINTS:
                return None
        else:
            differs, is_sure = given != wanted, True
        if differs:
            return Agreement.OPPOSITE if sign(given) == -sign(wanted) else Agreement.DIFFERENT
        if not is_sure and evaluation.bits < FINE:
            raise Imprecise
        self.common.append(point)
        if is_sure and (len(self.agreed) >= _ENOUGH_POINTS or point not in self.agreed):
            self.agreed.append(point)
        return None


def _is_positive(node: Node, variables: Mapping[str, str]) -> bool:
    """Whether a piece is plainly above zero wherever it is defined, as x^2 + 1 is."""
    if node.op == "variable":
        return variables.get(node.text) == "positive"
    if node.op in ("number", "pi", "e") or node.text == "exp":
        return bool(node.value != 0)
    if node.op in ("power", "root", "over"):
        return _is_positive(node.args[0], variables)
    if node.op not in ("sum", "product"):
        return False
    others = [piece for piece in node.args if not _is_positive(piece, variables)]
    return not others or (node.op == "sum" and len(others) < len(node.args) and all(map(_is_a_square, others)))


def _is_a_square(node: Node) -> bool:
    """An even power, perhaps times a number."""
    if node.op == "product":
        return all(piece.op == "number" or _is_a_square(piece) for piece in node.args)
    return node.op == "power" and (whole_value(node.args[1]) or 1) % 2 == 0


def _further_points(trial: _Trial, domains: Domains) -> Iterator[Point]:
    yield from more_points(domains)
    bends = trial.answer.bends + trial.response.bends
    yield from scouted(bends, domains, trial.budget)
    constants = {_short(abs(Fraction(value))) for value in trial.answer.constants + trial.response.constants if value}
    # No corner made by multiplying and dividing the constants lies further out than this, or nearer to zero.
    far = Fraction(2)
    for constant in constants:
        trial.budget.spend(10 + (far.numerator.bit_length() + constant.denominator.bit_length()) // 20)
        far = _short(far * max(constant, 1 / constant))
    reaches = [far]
    # Under a root or a logarithm, a corner lies at a power or an exponential of the constants.
    if any(node.op in ("root", "power") or node.text in ("ln", "log") for bend in bends for node in walk(bend)):
        reaches += [_short(far**4), Fraction(3) ** min(int(far), _LARGEST_EXPONENT)]
    sizes = (*constants, *reaches, *(1 / reach for reach in reaches))
    landmarks = {side * value for value in sizes for side in (1, -1)}
    # The other variables wait where both are defined, or these points would show nothing.
    start = trial.common[0] if trial.common else first_points(domains)[0]
    for name, _ in domains:
        yield from points_round([*landmarks, *_zeros(trial, name, start)], name, domains, start)
    for point in points_near(list(trial.common)):
        if len(trial.agreed) >= _ENOUGH_POINTS:
            return
        yield point


def _zeros(trial: _Trial, name: str, start: Point) -> Iterator[Rational]:
    """Where the sums under a root, a logarithm or bars would be zero if they were linear, as most are."""
    for node in with_inner_sums(trial.answer.bends + trial.response.bends):
        if node.op == "sum":
            trial.budget.spend(trial.answer.cost + trial.response.cost)
            try:
                here, there = (Evaluation(COARSE, trial.budget, {**start, name: x}).of(node) for x in (0, 1))
            except (Undefined, TooLarge, Imprecise):
                continue
            if type(here) is not tuple and type(there) is not tuple and here != there:
                yield _short(Fraction(here, here - there))


def _short(value: Fraction) -> Fraction:
    """A landmark that is cheap to compute with: in range, and cut to its leading bits if it is long."""
    top, bottom = value.numerator.bit_length(), value.denominator.bit_length()
    if max(top, bottom) <= 100:
        return value
    exponent = top - bottom - 90
    leading = int(value / Fraction(2) ** exponent)
    return leading * Fraction(2) ** max(-_LONGEST_LANDMARK, min(exponent, _LONGEST_LANDMARK))
