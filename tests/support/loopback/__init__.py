"""A Discord on 127.0.0.1, for running the bot as a real process over real HTTP and WebSocket.

`transport` and `gateway` speak the two protocols, `world` puts simcord's backend behind them, and
`process` starts `codebreaker run` (through `child`) so that it can reach nothing else.
"""
