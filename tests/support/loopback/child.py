"""`python -m tests.support.loopback.child [COMMAND]`: `codebreaker` against LOOPBACK_PORT.

Any other connection or name look-up raises, here and in the workers, which import this too.
"""

import os
import sys

ADDRESS = ("127.0.0.1", int(os.environ["LOOPBACK_PORT"]))


def guard(event, arguments):
    """An audit hook, which sees a connection before it is attempted."""
    if event in ("socket.connect", "socket.sendto"):
        address = arguments[1]
    elif event == "socket.getaddrinfo":
        address = arguments[:2]
    else:
        return
    if address != ADDRESS:
        raise RuntimeError(f"the bot under test may not reach {address}")


def redirect_discord():
    """Point discord.py at the loopback server."""
    import discord
    import yarl

    host, port = ADDRESS
    discord.http.Route.BASE = f"http://{host}:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{host}:{port}/gateway")


def main():
    from bot.cli import app

    redirect_discord()
    app(sys.argv[1:] or ["run"])


sys.addaudithook(guard)

if __name__ == "__main__":
    main()
