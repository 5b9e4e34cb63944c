"""Opening a lobby: for a member, or by itself for a race night."""

from dataclasses import dataclass, replace

from bot.chat.context import parent_of
from bot.chat.markdown import relative
from bot.games.base import Game
from bot.games.catalog import GAMES
from bot.games.modes import Mode
from bot.games.players import ANONYMOUS, Player
from bot.games.race import Match, Notice, Racer, RaceRound, moves
from bot.games.race.state import DUEL_TIME
from bot.games.round import Round
from bot.games.times import Time
from bot.play.game_cog import Deal, game_cog
from bot.play.records import Place, Record, json_of
from bot.play.services import Services
from bot.runtime.clock import now
from bot.runtime.discord_errors import best_effort
from bot.text import Refusal, Text

NOBODY = Player(-1, ANONYMOUS)
"""The starter of a race night, and of a round's game until a racer is given a copy."""


@dataclass(frozen=True)
class RaceOptions:
    """What a race's starter asked for."""

    game_kind: str = Round.kind
    rounds: int = moves.USUAL_ROUNDS
    rule: str = ""
    length: int = 0
    opponent: Player | None = None


async def open_race(
    services: Services, deal: Deal, options: RaceOptions, starts_at: Time | None = None
) -> Record[Match]:
    """Deal every round and store the lobby. The caller holds the channel's turn, and shows it.

    With `starts_at`, it is a race night's.
    """

    async def make() -> Match:
        cog = game_cog(services, GAMES[options.game_kind])
        dealt: list[Game] = []
        for _ in range(options.rounds):
            used = [game.secret for game in dealt]
            anonymous = replace(deal, starter=NOBODY)
            try:
                dealt.append(await cog.deal_race(anonymous, options.length, options.rule, used))
            except Refusal:
                if not (dealt and starts_at):
                    raise
                break  # The theme has run out, and no member is there to ask for fewer rounds.
        rounds = (
            RaceRound(json_of(type(game)).dump_json(game).decode(), game.show_guess(game.secret))
            for game in dealt
        )
        return Match(
            starter=deal.starter,
            active_at=now(),
            language=dealt[0].language,
            theme=dealt[0].theme,
            game_kind=options.game_kind,
            length=options.length,
            rule=options.rule,
            rounds=tuple(rounds),
            time_limit=moves.time_limit(dealt[0]),
            due_at=starts_at or now() + (DUEL_TIME if options.opponent else moves.LOBBY_TIME),
            racers=() if starts_at else (Racer(deal.starter),),
            opponent=options.opponent,
            scheduled=starts_at is not None,
            picture=deal.config.look == "picture",
            notice=Notice.CHALLENGE if options.opponent else None,
        )

    deal.config.require_on(Match.kind)
    deal.config.require_on(options.game_kind)
    place = Place.shared(Match.kind, deal.guild_id, deal.channel_id)
    if options.opponent:  # A duel lasts a day, so it leaves the channel's own place to races.
        pair = services.stores.meta.hashed(str(sorted([deal.starter.id, options.opponent.id])))
        place = replace(place, key=f"{place.key}:{pair}")
    return await services.games.open(place, lambda old, at: old.make_way(deal.starter, at), make)


async def open_lobby(services: Services, guild_id: int, channel_id: int, starts_at: Time) -> None:
    """Open a race night's lobby and ping `ping_role`, or refuse and change nothing."""
    guild = services.bot.get_guild(guild_id)
    parent_id = parent_of(guild.get_thread(channel_id)) if guild else None
    async with services.games.turn(channel_id):
        config = services.config(guild_id, channel_id, parent_id)
        kind = next((kind for kind in GAMES if kind not in config.switched_off), Round.kind)
        deal = Deal(guild_id, channel_id, parent_id, NOBODY, config, Mode.RACE)
        record = await open_race(services, deal, RaceOptions(kind), starts_at)
    services.boards.redraw(record)
    if config.ping_role:
        text = Text("Race night starts {time}. Press Join to play.", time=relative(starts_at))
        with best_effort("send a ping"):
            await services.ping(record, text, role=config.ping_role, once="night")
