"""The API's JSON. A view of `surd.drills` holds only what its reader may see, so it is published whole."""

from dataclasses import is_dataclass
from fractions import Fraction
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, create_model

from surd.drills import Reading
from surd.web.showing import reading_html
from surd.web.visits import LARGEST_ID

Count = Annotated[int, Field(ge=0, le=LARGEST_ID)]


class Sent(BaseModel):
    """A request's body. A misspelt field is refused, where ignoring it would do something else than was meant."""

    model_config = ConfigDict(extra="forbid")


class Typed(Sent):
    response: str


class Refusal(BaseModel):
    detail: str = Field(description="A sentence that is fit to show to the person who asked.")


class ShownReading(BaseModel):
    """How a response is read. It says nothing of whether the response is right."""

    plain: str
    latex: str
    problem: str = Field(description="Why it can't be read; empty if it can.")
    position: int | None
    html: str = Field(description="The reading or the problem, with maths as MathML.")


def shown(reading: Reading) -> ShownReading:
    return ShownReading(**vars(reading), html=reading_html(reading))


def published(view: Any) -> Any:
    """The response model for a view: its fields and properties, with exact points as JSON numbers."""
    if isinstance(view, type) and is_dataclass(view):
        return _model(view)
    if get_origin(view) is UnionType:
        members = get_args(view)
        exact = (int, Fraction) if Fraction in members else ()
        return reduce(or_, (float if member in exact else published(member) for member in members))
    if origin := get_origin(view):
        return origin[tuple(map(published, get_args(view)))]
    return view


@cache
def _model(view: type) -> type[BaseModel]:
    properties = {name: each.fget for name, each in vars(view).items() if isinstance(each, property)}
    hints = get_type_hints(view) | {name: get_type_hints(getter)["return"] for name, getter in properties.items()}
    fields: dict[str, Any] = {name: (published(hint), ...) for name, hint in hints.items()}
    return create_model(view.__name__, __config__=ConfigDict(from_attributes=True), **fields)
