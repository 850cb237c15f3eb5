"""`last-standing simulate`: play games with no GM, and print how fair they are."""

from random import Random
from typing import Annotated

import typer


def simulate(
    games: Annotated[int, typer.Option(min=1, max=100_000, help="How many games to play for each figure.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 1,
) -> None:
    """Play Survival games with no GM between simulated players, and print the balance figures."""
    from bot.survival.rules.referee import balance, players

    luck, many = Random(seed), games * balance.MORE_FOR_A_SHARE
    typer.echo(f"Sensible players with ready characters, and seed {seed}\n")
    dead_by = "".join(f"  Dead by turn {turn}" for turn in balance.EARLY_TURNS)
    typer.echo(f"Players    Games  With a winner  Median turns{dead_by}  Nobody in sight")
    by_size = {}
    for size in balance.SIZES:
        played = many if size == balance.TABLE else games
        by_size[size] = row = balance.figures(size, played, luck)
        dead = "".join(f"{share:16.1%}" for share in row.dead_by.values())
        typer.echo(f"{size:7}{played:9,}{row.with_winner:15.1%}{row.median_turns:14g}{dead}{row.nobody_in_sight:17.1%}")

    typer.echo(f"\nWins in those games of {balance.TABLE}, where 1 is a fair share")
    for calling, share in by_size[balance.TABLE].shares.items():
        typer.echo(f"  {calling.title():10} {share:.2f}")

    typer.echo(f"\nWins of one player in {many:,} games of {balance.TABLE}, where {1 / balance.TABLE:.1%} is fair")
    for name, trick in balance.TRICKS.items():
        typer.echo(f"  {name:37} {balance.wins_alone(trick, many, luck):5.1%}")

    typer.echo(f"\nWins of half of the table in {games:,} games of {balance.TABLE}")
    against_aimless = balance.wins_against(players.sensible, players.aimless, games, luck)
    typer.echo(f"  Sensible play, against aimless play: {against_aimless:.1%}")

    typer.echo(f"\nWins of the button on the left in {games:,} duels, each button with a sheet that is made for it")
    duels = balance.duels(games, luck)
    typer.echo(" " * 8 + "".join(f"{button.title():>8}" for button in duels))
    for button, won in duels.items():
        typer.echo(f"  {button.title():6}" + "".join(f"{won[each]:8.0%}" if each in won else " " * 8 for each in duels))
    best = [button for button, won in duels.items() if all(won[other] > duels[other][button] for other in won)]
    typer.echo(f"  Wins against every other: {best[0].title() if best else 'none'}")
