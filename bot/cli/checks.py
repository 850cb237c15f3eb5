"""`last-standing doctor` and `health`."""

import typer

from bot.app import health_file
from bot.cli.common import fail, load_settings


def doctor() -> None:
    """Check the settings, the database and undelivered messages. It changes no game and never contacts Discord."""
    import asyncio
    from datetime import UTC, datetime

    from bot.app.doctor import Level, examine

    findings = asyncio.run(examine(load_settings(), datetime.now(UTC)))
    for finding in findings:
        typer.echo(f"{finding.level:8}{finding.text}")
    if any(finding.level is Level.PROBLEM for finding in findings):
        raise typer.Exit(1)


def health() -> None:
    """Exit 0 if the running bot is connected, its workers are alive and its database takes changes."""
    file = load_settings().health_file
    report = health_file.read(file)
    if report is None:
        fail(f"unhealthy: no running bot has written {file} in the last {health_file.STALE_SECONDS} seconds")
    if report != health_file.HEALTHY:
        fail(f"unhealthy: {report}")
    typer.echo(report)
