"""Solo games with a known secret, and the private pages that their buttons open."""

import json


def set_secret(world, secret):
    """Of the newest game."""
    world.sql(
        "UPDATE games SET state = json_set(state, '$.secret', json(?))"
        " WHERE id = (SELECT max(id) FROM games)",
        json.dumps(secret),
    )


async def solo(world, secret, *guesses, **options):
    """bob's board, after these guesses at a word or a code."""
    command = "round start" if isinstance(secret, str) else "mastermind start"
    options = {"length": len(secret), "solo": True, **options}
    board = (await world.bob.slash(world.channel, command, **options)).response
    set_secret(world, secret)
    await play_guesses(world, board, *guesses)
    return board


async def play_guesses(world, board, *guesses):
    for guess in guesses:
        form = await world.bob.click(board, label="Guess")
        await world.bob.submit_modal(form, {"word" if guess.isalpha() else "code": guess})


async def opened(member, message, label):
    """The last message that a press brings."""
    result = await member.click(message, label=label)
    return (result.followups or [result.response])[-1]
