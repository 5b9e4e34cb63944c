import asyncio

from bot.service.turns import Turns


async def test_turns_come_in_order_survive_a_failure_and_leave_nothing_behind():
    turns, order = Turns(), []

    async def move(key, number):
        async with turns.take(key):
            await asyncio.sleep(0.001 * (5 - number))
            order.append((key, number))
            if number == 1:
                raise ValueError

    moves = [move(key, number) for number in range(5) for key in "ab"]
    await asyncio.gather(*moves, return_exceptions=True)
    assert [number for key, number in order if key == "a"] == list(range(5))
    assert order.index(("b", 0)) < order.index(("a", 4))
    assert "a" not in turns
