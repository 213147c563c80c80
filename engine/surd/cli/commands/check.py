"""`surd check`."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from surd.cli.app import app
from surd.cli.console import print_json, print_table, progress, say, warn
from surd.cli.options import AsJson, Banks, What

if TYPE_CHECKING:
    from surd.authoring import AnswerRange, Finding, Report
    from surd.bank import Bank
    from surd.exact import Number


@app.command()
def check(
    what: What = None,
    variants: Annotated[int, typer.Option(min=1, max=100_000, metavar="N", help="Variants of each exercise.")] = 200,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The first variant's seed; the rest count up.")] = 1,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 on a warning too.")] = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Leave out the ranges of answers.")] = False,
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1, max=60, metavar="N", help="Files to check at once.")] = 1,
    banks: Banks = None,
    as_json: AsJson = False,
) -> None:
    """Test exercises and quizzes on many variants; by default, the whole bank."""
    from surd.authoring import check_entries, entries_to_check
    from surd.bank import Bank
    from surd.exact import counted

    bank = Bank(banks)
    entries = entries_to_check(bank, what or ())
    checked = check_entries(bank, entries, variants, seed, jobs)
    reports = []
    for report in progress(checked, len(entries), "Checking") if as_json or quiet else checked:
        reports.append(report)
        if not as_json:
            _print(report, bank, quiet)
    faults, warnings = sum(len(r.faults) for r in reports), sum(len(r.warnings) for r in reports)
    if as_json:
        print_json({"faults": faults, "warnings": warnings, "files": [_as_json(report, bank) for report in reports]})
    else:
        say(f"Checked {counted(len(reports), 'file')}: {counted(faults, 'fault')}, {counted(warnings, 'warning')}.")
    if faults or (strict and warnings):
        raise typer.Exit(1)


def _print(report: "Report", bank: "Bank", quiet: bool) -> None:
    from surd.authoring.findings import share
    from surd.exact import counted

    if report.variants and not quiet:
        if report.is_quiz:
            say(f"{report.id}: {counted(report.variants, 'sheet')}\n")
        else:
            rejected = share(report.rejected, report.rejected + report.variants)
            tried = counted(report.variants, "variant")
            say(f"{report.id}: {tried}, {report.different:,} different, {rejected} of draws rejected")
        if report.answers:
            rows = [_row(answers, report.variants) for answers in report.answers]
            print_table(("Part", "Kind", "Different", "Least", "Greatest", "Commonest"), rows)
            say()
    sys.stdout.flush()  # or in a log, findings would come before the heading of their file
    for finding in report.findings:
        warn(str(finding))
        if command := _command(finding, report, bank):
            often = f"In {finding.times:,} of {report.variants:,} variants. " if finding.times else ""
            warn(f"    {'' if report.is_quiz else often}To see it: {command}")


def _row(answers: "AnswerRange", variants: int) -> tuple[object, ...]:
    from surd.authoring.findings import share

    commonest = (
        f"{answers.commonest} ({share(answers.commonest_times, variants)})" if answers.commonest_times > 1 else ""
    )
    return answers.part, answers.kind, answers.different, _about(answers.least), _about(answers.greatest), commonest


def _about(number: "Number | None") -> str:
    from surd.exact import magnitude, round_to, written

    return "" if number is None else written(round_to(number, max(0, 3 - magnitude(number))))


def _command(finding: "Finding", report: "Report", bank: "Bank") -> str | None:
    """The command line that shows the finding again."""
    from surd.authoring import Problem

    if finding.seed is None and finding.example is None:
        return None
    in_bank = report.id in bank.entries and bank.entries[report.id].path == Path(report.file)
    target = [report.id if in_bank and not Path(report.id).is_file() else report.file]
    target += [word for folder in bank.folders for word in ("--bank", str(folder))]
    variant = ["--seed", str(finding.seed)] if finding.example is None else ["--example", finding.example]
    if finding.problem not in (Problem.QUIZ, Problem.HIDDEN_TEXT):
        return _quoted(["surd", "show", *target, *variant, "--solution"])
    # `show` prints neither a quiz, nor hints and feedback.
    return _quoted(["surd", "check", *target, *(variant if finding.example is None else ()), "--variants", "1"])


def _quoted(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _as_json(report: "Report", bank: "Bank") -> dict[str, object]:
    from surd.exact import plain

    def finding_json(finding: "Finding") -> dict[str, object]:
        return {
            "problem": finding.problem,
            "file": finding.place.file,
            "line": finding.place.line,
            "message": finding.message,
            "seed": finding.seed,
            "example": finding.example,
            "times": finding.times,
            "command": _command(finding, report, bank),
        }

    parts = [
        {
            "name": answers.part,
            "kind": answers.kind,
            "different": answers.different,
            "least": None if answers.least is None else plain(answers.least),
            "greatest": None if answers.greatest is None else plain(answers.greatest),
            "commonest": answers.commonest,
            "commonest_times": answers.commonest_times,
        }
        for answers in report.answers
    ]
    return {
        "id": report.id,
        "file": report.file,
        "quiz": report.is_quiz,
        "variants": report.variants,
        "different": report.different,
        "rejected": report.rejected,
        "parts": parts,
        "faults": list(map(finding_json, report.faults)),
        "warnings": list(map(finding_json, report.warnings)),
    }
