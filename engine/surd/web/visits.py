"""What a route works with: the site, and the person whom the guard let in."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Request

from surd.drills import Exams, Person, Practice, School, Teaching
from surd.web.addresses import Address

LARGEST_ID = 2**31 - 1
Id = Annotated[int, Path(ge=0, le=LARGEST_ID)]


@dataclass(frozen=True)
class Site:
    """With an `owner` it serves that one learner, and without one a class, who come by their links."""

    school: School
    address: Address
    owner: Person | None = None


@dataclass(frozen=True)
class Visit:
    site: Site
    person: Person

    @property
    def school(self) -> School:
        return self.site.school

    @property
    def practice(self) -> Practice:
        return Practice(self.site.school, self.person)

    @property
    def exams(self) -> Exams:
        return Exams(self.site.school, self.person)

    @property
    def teaching(self) -> Teaching:
        return Teaching(self.site.school, self.person)


# Were this not async, FastAPI would give it a thread of its own.
async def visit_of(request: Request) -> Visit:
    visit: Visit = request.scope["surd.visit"]
    return visit


Visiting = Annotated[Visit, Depends(visit_of)]
