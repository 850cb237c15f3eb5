"""`last-standing simulate`: play games with no GM, and print how fair they are."""

from random import Random
from typing import Annotated

import typer


def simulate(
    games: Annotated[int, typer.Option(min=1, max=100_000, help="How many games to play for each figure.")] = 300,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 1,
) -> None:
    """Play Survival games with no GM between simulated players, and print the balance figures."""
    from bot.survival.rules.referee import balance, players
    from bot.survival.rules.stats import Stat

    luck = Random(seed)
    typer.echo(f"{games:,} games of each size, with seed {seed}.\n\nPlayers  Games with a winner  Median turns")
    for size in balance.SIZES:
        length = balance.length(size, games, luck)
        typer.echo(f"{size:7}  {length.with_winner:19.1%}  {length.median_turns:12g}")

    typer.echo(f"\nWins in {games * balance.MORE_FOR_A_SHARE:,} games of {balance.TABLE}, where 1 is a fair share")
    for calling, share in balance.shares(games, luck).items():
        typer.echo(f"  {calling.title():10} {share:.2f}")
    best, share = balance.best_sheet(games, luck)
    stats = ", ".join(f"{stat.title()} {best.stats[stat]}" for stat in Stat)
    typer.echo(f"  Best sheet {share:.2f}  ({stats}; gift: {best.gift.kind})")

    typer.echo("\nGames won by half of the table")
    against_aimless = balance.wins_against(players.sensible, players.aimless, games, luck)
    typer.echo(f"  Sensible play, against aimless play: {against_aimless:.1%}")
    only_hiding = balance.wins_against(players.timid, players.sensible, games, luck)
    typer.echo(f"  Only hiding and fleeing, against sensible play: {only_hiding:.1%}")
