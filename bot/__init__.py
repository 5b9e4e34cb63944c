"""Codebreaker's code, apart from its commands (`cogs`) and its SQL (`db`).

`cli`, `app`, `play`, `chat` and `runtime` run the bot on Discord. The other packages hold the
rules, solvers, pictures, words and sentences, and know neither Discord nor the database.
"""
