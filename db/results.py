"""Writing each player's result, in the transaction that ends or voids the game."""

from typing import Any

from bot.games.base import Game, Result, Time
from bot.games.players import players_in
from db.database import Transaction
from db.records import Record


async def record(transaction: Transaction, before: Record[Any], game: Game, now: Time) -> None:
    """Store a row for everyone whom a finished game names, so that they can be found in it."""
    everyone = {player.id: Result(player) for player in players_in(game).values()}
    everyone |= {result.player.id: result for result in game.results()}
    shared = {"guild": before.guild_id, "kind": game.kind, "game": before.id, "now": now}
    rows = [
        {**shared, **vars(result), **vars(result.player)}
        for result in everyone.values()
        if not result.player.forgotten
    ]
    await transaction.write_each(
        "INSERT INTO results VALUES"
        " (:guild, :id, :kind, :game, :now, :guesses, :won, :hosted, :won AND :ranked)",
        rows,
    )
    await transaction.write_each("INSERT OR REPLACE INTO members VALUES (:id, :guild, :name)", rows)


async def cancel(transaction: Transaction, record: Record[Any]) -> None:
    await transaction.write_each(
        "UPDATE results SET guesses = 0, won = 0, hosted = 0, ranked = 0"
        " WHERE guild_id = ? AND user_id = ? AND kind = ? AND game_id = ?",
        [(record.guild_id, user, record.game.kind, record.id) for user in players_in(record.game)],
    )
