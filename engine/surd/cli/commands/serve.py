"""`surd serve`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from surd.cli.app import app
from surd.cli.console import say, warn
from surd.cli.options import Banks, DecimalComma
from surd.cli.terminal.options import Db
from surd.errors import Fault

if TYPE_CHECKING:
    from surd.web.addresses import Address
    from surd.web.visits import Site
    from surd.worksheets import Roster


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="P", help="0 takes any free port.")] = 8000,
    host: Annotated[str, typer.Option(metavar="H", help="Any address but loopback needs a roster.")] = "127.0.0.1",
    roster: Annotated[Path | None, typer.Option(metavar="FILE", help="Serve the class in this file.")] = None,
    links: Annotated[
        Path | None, typer.Option(metavar="OUT", help="The CSV file to which new learners' links are added.")
    ] = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="The address that learners open, such as https://surd.example.org."),
    ] = None,
    replace_teacher_link: Annotated[
        bool,
        typer.Option(
            "--replace-teacher-link",
            help="Print a new link for the teacher. With no roster it does only that, so a server can go on running.",
        ),
    ] = False,
    workers: Annotated[int, typer.Option(min=1, max=64, metavar="N", help="How many processes serve.")] = 1,
    banks: Banks = None,
    decimal_comma: DecimalComma = False,
    db: Db = None,
) -> None:
    """Practise and sit exams in a browser. With a roster, serve a class."""
    if (roster is None) != (links is None):
        raise typer.BadParameter("--roster and --links go together, as in --roster class.csv --links links.csv.")
    from surd.web.addresses import Address, public_url

    address = Address(host.strip("[] ") or "0.0.0.0", port, None if url is None else public_url(url))
    if replace_teacher_link and roster is None:
        _replace_teacher_link(db, address)
        return
    if roster is None and (url or not address.is_loopback):
        raise typer.BadParameter(
            "without a roster, whoever reaches the server can read and change your work. "
            "Add --roster FILE --links OUT, or leave out --host and --url."
        )
    with suppress(KeyboardInterrupt):
        from surd.drills import has_class, teacher_link
        from surd.web.server import Settings, listen, run
        from surd.worksheets import read_roster

        learners = None if roster is None else read_roster(roster)
        # The port comes first, so that a server that can't start has changed nothing.
        with listen(address.host, port) as listener:
            address = Address(address.host, listener.getsockname()[1], address.public)
            settings = Settings(address, db, tuple(banks or ()), decimal_comma, for_class=learners is not None)
            site = settings.open()
            with site.school.database as database:
                if learners and links:
                    _enrol(site, learners, links)
                    _show_teacher_link(address, teacher_link(site.school, replace=replace_teacher_link))
                    _warn_of_address(address)
                elif has_class(site.school):
                    warn("This database holds a class, whose links work only when it is served with --roster.")
                say(f"Answers are kept in {database.name}")
                say(f"Surd is at {address.url}/  (Ctrl-C stops it)")
                sys.stdout.flush()
                run(settings, site, listener, workers)


def _enrol(site: "Site", roster: "Roster", links: Path) -> None:
    from functools import partial

    from surd.drills import enrol, identify
    from surd.web.links import add_links, secrets_in

    for warning in roster.warnings:
        warn(warning)
    if dead := sum(identify(site.school, secret) is None for secret in secrets_in(links)):
        warn(f"{links}: {dead} of its links no longer work. They were replaced, or belong to another --db.")
    enrolment = enrol(site.school, roster.learners, partial(add_links, links, site.address))
    if enrolment.added:
        say(f"New learners: {len(enrolment.added)}. Their links are in {links}; send each learner only their own.")
    if enrolment.kept:
        say(f"Learners who keep their links and their work: {enrolment.kept}")
    if left := [learner.name for learner in enrolment.unlisted]:
        names = ", ".join(left[:5]) + (f" and {len(left) - 5} more" if len(left) > 5 else "")
        warn(f"No longer on the roster: {names}. Their work is kept, and their links work until you replace them.")


def _replace_teacher_link(db: str | None, address: "Address") -> None:
    from surd.bank import Bank
    from surd.cli.terminal.opening import open_school
    from surd.drills import Catalogue, has_class, teacher_link

    with open_school(db, Catalogue(Bank())) as school:
        if not has_class(school):
            raise Fault(f"{school.database.name} holds no class. Give the --db that the class is served with.")
        _show_teacher_link(address, teacher_link(school, replace=True))


def _show_teacher_link(address: "Address", secret: str | None) -> None:
    if secret:
        say(f"The teacher's link, shown only this once, so keep it: {address.link(secret)}")
    else:
        say("The teacher's link is as it was. If it is lost, run again with --replace-teacher-link.")


def _warn_of_address(address: "Address") -> None:
    if address.is_loopback and not address.public:
        warn("Only this machine can open these links. For a class elsewhere, add --host 0.0.0.0, or --url for a proxy.")
    elif not address.url.startswith("https:"):
        warn("Links and answers travel unencrypted. Beyond a network that you trust, use an HTTPS proxy and --url.")
    if address.is_everywhere and not address.public:
        warn(f"Links start with {address.url}. If learners know this machine by another address, give it with --url.")
