import subprocess
import sys
import textwrap


def syncs(world):
    return sum(request.method == "PUT" for request in world.env.http_requests)


async def test_commands_are_sent_only_when_they_have_changed(world):
    await world.restart()
    assert syncs(world) == 1
    world.sql("UPDATE meta SET value = 'of an older version' WHERE name = 'commands'")
    await world.restart()
    assert syncs(world) == 2
    world.env.backend.commands.clear()
    await world.restart()
    assert syncs(world) == 3


def test_the_bot_runs_under_plain_simcord_without_numba_and_lets_the_process_end(tmp_path):
    script = """
        import asyncio, sys
        import simcord
        from bot.app import create_bot
        from bot.settings import Settings

        async def main():
            async with simcord.run(create_bot(Settings(database=sys.argv[1]))) as env:
                guild = env.create_guild()
                channel = guild.create_text_channel("general")
                alice = guild.add_member(env.create_user("alice"))
                form = await alice.slash(channel, "round host")
                await alice.submit_modal(form, {"secret": "cat"})
                await env.advance_time(4 * 86400)
                print(channel.last_message.components[0].children[0].content)
            print("numba" in sys.modules)

        asyncio.run(main())
    """
    command = [sys.executable, "-c", textwrap.dedent(script), str(tmp_path / "db")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("## The word was CAT")
    assert done.stdout.endswith("False\n")
