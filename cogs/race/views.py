"""A race's public board. It shows no secret, guess or score of a round that is still open."""

from collections.abc import Mapping, Sequence

from bot.chat.markdown import foreign, label, name, relative
from bot.chat.pages import (
    DIVIDER,
    IN_PLAY,
    OVER,
    WON,
    Component,
    Page,
    Picture,
    button,
    main_button,
    row,
)
from bot.games.base import Game
from bot.games.players import Player
from bot.games.race import Award, Finish, Match, Racer, round_places
from bot.games.race.standings import RoundPlace, TablePlace
from bot.play.buttons import VOIDED, rules_button
from bot.play.records import Record
from bot.text import (
    Phrase,
    Said,
    Span,
    Text,
    heading,
    in_context,
    joined,
    layout,
    lines,
    plural,
    small,
)

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
THINKING, SOLVED, FAILED, NOT_BEGUN, AWAY = "🤔", "✅", "❌", "⏳", "💤"
ONE_TO_A_LINE = 12
"""More racers than this are listed in running text, under shorter names."""
SHORT_NAME = 12
ROOM_FOR_GUESSES, ROOM_FOR_TABLE = 1200, 600
"""Characters. With 50 racers' progress, they keep a board within Discord's 4,000."""
MOST_OF_A_CROWD = 5
"""Of a larger race, the board shows so many racers' guesses, and twice as many in its table."""
ROOM_IN_A_RECAP = 2400
SKILL, LUCK = Text("Most skilful"), Text("Luckiest")
WHY_UNPLAYED = {
    Finish.ABANDONED: Text("Nobody played, so it is off."),
    Finish.STOPPED: Text("It was called off."),
    Finish.DECLINED: Text("The challenge was declined."),
}


def lobby(record: Record[Match], sample: Game) -> Page:
    """Who has joined or been challenged, and when it starts. `sample` is one round's game."""
    match, time = record.game, relative(record.game.due_at)
    if match.opponent:
        challenge = Text(
            "{name} challenges {opponent} to a duel.",
            name=name(match.starter),
            opponent=name(match.opponent),
        )
        return Page(
            _head(match, sample),
            lines(challenge, small(Text("The challenge lapses {time}.", time=time))),
            row(
                main_button(Text("Accept"), "race-accept", record),
                button(Text("Decline"), "race-leave", record),
                rules_button(record),
            ),
            colour=IN_PLAY,
        )
    joined_so_far = plural("**{count} player**", "**{count} players**", len(match.racers))
    return Page(
        _head(match, sample),
        lines(joined_so_far, joined(", ", (_name(match, racer.player) for racer in match.racers))),
        Text(
            "Everyone solves the same secrets, each on their own board. It starts {time}.",
            time=time,
        ),
        row(
            main_button(Text("Join"), "race-join", record),
            None
            if match.scheduled
            else button(in_context("button", "Start"), "race-start", record),
            button(Text("Leave"), "race-leave", record),
            rules_button(record),
        ),
        colour=IN_PLAY,
    )


def under_way(record: Record[Match], sample: Game) -> Page:
    """The last round's results and the table, and then how far each racer has got."""
    match = record.game
    number, rounds, time = match.closed + 1, len(match.rounds), relative(match.due_at)
    if match.is_duel:
        title, play = None, Text("Play")
        ends = Text("Play when you like: the duel ends {time}.", time=time)
        progress = lines(*(_duellist(match, racer) for racer in match.racers if not racer.banned))
    else:
        title = heading(Text("Round {number} of {rounds}", number=number, rounds=rounds), 3)
        play = Text("Play round {number}", number=number)
        ends, progress = (
            Text("It ends {time}, or when all have finished.", time=time),
            _progress(match),
        )
    return Page(
        _head(match, sample),
        round_results(match, match.closed) if match.closed else None,
        _table(match) if match.standings else None,
        DIVIDER,
        lines(title, progress, small(Text("Each number is the guesses used so far.")), ends),
        row(main_button(play, "race-play", record), _results_button(record), rules_button(record)),
        colour=IN_PLAY,
    )


def podium(
    record: Record[Match], sample: Game, picture: bytes | None, earned: Mapping[int, int]
) -> Page:
    """The last round, the final table with the season points that it `earned`, and the awards."""
    match = record.game
    again = main_button(Text("Rematch"), "race-again", record)
    if not match.standings:
        why = WHY_UNPLAYED.get(match.finish or Finish.STOPPED, WHY_UNPLAYED[Finish.ABANDONED])
        return Page(_head(match, sample), why, row(again), colour=OVER)
    awards = lines(_award("🧠", SKILL, match.most_skilful), _award("🍀", LUCK, match.luckiest))
    top = (
        layout("{}. {}: {}", each.place, label(each.player), each.points)
        for each in match.standings[:3]
    )
    return Page(
        lines(VOIDED if match.voided else heading(outcome(match)), _about(match, sample)),
        Picture("podium.png", picture, lines(*top)) if picture else None,
        _table(match, earned),
        small(Text("In brackets: points for this season.") if any(earned.values()) else None),
        awards,
        small(Text("It was ended early, so only its finished rounds count."))
        if match.finish is Finish.STOPPED
        else None,
        DIVIDER,
        round_results(match, match.closed),
        row(again, _results_button(record), button(Text("Review"), "race-review", record)),
        colour=OVER if match.voided else WON,
    )


