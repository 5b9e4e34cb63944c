"""Check request bodies against Discord's OpenAPI description (discord/discord-api-spec).

The file is not part of this project. It is looked for at ../shared/data/discord-openapi.json, or
wherever DISCORD_OPENAPI points; without it nothing is checked, and tests/process/test_openapi.py is
reported as skipped.
"""

import json
import os
import re
from functools import cache
from pathlib import Path

from discord import ChannelType
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

BESIDE_CHECKOUT = Path(__file__).resolve().parents[4] / "shared/data/discord-openapi.json"
DESCRIPTION = Path(os.environ.get("DISCORD_OPENAPI", BESIDE_CHECKOUT))


@cache
def validators():
    """(method, path pattern, validator) for each route with a JSON body, the most literal first."""
    description = json.loads(DESCRIPTION.read_text(encoding="utf-8"))
    schemas = description["components"]["schemas"]
    # Two things that discord.py sends for every bot, and the description leaves out.
    schemas["SnowflakeType"]["type"] = ["string", "integer"]
    schemas["ChannelTypes"]["oneOf"].append({"const": ChannelType.media.value})
    found = []
    for path in sorted(description["paths"], key=lambda path: path.count("{")):
        pattern = re.compile(re.sub(r"\{\w+\}", "[^/]+", path))
        for method in ("post", "put", "patch"):
            body = description["paths"][path].get(method, {}).get("requestBody", {})
            if content := body.get("content", {}).get("application/json"):
                schema = {**content["schema"], "components": {"schemas": schemas}}
                found.append((method.upper(), pattern, Draft202012Validator(schema)))
    return found


def objection(method, path, body):
    """What Discord would find wrong with a request's body, if anything."""
    for its_method, pattern, validator in validators():
        if its_method == method and pattern.fullmatch(path):
            error = best_match(validator.iter_errors(body))
            return error and f"{method} {path}: at {error.json_path}, {error.message[:300]}"
    return f"{method} {path} takes no body"
