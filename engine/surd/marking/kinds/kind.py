"""What every kind of answer provides."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, Protocol

from surd.exact import Value
from surd.marking.budget import Budget
from surd.marking.marks import Mark, Shape, Understood
from surd.marking.readings import Reader
from surd.marking.rules import Rules

if TYPE_CHECKING:
    from surd.marking.expected import Expected


class Kind(Protocol):
    """A kind reads a response into its own `Understood` type, and judges that against an answer."""

    name: str
    noun: str
    shape: Shape = Shape.TYPED
    in_words: bool = False
    # Such answers have an order of size, and can be offered among other numbers as a choice.
    is_one_number: bool = False

    @abstractmethod
    def check(self, answer: Value, rules: Rules) -> Value:
        """An author's value as an answer of this kind, or a Fault if it can't be one."""

    @abstractmethod
    def read(self, text: str, expected: "Expected", reader: Reader) -> Understood:
        """Read a response, or raise Unreadable. This never looks at the answer."""

    @abstractmethod
    def judge(self, response: Any, answer: Any, expected: "Expected", budget: Budget) -> Mark:
        """Mark what `read` gave against one answer."""

    @abstractmethod
    def model_answer(self, expected: "Expected") -> str: ...

    @abstractmethod
    def how_to_answer(self, rules: Rules) -> str: ...

    def glance(self, text: str, rules: Rules, decimal_comma: bool) -> Understood | None:
        """A short cut for `read`, where the response is so plain that it has one reading and costs nothing."""
        return None

    def rule(self, rules: Rules) -> str:
        return ""

    def confuses(self, value: Any, expected: "Expected") -> bool:
        return bool(value == expected.held or value in expected.also)

    def hold(self, response: Any, rules: Rules) -> Any:
        """What `read` gave, as an answer to judge others against."""
        return response.value()

    def value_of(self, held: Any, rules: Rules) -> Value:
        """The value of what `hold` gave. A value is returned as it is."""
        value: Value = held
        return value
