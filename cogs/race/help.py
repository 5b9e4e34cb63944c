"""The race's page of /help."""

from bot.games.race import Match
from bot.games.race.standings import POINTS
from bot.text import Phrase, Text, heading, joined, lines, sentences

RACE = Text(
    "`/race` opens a lobby for up to 50. Everyone solves the same secret on a board that only "
    "they see, for a few rounds, each with a time limit. It works for words, Mastermind and the "
    "terminal."
)
PLAYING = Text(
    "**To play** a round, press Play, then guess by the button or with `/guess`. You can join "
    "late. `/board` brings your board back, and `/quit` leaves. Notes, Hint and the solver are off."
)
SCORING = Text(
    "**Fewest guesses wins** a round, and less time breaks a tie. Your time starts when you open "
    "your board. Solving earns {points} points by place, and then 1.",
    points=joined(", ", map(str, POINTS)),
)
DUEL = Text(
    "**A duel** is `/race` with an `opponent`. Once they accept, each of you plays when you like "
    "within a day, on your own clock."
)
RATINGS = Text(
    "In a server, races and duels earn season points and move your rating: see `/leaderboard`."
)
THEMED = Text("Those played on a theme's words are not rated.")


def page() -> Phrase:
    """The rules."""
    paragraphs = [RACE, PLAYING, SCORING, DUEL, sentences(RATINGS, THEMED)]
    return lines(heading(Match.title), joined("\n\n", paragraphs))
