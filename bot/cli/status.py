"""What the `codebreaker` command says of itself: its version, and its exit statuses."""

NEEDS_OPERATOR = 78
"""EX_CONFIG of sysexits.h. It tells a service manager that starting again will not help."""
TRY_LATER = 1


def version() -> str:
    from importlib import metadata

    return metadata.version("codebreaker-bot")
