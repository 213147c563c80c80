"""Deciding whose each submission is, from its code and the name on it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from surd.errors import Fault, Place
from surd.grading.problems import Problem, Trouble, quote
from surd.grading.submissions import Submission
from surd.tables import heading, is_email
from surd.worksheets import Key, is_code, name_words, near_codes, tidy_code

MAX_ATTEMPTS = 1000


@dataclass(frozen=True, slots=True)
class Attempt:
    """A submission, and the code of the sheet that it answers. A `stranger` signed it with a name we don't know."""

    submission: Submission
    worked: str
    stranger: bool = False


def corrected(submissions: Iterable[Submission], codes: Mapping[str, str], key: Key) -> Iterator[Submission]:
    """The submissions with the teacher's corrections: a mistyped code, or the name on a row → the right code."""
    for code in codes.values():
        if tidy_code(code) not in key.learners:
            raise Fault(f"--code gives {quote(code)} as the right code, and no sheet has it.", Place(str(key.path)))
    by_code = {tidy_code(typed): code for typed, code in codes.items() if tidy_code(typed)}
    by_name = {name_words(typed): code for typed, code in codes.items()}
    for submission in submissions:
        found = [by_code.get(tidy_code(submission.code))] if codes else []
        found += (by_name.get(name_words(name)) for name in submission.names if codes)
        right = next(filter(None, found), None)
        yield replace(submission, code=right) if right else submission


def match_submissions(
    submissions: Iterable[Submission], key: Key, problems: list[Problem], *, swapped: bool = False
) -> dict[str, list[Attempt]]:
    """Each learner's attempts in file order, under the code that was issued to them.

    With `swapped`, a learner who gives another's code worked on that sheet, and the marks are their own.
    """
    directory = _Directory(key)
    attempts: dict[str, list[Attempt]] = defaultdict(list)
    for submission in submissions:
        code = submission.code if submission.code in key.learners else tidy_code(submission.code)
        if code not in key.learners:
            message = _unknown(submission, code, directory.named(submission), key)
            problems.append(Problem(Trouble.UNKNOWN_CODE, message, submission.place))
            continue
        owner, stranger = key.learners[code], False
        credited = code
        if owner.name and submission.names and submission.names != (owner.name,):
            named = directory.named(submission)
            issued = f"Sheet {code} was issued to {owner.name}, but {quote(submission.names[0])} handed it in"
            if named and code not in named:
                if swapped and len(named) == 1:
                    (credited,) = named
                    outcome = f"It is marked against {code}, and counts for {key.learners[credited].name}."
                else:
                    outcome = (
                        f"It was not graded. Add {_option(submission.names[0], named[0])} if the code is a slip, "
                        "or --swapped if they worked on that sheet."
                    )
                message = f"{issued}, whose sheet is {' or '.join(named)}. {outcome}"
                problems.append(Problem(Trouble.OTHER_LEARNER, message, submission.place, code))
                if credited == code:
                    continue
            elif not named and (stranger := not _could_be(submission, owner.name, owner.email)):
                message = f"{issued}. Nobody on the roster has that name, so it is taken as {owner.name}'s."
                problems.append(Problem(Trouble.OTHER_NAME, message, submission.place, code))
        if len(attempts[credited]) >= MAX_ATTEMPTS:
            raise Fault(f"Sheet {credited} is handed in more than the limit of {MAX_ATTEMPTS} times.", submission.place)
        _add(attempts[credited], Attempt(submission, code, stranger), bool(owner.name))
    return attempts


class _Directory:
    """The codes of the learners that a name, an address or an id stands for."""

    def __init__(self, key: Key) -> None:
        self._by_name: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._by_detail: dict[str, list[str]] = defaultdict(list)
        for code, learner in key.learners.items():
            if words := name_words(learner.name):
                self._by_name[words].append(code)
            for detail in {learner.email.casefold(), learner.id.casefold()} - {""}:
                self._by_detail[detail].append(code)

    def named(self, submission: Submission) -> list[str]:
        by_name = next(filter(None, (self._by_name.get(name_words(name)) for name in submission.names)), [])
        by_detail = next(filter(None, (self._by_detail.get(name.casefold()) for name in submission.names)), [])
        # An address tells namesakes apart. Where it is somebody else's, a friend may have lent their account.
        return [code for code in by_name if code in by_detail] or by_name or by_detail


def _could_be(submission: Submission, name: str, email: str) -> bool:
    """Whether the signature is a shorter or longer form of the name: `Sam`, `S. Lee` or `Sam J. Lee` for Sam Lee."""
    typed = [name_words(one) for one in submission.names if not is_email(one)]
    if not typed:
        return not email
    own = name_words(name)

    def within(fewer: tuple[str, ...], more: tuple[str, ...]) -> bool:
        initials = {word[0] for word in more}
        return bool(set(fewer) & set(more)) and all(word in more or word in initials for word in fewer)

    return any(within(words, own) or within(own, words) for words in typed)


def _unknown(submission: Submission, code: str, named: list[str], key: Key) -> str:
    def described(code: str) -> str:
        return f"{code} ({name})" if (name := key.learners[code].name) else code

    who = f" of {quote(submission.names[0])}" if submission.names else ""
    what = f"No sheet has the code {quote(submission.code)}" if code else "There is no sheet code"
    near = near_codes(code, key.learners)
    if likely := [code for code in named if code in near] or near or named:
        advice = f" Did they mean {' or '.join(map(described, likely[:3]))}?"
        advice += f" If so, add {_option(code or submission.names[0], likely[0])}." if len(likely) == 1 else ""
    else:
        advice = " It looks like a code from another worksheet." if is_code(code) else ""
    return f"{what}, so the answers{who} were not graded.{advice}"


def _option(typed: str, code: str) -> str:
    """The option to paste into a command line. It holds none of a learner's punctuation, which a shell would obey."""
    words = typed if typed.isalnum() else heading(typed.replace("'", "").replace("’", ""))
    return f'--code "{words}={code}"' if " " in words else f"--code {words}={code}"


def _add(attempts: list[Attempt], new: Attempt, is_named: bool) -> None:
    """A submission speaks only of the parts that it has a place for, as with a form for each question.

    With none but new parts it completes the earlier attempts. Otherwise it is another, with the other parts as before.
    """

    def signature(attempt: Attempt) -> object:
        return attempt.stranger if is_named else [name_words(name) for name in attempt.submission.names[:1]]

    given = new.submission.responses
    earlier = [at for at, old in enumerate(attempts) if old.worked == new.worked and not old.submission.is_empty]
    if earlier and all(attempts[at].submission.responses.keys().isdisjoint(given) for at in earlier):
        for at in earlier:
            old = attempts[at]
            attempts[at] = replace(
                _with(old, {**old.submission.responses, **given}), stranger=old.stranger and new.stranger
            )
        return
    own = [attempts[at] for at in earlier if signature(attempts[at]) == signature(new)]
    if own and not new.submission.is_empty:
        new = _with(new, {**own[-1].submission.responses, **given})
    attempts.append(new)


def _with(attempt: Attempt, responses: dict[str, str]) -> Attempt:
    return replace(attempt, submission=replace(attempt.submission, responses=responses))
