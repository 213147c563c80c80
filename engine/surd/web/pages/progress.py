"""A learner's progress and history."""

from datetime import timedelta
from functools import partial

from fastapi import APIRouter, Response

from surd.drills import Accuracy, progress_of, write_history
from surd.web.downloads import download
from surd.web.showing import page
from surd.web.visits import Visiting

router = APIRouter()

_DAYS_PLOTTED = 28


@router.get("/progress")
def show_progress(visit: Visiting, practised: int = 0) -> Response:
    progress, today = progress_of(visit.school, visit.person), visit.school.clock().date()
    studied = dict(progress.days)
    days = [today - timedelta(ago) for ago in reversed(range(_DAYS_PLOTTED))]
    lately = [(day, studied.get(day, Accuracy())) for day in days]
    return page(visit, "progress", progress=progress, lately=lately, practised=practised)


@router.get("/history.csv")
def download_history(visit: Visiting) -> Response:
    return download("history", ".csv", partial(write_history, visit.school, visit.person))
