"""The opening moves of a round, for the many tests that need one."""


async def host(world, secret="TEETH", member=None, channel=None, **options):
    member = member or world.alice
    form = await member.slash(channel or world.channel, "round host", **options)
    return await member.submit_modal(form, {"secret": secret})


async def guess(world, member, word, channel=None):
    return await member.slash(channel or world.channel, "guess", word=word)
