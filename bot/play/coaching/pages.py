"""A review's private pages, and the post that Share makes."""

from collections.abc import Sequence

from bot.chat.markdown import name
from bot.chat.pages import (
    DIVIDER,
    Argument,
    Component,
    Page,
    Part,
    Picture,
    button,
    page_count,
    pager,
    row,
)
from bot.coach.outside import OutsideGame
from bot.coach.report import ReviewReport
from bot.coach.review import Review
from bot.coach.sharing import Sharing, shareable
from bot.games.base import Game
from bot.games.players import Player
from bot.games.times import Time
from bot.play.coaching.board import hinted
from bot.play.records import Record
from bot.text import Phrase, Said, Text, heading, in_context, lines, small
from bot.words import Vocabulary

PAGE_SIZE = 6
SCORES_ON_A_PAGE = 32
"""Where there are many boards, a page has fewer guesses."""
SHORT_GAME = 400
"""A game of the solver's that takes more characters than this has a page to itself."""

SHARE = Text("Share")


def game_page(
    record: Record[Game], review: Review, number: int, chart: Picture | None, now: Time
) -> Page:
    """One page, from 0, of the review of one of the bot's games."""
    game, sharing = record.game, shareable(record.game, now)
    label = SHARE if sharing is Sharing.EVERYTHING else Text("Share without words")
    share = button(label, "review-share", record, number)
    waits = Text("The words can be shared once nobody else can play this puzzle.")
    return _page(
        _report(game, review),
        ("review", record),
        number,
        [_marks(game), chart],
        [small(waits) if sharing is Sharing.FIGURES else None],
        [share if game.review_shared < sharing else None],
    )


def outside_page(
    game_id: int,
    game: OutsideGame,
    review: Review,
    number: int,
    chart: Picture | None,
    shared: int = Sharing.NOTHING,
    notices: Sequence[Part] = (),
    controls: Sequence[Part] = (),
) -> Page:
    """One page, from 0, of the review of a game from elsewhere."""
    labels = {Sharing.FIGURES: SHARE, Sharing.EVERYTHING: Text("Share with words")}
    buttons = [
        button(label, "outside-share", game_id, number, level.value)
        for level, label in labels.items()
        if shared < level
    ]
    spoils = Text("Share posts the scores, skill and luck, and none of the guesses.")
    return _page(
        ReviewReport(review, game.puzzle, game.show_score),
        ("outside-review", game_id),
        number,
        [*notices, chart],
        [small(spoils) if shared < Sharing.FIGURES else None, *controls],
        buttons,
    )


def shared_game_page(
    game: Game, review: Review, sharer: Player, chart: Picture | None, words: Vocabulary
) -> Page:
    """The post of one of the bot's games. With only its figures, it tells nothing of the words."""
    report = _report(game, review)
    top = lines(_shared_by(sharer), small(game.label), report.summary, _marks(game))
    if game.review_shared < Sharing.EVERYTHING:
        hidden = Text("The words stay hidden while others play.")
        return Page(top, report.shared(scores=False), small(hidden))
    return Page(top, chart, report.shared(scores=True, allows=words.allows), report.solver_count)


def shared_outside_page(
    game: OutsideGame, review: Review, sharer: Player, words: Vocabulary | None
) -> Page:
    """The post of a game from elsewhere. Its guesses are shown only if `words` may vet them."""
    report = ReviewReport(review, game.puzzle, game.show_score)
    return Page(
        lines(_shared_by(sharer), small(Text("Played elsewhere")), report.summary),
        report.shared(scores=True, allows=words.allows if words else None),
        report.solver_count,
    )


def _page(
    report: ReviewReport,
    control: tuple[str, Argument],
    number: int,
    top: Sequence[Part],
    bottom: Sequence[Part],
    buttons: Sequence[Component | None],
) -> Page:
    """A page of any review. `control` is the handler and argument that turn its pages."""
    steps, solver = report.review.steps, report.solver_game
    size = min(PAGE_SIZE, SCORES_ON_A_PAGE // len(report.review.secrets)) or 1
    count = page_count(len(steps), size) + (len(str(solver)) > SHORT_GAME)
    number = min(number, count - 1)
    entries: list[Part] = []
    for index in range(len(steps))[number * size : (number + 1) * size]:
        entries += DIVIDER, report.entry(index)
    if number == count - 1:
        entries += DIVIDER, solver
    return Page(
        lines(heading(in_context("noun", "Review")), report.summary),
        *top,
        report.best,
        *entries,
        DIVIDER,
        small(report.key),
        *bottom,
        pager(control[0], control[1:], number, count),
        row(*buttons),
    )


def _report(game: Game, review: Review) -> ReviewReport:
    names = () if game.mode.private else tuple(map(name, game.guessers))
    return ReviewReport(review, game.puzzle, game.show_score, names)


def _marks(game: Game) -> Phrase:
    void = small(Text("A referee ruled this game void.")) if game.voided else None
    return lines(hinted(game), void)


def _shared_by(sharer: Player) -> Said:
    return heading(Text("{name} shared a review", name=name(sharer)), 3)
