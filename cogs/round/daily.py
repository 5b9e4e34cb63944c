"""A server's word of the day: drawing it, having the solver play it, and sharing a result."""

from contextlib import suppress
from dataclasses import replace
from random import SystemRandom

from bot.chat.markdown import name
from bot.coach.judging import digest
from bot.coach.solver_game import solver_guesses
from bot.coach.transcript import Transcript
from bot.engine import Puzzle
from bot.games.modes import Daily
from bot.games.round import Round
from bot.games.round.daily import NO_REPEAT_DAYS, draw_word
from bot.play.services import Services
from bot.runtime.workers import WorkerTrouble
from bot.text import Date, Phrase, Refusal, Text, joined, layout, lines
from db.dailies import DailyWord


async def word_of(services: Services, guild_id: int, today: Daily) -> DailyWord:
    """A day's word. It is drawn when first asked for, by the server's settings, not a channel's."""
    store = services.stores.dailies
    if settled := await store.word(guild_id, today.day):
        return settled
    config = services.server_config(guild_id)
    words = await services.words(guild_id, config.language)
    used = await store.words_since(guild_id, today.day - NO_REPEAT_DAYS)
    word = draw_word(words, config.lengths, used, SystemRandom())
    drawn = DailyWord(today.day, today.ends_at, word, words.language.code, config.rule)
    return await store.settle_word(guild_id, drawn)


async def with_solver(services: Services, guild_id: int, word: DailyWord) -> DailyWord:
    """The word with the solver's count as Review gives it, or none if it cannot play just now."""
    solver = services.workers.solver
    puzzle = Puzzle.of_words(len(word.word), word.rule, word.language)
    words = (await services.words(guild_id, word.language)).of_length(puzzle.length)
    played_with = digest(Transcript(puzzle, (word.word,)), words)
    if word.solver_words == played_with:
        return word
    if not solver.warming:
        with suppress(WorkerTrouble, Refusal):
            guesses = await solver.run(solver_guesses, puzzle, word.word, words, puzzle.rule.rows)
            word = replace(word, solver_guesses=guesses, solver_words=played_with)
            await services.stores.dailies.note_solver(guild_id, word)
            return word
    return replace(word, solver_guesses=None)


def shared_result(round: Round) -> Phrase:
    """A finished daily as the channel sees it: only scores, which say nothing of the word."""
    assert round.daily
    assert round.rows
    who, puzzle = name(round.starter), round.puzzle
    scores = [puzzle.write_score(score) for _, score in round.clues]
    return lines(
        layout("**{}** · {}", Text("Daily word"), Date(round.daily.date)),
        Text("{name} solved it in {used} of {rows}.", name=who, used=len(scores), rows=round.rows)
        if round.winner
        else Text("{name} did not solve it.", name=who),
        lines(*scores)
        if puzzle.rule.marks_letters
        else joined(" → ", (f"`{score}`" for score in scores)),
    )
