"""A server's word of the day: drawing it, having the solver play it, and sharing a result."""

from dataclasses import replace
from random import SystemRandom

from bot.chat.markdown import name
from bot.games.base import Daily
from bot.games.round import Round
from bot.games.round.daily import NO_REPEAT_DAYS, draw_word, solver_guesses
from bot.play.services import Services
from bot.runtime.workers import WorkerTrouble
from bot.text import Refusal
from cogs.round import scores
from db.dailies import DailyWord


async def word_of(services: Services, guild_id: int, today: Daily) -> DailyWord:
    """The first to ask has it drawn, under the server's own settings and not a channel's."""
    store = services.stores.dailies
    if settled := await store.word(guild_id, today.day):
        return settled
    config = await services.server_config(guild_id)
    words = await services.words(guild_id, config.language)
    used = await store.words_since(guild_id, today.day - NO_REPEAT_DAYS)
    word = draw_word(words, config.lengths, used, SystemRandom())
    drawn = DailyWord(today.day, today.ends_at, word, words.language.code, config.rule)
    return await store.settle_word(guild_id, drawn)


async def with_solver(services: Services, guild_id: int, word: DailyWord) -> DailyWord:
    """The word with the solver's score, unless the solver cannot play just now."""
    solver = services.workers.solver
    if word.solver_guesses or solver.warming:
        return word
    words = (await services.words(guild_id, word.language)).of_length(len(word.word))
    try:
        guesses = await solver.run(solver_guesses, word.word, word.rule, words)
    except (WorkerTrouble, Refusal):
        return word
    await services.stores.dailies.note_solver(guild_id, word.day, guesses)
    return replace(word, solver_guesses=guesses)


def shared_result(round: Round) -> str:
    """Only scores: with no letters, they say nothing of the word."""
    assert round.daily
    verdict = f"solved it in {len(round.guesses)} of {round.rows}"
    marks = [scores.bare(round.puzzle, guess.word, round.secret) for guess in round.guesses]
    return "\n".join(
        [
            f"**Daily word {round.daily.date}**",
            f"{name(round.starter)} {verdict if round.winner else 'did not solve it'}.",
            *(marks if round.rule == "colours" or not marks else [" → ".join(marks)]),
        ]
    )
