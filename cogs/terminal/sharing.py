"""A daily result, as the channel sees it. It names no word."""

from bot.chat.markdown import name
from bot.engine import score
from bot.games.terminal import Terminal, Trick

IN_PLACE, OUT_OF_PLACE = "🟩", "⬛"


def result(game: Terminal) -> str:
    assert game.daily
    verdict = f"got in on guess {len(game.attempts)}" if game.winner else "did not get in"
    lines = [f"**Daily terminal {game.daily.date}**", f"{name(game.starter)} {verdict}."]
    for move in game.history:
        if isinstance(move, Trick):
            lines.append("🔧 Dud removed" if move.dud else "🔧 Attempts restored")
        else:
            squares = IN_PLACE * score(move.guess, game.secret).placed
            lines.append(
                f"{squares.ljust(len(move.guess), OUT_OF_PLACE)} {game.answer(move.guess)}"
            )
    return "\n".join(lines)
