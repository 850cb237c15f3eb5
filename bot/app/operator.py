"""What people are told of whoever runs this copy of the bot."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from bot.app.settings import Settings


@dataclass(frozen=True, slots=True)
class Operator:
    privacy_policy_url: str | None = None
    contact: str | None = None

    @classmethod
    def of(cls, settings: Settings, policy_in_portal: str | None) -> Self:
        """Read the operator's details from the settings. The privacy policy defaults to the Developer Portal's link."""
        return cls(settings.privacy_policy_url or policy_in_portal, settings.operator_contact)

    def missing(self) -> Iterator[str]:
        """Say how to supply each thing that Discord asks of an operator and that this one has not given."""
        if not self.privacy_policy_url:
            yield (
                "Discord asks for a privacy policy. Put its link under General Information, Privacy Policy URL, "
                "and /help shows it. docs/setup.md says what to write."
            )
        if not self.contact:
            yield "Discord asks that people can reach you about their data. Set OPERATOR_CONTACT, and /help shows it."
