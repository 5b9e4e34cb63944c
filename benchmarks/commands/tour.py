"""A tour of every command and control, in channels whose games are as large as asked."""

from dataclasses import dataclass

from benchmarks.load import data
from bot.engine import score
from bot.words import ENGLISH, Tier
from tests.support.loopback.world import until
from tests.support.world import labels, parts

LATEST_BOARD = """
    SELECT iif(post_version > posted, NULL, message_id) FROM games
    WHERE channel_id = ? AND kind = ? AND owner_id IS NULL ORDER BY id DESC LIMIT 1"""


@dataclass(frozen=True)
class State:
    round_guesses: int
    word_length: int
    difficulty: int
    pegs: int
    colours: int
    code_guesses: int
    terminal_words: int
    server_words: int


SMALL = State(3, 5, 1, 4, 6, 2, 6, 3)
LARGE = State(300, 7, 5, 15, 15, 26, 25, 450)


def offers(message, handler):
    return any(part.get("custom_id", "").partition(":")[0] == handler for part in parts(message))


class Tour:
    """The host of every game is `host`. The lower `number` is, the more history `regular` has."""

    def __init__(self, watch, state, number):
        self.watch, self.state, self.rng = watch, state, watch.rng
        self.host, self.regular = map(watch.member, (data.HOST, data.member(number)))
        games = [
            data.a_round(self.rng, state.round_guesses, length=state.word_length),
            data.a_terminal(self.rng, 1, state.difficulty),
            data.a_mastermind(self.rng, state.code_guesses, state.pegs, state.colours),
        ]
        self.channels = {
            kind: watch.guild.create_text_channel(f"{kind}-{number}")
            for kind in (*(game.kind for game in games), "race", "other")
        }
        self.channel = self.channels["other"]
        rows = [(watch.guild.id, self.channels[game.kind].id, None, game) for game in games]
        data.add_games(watch.bot.database, rows)

    async def take(self):
        for kind, stages in {
            "deduction": [self.round],
            "terminal": [self.terminal],
            "race": [self.race],
            "other": [self.alone, self.solve],
            "mastermind": [self.mastermind, self.admin, self.rest],
        }.items():
            self.channel = self.channels[kind]
            for stage in stages:
                await stage()

    def slash(self, member, name, note="", /, **options):
        return self.watch.slash(member, self.channel, name, note, **options)

    def words(self, count=1, length=None):
        return self.rng.sample(ENGLISH.words(length or self.state.word_length, Tier.KNOWN), count)

    def code(self):
        pegs = self.rng.choices(range(1, self.state.colours + 1), k=self.state.pegs)
        return " ".join(map(str, pegs))

    def game(self, kind):
        return self.watch.record(kind, self.channel).game

    async def board(self, kind):
        """The board of the channel's latest game of a kind, once it has been posted."""

        def posted():
            [(message_id,)] = self.watch.query(LATEST_BOARD, self.channel.id, kind)
            return message_id

        return self.watch.message(self.channel.id, await until(posted))

    async def press(self, member, kind, handler, **how):
        return await self.watch.use(member, await self.board(kind), handler, **how)

    async def round(self):
        watch, host, new, kind = self.watch, self.host, self.watch.newcomer, "deduction"
        await self.slash(host, "board")
        if "Earlier" in labels(await self.board(kind)):
            await self.press(host, kind, "round-page")
        await self.slash(new(), "guess", word=self.words()[0])
        await self.press(host, kind, "round-update")
        await self.slash(new(), "guess", " (not a word)", word="QZXJVKW"[: self.state.word_length])
        await watch.complete(host, self.channel, "referee strike", "word")
        await self.slash(host, "referee strike", word=self.game(kind).guesses[0].word)
        winner = new()
        form = await self.press(winner, kind, "round-guess")
        await watch.submit(winner, form, word=self.game(kind).secret)
        await self.slash(host, "round update")
        await self.press(host, kind, "review", note=" (round)")
        await self.press(host, kind, "review", note=" (again)")
        menu = (await self.press(winner, kind, "round-pass")).response
        await watch.use(winner, menu, "round-heir", [host])
        menu = (await self.press(host, kind, "round-pass")).response
        await watch.use(host, menu, "round-open")
        await self.press(host, kind, "round-host")
        await watch.submit(host, await self.slash(host, "round host"), secret=self.words()[0])
        await self.slash(host, "quit")
        await self.slash(host, "round start", length=self.state.word_length)
        await self.slash(host, "referee end", game=kind)
        await self.slash(host, "referee seat", member=winner)

    async def terminal(self):
        watch, host, kind = self.watch, self.host, "terminal"
        await self.slash(host, "board")
        await watch.use(host, (await self.press(host, kind, "hack-brackets")).response, "hack-row")
        await watch.complete(host, self.channel, "guess", "word")
        game = self.game(kind)
        wrong = next(word for word in game.playable if word != game.secret)
        await self.press(host, kind, "hack-word", label=wrong)
        await self.slash(host, "guess", " (terminal)", word=game.secret)
        await self.press(host, kind, "review", note=" (terminal)")
        await self.press(host, kind, "hack-start")
        await self.slash(host, "quit")
        await self.slash(host, "hack start", difficulty=self.state.difficulty)
        daily = (await self.slash(self.regular, "daily", " (terminal)", game="terminal")).response
        [record] = watch.records("live AND kind = 'daily' AND owner_id = ?", self.regular.id)
        await watch.use(self.regular, daily, "hack-word", label=record.game.secret, note=" (daily)")
        await watch.use(self.regular, daily, "hack-share")

    async def mastermind(self):
        watch, host, kind = self.watch, self.host, "mastermind"
        size = {"length": self.state.pegs, "colours": self.state.colours}
        await self.slash(host, "board")
        await self.slash(host, "guess", " (Mastermind)", word=self.code())
        await watch.submit(host, await self.press(host, kind, "code-guess"), code=self.code())
        await self.slash(host, "quit")
        await self.press(host, kind, "review", note=" (Mastermind)")
        form = await self.slash(host, "mastermind host", **size)
        await watch.submit(host, form, secret=self.code())
        await self.slash(host, "referee end", game=kind)
        await self.slash(host, "mastermind start", **size)

    async def race(self):
        watch, first, second = self.watch, self.watch.newcomer(), self.watch.newcomer()
        await self.slash(first, "race")
        await self.press(second, "race", "race-join")
        await self.press(first, "race", "race-start")
        await self.press(first, "race", "race-play")
        await self.slash(first, "guess", " (race)", word=self.words(1, 5)[0])
        await watch.slash(self.host, self.channel, "referee end", " (race)")

    async def alone(self):
        watch, member = self.watch, self.regular
        daily = (await self.slash(member, "daily")).response
        [record] = watch.records("live AND kind = 'daily-word' AND owner_id = ?", member.id)
        daily = (
            await self.slash(member, "guess", " (daily)", word=record.game.secret, which="daily")
        ).response
        await watch.use(member, daily, "round-share")
        for rule in ("colours", "jotto"):
            member, note = watch.newcomer(), f" ({rule})"
            await self.slash(member, "round start", note, rule=rule, solo=True)
            await self.slash(member, "guess", note, word=self.words(1, 5)[0], which="solo")
            asked = (await self.slash(member, "round start", " (asks first)", solo=True)).response
            await watch.use(member, asked, "game-show")
            ended = (await self.slash(member, "quit", " (solo)", which="solo")).response
            await watch.use(member, ended, "review", note=note)
        await self.slash(member, "mastermind start", " (digits)", digits=True, solo=True)
        await self.slash(member, "guess", " (digits)", word="0123", which="solo")

    async def solve(self):
        watch, member, state = self.watch, self.watch.newcomer(), self.state
        size = {"length": state.pegs, "colours": state.colours}
        await self.slash(member, "solve mastermind", " (whole game)", secret=self.code(), **size)
        page = (await self.slash(member, "solve mastermind", **size)).response
        form = await watch.use(member, page, "solve-form")
        await watch.submit(member, form, text=f"{self.code()} = {state.pegs} 0")
        await watch.use(member, page, "solve-again")
        await watch.use(member, page, "solve-half" if state.pegs > 5 else "solve-score")

        secret, guess = self.words(2)
        clue = f"{guess} {'::'.join(map(str, score(guess, secret)))}"
        page = (await self.slash(member, "solve word", length=len(guess), clues=clue)).response
        await watch.use(member, page, "solve-pick")
        await watch.use(member, page, "solve-drop")
        await watch.use(member, page, "solve-undo")
        page = (await self.slash(member, "solve word", length=len(guess), clues="? 1")).response
        await watch.use(member, page, "solve-mend")
        clues = "BEANS 1::1, EATEN 3::0, TELLS 0::0"
        page = (
            await self.slash(member, "solve word", " (conflict)", length=5, clues=clues)
        ).response
        await watch.use(member, page, "solve-fix")

        listed = " ".join(self.words(state.terminal_words))
        page = (await self.slash(member, "solve terminal", words=listed)).response
        for handler in ("solve-score", "solve-dud", "solve-restore"):
            if offers(page, handler):  # The score may fit no word, or only one.
                await watch.use(member, page, handler)
        await watch.use(member, (await self.slash(member, "solve resume")).response, "solve-resume")

        page = (await self.slash(member, "solve wordle")).response
        await watch.use(member, page, "solve-reject")
        await watch.use(member, page, "solve-tap")
        await watch.use(member, page, "solve-tap", label="Enter", note=" (Enter)")
        await self.slash(member, "solve jotto", clues="CRANE 2")
        await self.slash(member, "solve bulls", clues="0123 1A2B")

    async def admin(self):
        host, listed = self.host, " ".join(self.words(self.state.server_words))
        await self.slash(host, "config show")
        await self.watch.complete(host, self.channel, "config set", "setting")
        await self.slash(host, "config set", setting="patience", value="10s")
        await self.slash(host, "config reset", setting="patience")
        await self.slash(host, "config words allow", words=listed)
        await self.slash(host, "config words block", words=listed)
        page = (await self.slash(host, "config words list")).response
        if labels(page):
            await self.watch.use(host, page, "words-page")
        await self.slash(host, "config words remove", words=listed)
        asked = (await self.slash(host, "referee void")).response
        await self.watch.use(host, asked, "void")
        await self.slash(host, "config setup")
        await self.slash(host, "referee ban", member=self.regular)
        await self.slash(host, "referee unban", member=self.regular)

    async def rest(self):
        watch, member = self.watch, self.regular
        await watch.use(member, (await self.slash(member, "help")).response, "help")
        await self.press(member, "mastermind", "rules")
        await self.slash(member, "stats", member=watch.member(data.member(0)))
        await self.slash(member, "leaderboard", " (week)", period="week")
        page = (await self.slash(member, "leaderboard")).response
        if "Next ▶" in labels(page):
            await watch.use(member, page, "ranking", label="Next ▶")
        await self.slash(member, "leaderboard", " (all time)", period="all")
        await watch.use(member, (await self.slash(member, "forget-me")).response, "remember")
        await watch.use(member, (await self.slash(member, "forget-me")).response, "forget")
