"""Commands about the clock and the tournament as a whole."""

import math
import re
from datetime import datetime, timedelta

from tourney.club.actions.call import Call, Command
from tourney.club.setting_keys import split_setting, with_keys
from tourney.errors import Refused
from tourney.floor.actions import clock_actions, counts, settings_actions
from tourney.floor.model.events import Event


def seconds_in(text: str) -> int:
    """`12:30`, `1:05:00`, or whole minutes."""
    match = re.fullmatch(r"(?:([0-9]{1,2}):(?=[0-5][0-9]:))?([0-9]{1,4})(?::([0-5][0-9]))?", text.strip())
    if not match:
        raise Refused(f'"{text[:40]}" is not a time: write minutes and seconds, as in 12:30.')
    return int(match[1] or 0) * 3600 + int(match[2]) * 60 + int(match[3] or 0)


def next_time_of_day(text: str, now: int) -> int:
    """The next `19:00` or `7pm` on this computer's clock."""
    match = re.fullmatch(r"([0-9]{1,2})(?:[:.h]([0-5][0-9]))? ?(am|pm)?", text.strip().lower())
    if not match or not (match[2] or match[3]) or int(match[1]) > (12 if match[3] else 23):
        raise Refused(f'"{text[:40]}" is not a time of day: write it as 19:00 or 7pm.')
    hour = int(match[1]) % 12 + 12 * (match[3] == "pm") if match[3] else int(match[1])
    today = datetime.fromtimestamp(now / 1000)
    then = today.replace(hour=hour, minute=int(match[2] or 0), second=0, microsecond=0)
    return int((then if then > today else then + timedelta(days=1)).timestamp() * 1000)


def seconds_until(time_of_day: str, now: int) -> int:
    """Over half a day is more likely a time just past, or `7:00` typed for 7 pm."""
    seconds = math.ceil((next_time_of_day(time_of_day, now) - now) / 1000)
    if seconds > 12 * 3600:
        raise Refused(f"{time_of_day} is over 12 hours away; for the evening, write it as 19:00 or 7pm.")
    return seconds


def _level(call: Call) -> list[Event]:
    if rows := {"next": 1, "back": -1}.get(call.phrase.text.lower()):
        return clock_actions.step(call.state, call.ctx, rows)
    return clock_actions.go_to_level(call.state, call.ctx, call.number(call.phrase.text))


def _clock(call: Call) -> list[Event]:
    text = call.phrase.text
    if not text:
        raise call.misuse()
    if call.phrase.words[0] == "to":
        return clock_actions.set_time(call.state, call.ctx, seconds_until(call.phrase[1:].text, call.ctx.now))
    if sign := {"+": 1, "-": -1, "−": -1}.get(text[0]):
        return clock_actions.add_time(call.state, call.ctx, sign * seconds_in(text[1:]))
    return clock_actions.set_time(call.state, call.ctx, seconds_in(text))


def _countdown(call: Call) -> list[Event]:
    phrase, now = call.phrase, call.ctx.now
    if not phrase:
        raise call.misuse()
    if phrase.words[0] == "to":
        return clock_actions.plan_start(call.state, call.ctx, next_time_of_day(phrase[1:].text, now))
    time = None if phrase.words == ["off"] else now + seconds_in(phrase.text) * 1000
    return clock_actions.plan_start(call.state, call.ctx, time)


def _end(call: Call) -> list[Event]:
    if call.phrase.words != ["day"]:
        raise call.misuse()
    return counts.end_day(call.state, call.ctx)


def _set(call: Call) -> list[Event]:
    key, value = split_setting(call.phrase.text)
    settings = with_keys(call.state.settings, {key: value}, call.tournament.club.payout_tables.all())
    return settings_actions.change_settings(call.state, call.ctx, settings)


def _announce(call: Call) -> list[Event]:
    return settings_actions.announce(
        call.state, call.ctx, "" if call.phrase.words == ["off"] else call.phrase.text
    )


COMMANDS = (
    Command(
        "start",
        "",
        "Starts the clock, drawing seats if need be.",
        lambda c: clock_actions.start(c.state, c.ctx),
    ),
    Command("pause", "", "Stops the clock.", lambda c: clock_actions.pause(c.state, c.ctx)),
    Command("resume", "", "Runs the clock again.", lambda c: clock_actions.resume(c.state, c.ctx)),
    Command("level", "N|next|back", "Begins another level.", _level),
    Command("clock", "12:30|+1:00|-1:00|to 19:00", "Sets the time left, or changes it.", _clock),
    Command("countdown", "10:00|to 19:00|off", "Counts down to the start.", _countdown),
    Command("end", "day", "Stops the clock for the night and draws the last hands.", _end),
    Command("announce", "TEXT|off", "Shows a message to the room.", _announce),
    Command("set", "KEY=VALUE", "Changes a setting.", _set),
    Command(
        "rename",
        "TITLE",
        "Renames the tournament.",
        lambda c: settings_actions.rename(c.state, c.ctx, c.phrase.text),
    ),
)
