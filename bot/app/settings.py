"""Settings, read once from the environment or `.env`."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt, PositiveInt, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]
ENV_FILE = Path(".env")
STRAY_FILES = (".env.txt", "env.txt")
"""The names under which Notepad may save `.env`. Windows hides the extension."""

# The Developer Portal shows these beside the token, each with a Copy button.
LOOKALIKES = {r"\d{17,20}": "the Application ID", r"[0-9a-f]{64}": "the Public Key", r"[\w-]{32}": "the Client Secret"}


def token_mistake(token: str) -> str | None:
    """Say why this cannot be a token, as the rest of a sentence about it."""
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        return "holds a space or another character that no token has. Paste the token alone."
    for shape, name in LOOKALIKES.items():
        if re.fullmatch(shape, token):
            return f"looks like {name}. The token is under Bot, Reset Token, in the Developer Portal."
    return None


def stray_file() -> str | None:
    """Return the name of a file in this folder that was probably meant to be `.env`."""
    return next((name for name in STRAY_FILES if Path(name).is_file()), None)


def _numbers(value: object) -> object:
    return value.strip("[]").replace(",", " ").split() if isinstance(value, str) else value


def _address(scheme: str) -> AfterValidator:
    def check(url: str) -> str:
        if not re.fullmatch(rf"{scheme}s?://[^\s<>]+", url):
            raise ValueError(f"Write a whole address that starts with {scheme}s://, with no spaces or angle brackets")
        return url

    return AfterValidator(check)


class Settings(BaseSettings):
    """Each field is set by the variable of the same name in capitals. An empty variable counts as unset."""

    model_config = SettingsConfigDict(
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    discord_token: SecretStr = SecretStr("")
    database_url: str = Field(default="sqlite:///data/last-standing.db", repr=False)
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[list[NonNegativeInt] | None, NoDecode, BeforeValidator(_numbers)] = None
    discord_api_url: Annotated[str, _address("http")] | None = None
    discord_gateway_url: Annotated[str, _address("ws")] | None = None
    log_level: Annotated[LogLevel, BeforeValidator(str.upper)] = "INFO"
    health_file: Path = Path("data/health")
    privacy_policy_url: Annotated[str, Field(max_length=512), _address("http")] | None = None
    operator_contact: Annotated[str, Field(max_length=200)] | None = None

    @property
    def token(self) -> str:
        """The token itself. It must be sent only to Discord."""
        return self.discord_token.get_secret_value().strip()

    @property
    def token_problem(self) -> str | None:
        """What is wrong with the token, as far as can be told without asking Discord."""
        if self.token:
            mistake = token_mistake(self.token)
            return mistake and f"DISCORD_TOKEN {mistake}"
        if stray := stray_file():
            return f"DISCORD_TOKEN is not set, because {stray} is not read. Rename it to .env, with no .txt."
        return "DISCORD_TOKEN is not set. Use the setup command, or put the token in the environment or a .env file."

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("SHARD_IDS needs a SHARD_COUNT greater than every id")
        return self