def outcome(match: Match) -> Phrase:
    """Who won a finished race, in one line."""
    winners = [result.player for result in match.results() if result.won]
    if not winners:
        return Text("Nobody solved a round")
    tie = Text("It is a tie!")
    return layout("🏆 {}", tie if winners[1:] else Text("{name} wins!", name=name(winners[0])))


def round_results(match: Match, number: int, room: int = ROOM_FOR_GUESSES) -> Phrase:
    """A closed round's secret, and as many racers' guesses as there is room for."""
    places = round_places(match.rounds[number - 1], match.racers)
    entries = _fitted(list(map(guesses_line, places)), room, MOST_OF_A_CROWD)
    return lines(round_heading(match, number), entries)


def round_heading(match: Match, number: int) -> Phrase:
    secret = match.rounds[number - 1].secret
    return heading(
        Text("Round {number}: the answer was `{secret}`", number=number, secret=secret), 3
    )


def guesses_line(place: RoundPlace) -> Phrase:
    """One racer's round: their place, their guesses and their time."""
    attempt = place.attempt
    minutes, seconds = divmod(round(attempt.seconds), 60)
    figures = f" · {len(attempt.guesses)} · {minutes}:{seconds:02} · **+{place.points}**"
    sign = _place_sign(place.place) if place.place else FAILED
    guesses = " ".join(f"`{guess}`" for guess in attempt.guesses)
    return layout(
        "{} {}{}\n-# {}", sign, name(attempt.player), figures if place.place else "", guesses
    )


def table_line(place: TablePlace, earned: int = 0) -> Phrase:
    """One racer's place and points, and what that earned for the season."""
    line = layout("{} {} · **{}**", _place_sign(place.place), name(place.player), place.points)
    return layout("{} (+{})", line, earned) if earned else line


def _head(match: Match, sample: Game) -> Phrase:
    title = (
        Text("Duel") if match.is_duel else Text("Race night") if match.scheduled else match.title
    )
    return lines(heading(layout("🏁 {}", title)), _about(match, sample))


def _about(match: Match, sample: Game) -> Phrase:
    puzzle = sample.puzzle
    of_words = puzzle.is_word and not sample.choices
    length = plural("{count} letter", "{count} letters", puzzle.length)
    facts = [
        sample.title,
        Text("Rule: {rule}", rule=puzzle.rule.title) if of_words else None,
        length if of_words and (match.length or not match.theme) else None,
        foreign(match.language),
        Text("Theme: {name}", name=match.theme) if match.theme else None,
        plural(
            "{count} round of {time}",
            "{count} rounds of {time}",
            len(match.rounds),
            time=Span(match.time_limit),
        ),
    ]
    return small(joined(" · ", facts))


def _progress(match: Match) -> Phrase:
    """Every racer's sign and count of guesses, in the order in which they joined."""
    racers = [racer for racer in match.racers if not racer.banned]
    states = [
        (_state(match, match.closed + 1, racer), _name(match, racer.player)) for racer in racers
    ]
    if len(racers) <= ONE_TO_A_LINE:
        return lines(*(layout("{} {}{}", sign, who, count) for (sign, count), who in states))
    groups = {
        sign: joined(
            ", ", (layout("{}{}", who, count) for (own, count), who in states if own == sign)
        )
        for sign in (THINKING, SOLVED, FAILED, NOT_BEGUN, AWAY)
    }
    return lines(*(layout("{} {}", sign, names) for sign, names in groups.items() if names))


def _duellist(match: Match, racer: Racer) -> Phrase:
    """One of a duel's two, with a sign and a count for each round."""
    states = (_state(match, number, racer) for number in range(1, len(match.rounds) + 1))
    return layout("{}: {}", name(racer.player), " · ".join(sign + count for sign, count in states))


def _state(match: Match, number: int, racer: Racer) -> tuple[str, str]:
    own = match.rounds[number - 1].try_of(racer.player.id)
    if own is None:
        return (AWAY if racer.away else NOT_BEGUN), ""
    sign = SOLVED if own.solved else FAILED if own.finished else THINKING
    return sign, f"\N{NO-BREAK SPACE}**{len(own.guesses)}**"


def _table(match: Match, earned: Mapping[int, int] | None = None) -> Phrase:
    places = [table_line(each, (earned or {}).get(each.player.id, 0)) for each in match.standings]
    return lines(heading(Text("Points"), 3), _fitted(places, ROOM_FOR_TABLE, 2 * MOST_OF_A_CROWD))


def _fitted(entries: Sequence[Phrase], room: int, most: int) -> Phrase:
    """The first entries that fit in so many characters, and where to find the rest."""
    shown: list[Phrase] = []
    for entry in entries if len(entries) <= ONE_TO_A_LINE else entries[:most]:
        if (room := room - len(str(entry)) - 1) < 0:
            break
        shown.append(entry)
    more = plural(
        "Press Results for {count} more.",
        "Press Results for {count} more.",
        len(entries) - len(shown),
    )
    return lines(*shown, small(more if len(shown) < len(entries) else None))


def _name(match: Match, player: Player) -> Said:
    crowded = len(match.racers) > ONE_TO_A_LINE
    return name(player, SHORT_NAME) if crowded else name(player)


def _place_sign(place: int) -> str:
    return MEDALS.get(place, f"`#{place}`")


def _award(sign: str, title: Said, award: Award | None) -> Phrase | None:
    if award is None:
        return None
    return layout("{} {}: **{}** ({})", sign, title, name(award.player), award.figure)


def _results_button(record: Record[Match]) -> Component | None:
    closed = record.game.closed
    return button(Text("Results"), "race-results", record, closed, 0) if closed else None
