"""Settings, read once from the environment or `.env`."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


def _numbers(value: object) -> object:
    return value.strip("[]").replace(",", " ").split() if isinstance(value, str) else value


class Settings(BaseSettings):
    """Each field is set by the variable of the same name in capitals. An empty variable counts as unset."""

    model_config = SettingsConfigDict(
        env_file=".env",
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
    discord_api_url: Annotated[str, Field(pattern=r"^https?://")] | None = None
    discord_gateway_url: Annotated[str, Field(pattern=r"^wss?://")] | None = None
    log_level: Annotated[LogLevel, BeforeValidator(str.upper)] = "INFO"
    health_file: Path = Path("data/health")

    @property
    def token(self) -> str:
        """The token itself. It must be sent only to Discord."""
        return self.discord_token.get_secret_value().strip()

    @property
    def token_problem(self) -> str | None:
        """What is wrong with the token, as far as can be told without asking Discord."""
        if not self.token:
            return "DISCORD_TOKEN is not set. Put the bot's token in the environment or in a .env file."
        if not re.fullmatch(r"[\w.-]+", self.token, re.ASCII):
            return "DISCORD_TOKEN holds a space or another character that no token has. Paste the token alone."
        return None

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("SHARD_IDS needs a SHARD_COUNT greater than every id")
        return self
