"""Commands about the clock and the tournament as a whole."""

from tourney.club.actions.call import Call, Command
from tourney.club.actions.times import next_time_of_day, seconds_in, seconds_until
from tourney.club.setting_keys import split_setting, with_keys
from tourney.floor.actions import clock_actions, counts, settings_actions
from tourney.floor.model.events import Event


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
