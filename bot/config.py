"""Settings, read once from the environment or `.env`."""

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

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite:///data/last-standing.db", repr=False)
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[list[NonNegativeInt] | None, NoDecode, BeforeValidator(_numbers)] = None
    discord_api_url: str | None = None
    discord_gateway_url: str | None = None
    log_level: Annotated[LogLevel, BeforeValidator(str.upper)] = "INFO"

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("SHARD_IDS needs a SHARD_COUNT greater than every id")
        return self
