"""Sheets that are expected to be valid, or refused."""

from bot.survival.sheet import try_form, try_sheet


def read_sheet(text):
    return try_sheet(text).valid_sheet()


def read_form(*boxes):
    return try_form(*boxes).valid_sheet()
