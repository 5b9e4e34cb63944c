"""`codebreaker run`: check what can be checked, connect to Discord, and stop cleanly."""

import gc
import logging
import threading
import time
from contextlib import suppress

from bot.app import Codebreaker, create_bot
from bot.cli.application import Application, ask_discord, explaining_discord, token_of
from bot.cli.instance import BEAT_SECONDS, Instance
from bot.cli.process import configure_logging, quick_loop, run_until_signalled
from bot.cli.status import version
from bot.settings import CannotStart, Settings
from db import backups
from db.files import UnusableDatabase, require_sqlite

log = logging.getLogger(__name__)

BACKUP_CHECK_SECONDS = 600


def run(settings: Settings) -> None:
    """Serve until SIGINT or SIGTERM."""
    token_of(settings)
    require_sqlite()
    instance = Instance(settings.database)
    with instance.claimed(), instance.heeding_waits():
        run_until_signalled(serve(settings, instance), quick_loop)


async def serve(settings: Settings, instance: Instance) -> None:
    """Build the bot that this application allows, and keep it connected."""
    application = await ask_discord(settings)
    if fault := application.endpoint_fault():
        raise CannotStart(fault)
    async with build(fitted(settings, application)) as bot:
        configure_logging(settings.log_level)
        with explaining_discord():
            await bot.login(token_of(settings))
            announce(settings, application)
            show_health(bot, instance)
            exempt_cache_from_gc(bot)
            threading.Thread(target=keep_backups, args=[settings, instance], daemon=True).start()
            await bot.connect()


def build(settings: Settings) -> Codebreaker:
    try:
        return create_bot(settings)
    except (OSError, ValueError) as error:
        if settings.words_file is None:
            raise
        raise CannotStart(f"WORDS_FILE cannot be used: {error}") from None


def fitted(settings: Settings, application: Application) -> Settings:
    """The settings, with enough shards and no intent that the application lacks."""
    return settings.model_copy(
        update={
            "shard_count": application.shard_count,
            "message_content": settings.message_content and application.has_message_content,
        }
    )


def announce(settings: Settings, application: Application) -> None:
    """Log what an operator looks for on a first run."""
    log.info("Codebreaker %s is starting", version())
    log.info("The database is %s", settings.database)
    log.info("Invite the bot: %s", application.invite)
    intent_fault = settings.message_content and application.intent_fault()
    for fault in (intent_fault, application.install_fault(), application.add_app_fault()):
        if fault:
            log.warning("%s", fault)


def show_health(bot: Codebreaker, instance: Instance) -> None:
    """Keep the health file fresh, from the games' own timer, while every shard is connected."""
    connected: set[int] = set()
    scheduler, due = bot.services.scheduler, 0.0

    async def beat(time: float) -> float:
        nonlocal due
        if time >= due:
            due = time + BEAT_SECONDS
            instance.note_health(healthy=len(connected) == bot.shard_count)
        return due

    async def shard_up(shard_id: int) -> None:
        nonlocal due
        connected.add(shard_id)
        due = 0
        scheduler.wake_by(due)

    async def shard_down(shard_id: int) -> None:
        connected.discard(shard_id)
        instance.note_health(healthy=False)

    scheduler.add(beat)
    bot.add_listener(shard_up, "on_shard_connect")
    bot.add_listener(shard_up, "on_shard_resumed")
    bot.add_listener(shard_down, "on_shard_disconnect")


def exempt_cache_from_gc(bot: Codebreaker) -> None:
    """Collect garbage, but leave out the cached servers, since walking them pauses the bot."""

    async def on_shard_ready(_shard_id: int) -> None:
        if bot.is_ready():  # A fresh session has replaced some, so the old ones are garbage.
            gc.unfreeze()
            gc.collect()
        gc.freeze()

    bot.add_listener(on_shard_ready)
    gc.freeze()  # The modules and the commands.
    gc.enable()


def keep_backups(settings: Settings, instance: Instance) -> None:
    """Make the daily backups. Run it in a daemon thread, so that a copy cannot hold up a stop."""
    database, folder, kept = settings.database, settings.backups, settings.backups_kept
    while True:
        try:
            backups.expire(database, folder)
            if kept and (made := backups.back_up_daily(database, folder, kept)):
                log.info("Backed up the database to %s", made)
            instance.note_backup(None)
        except (UnusableDatabase, OSError) as error:
            log.error("The daily backup failed, and will be tried again. %s", error)
            with suppress(OSError):
                instance.note_backup(str(error))
        time.sleep(BACKUP_CHECK_SECONDS)
