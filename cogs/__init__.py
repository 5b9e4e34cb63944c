"""Every module and package here is an extension, which the bot loads by name."""
