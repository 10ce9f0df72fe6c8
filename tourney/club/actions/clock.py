"""The clock, and the tournament as a whole."""

from tourney.club.actions.asks import Fixed, Text
from tourney.club.actions.call import Call
from tourney.club.actions.declaration import Action, Grammar, InMenu, Topic
from tourney.club.actions.rule import asking
from tourney.club.actions.times import next_time_of_day, seconds_in, seconds_until
from tourney.club.league_points import with_usual_points
from tourney.errors import Refused
from tourney.floor.actions import clock_actions, counts, settings_actions
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.settings import Setup
from tourney.floor.model.state import State
from tourney.text import Message, _

TOPIC = Topic()

START = TOPIC.add(
    Action(
        "start",
        Message("Start"),
        asking(clock_actions.start),
        about=Message("Starts the clock, drawing seats if need be."),
    )
)


def _pause(call: Call) -> list[Event]:
    phrase = call.phrase
    if not phrase:
        return clock_actions.pause(call.state, call.ctx)
    if phrase.words[0] == "until":
        return _pause_until(call.state, call.ctx, phrase[1:].text)
    return _pause_for(call.state, call.ctx, seconds_in(phrase.text))


def _pause_until(state: State, ctx: Context, time: str) -> list[Event]:
    return _pause_for(state, ctx, seconds_until(time, ctx.now))


def _pause_for(state: State, ctx: Context, seconds: int) -> list[Event]:
    return clock_actions.pause(state, ctx, ctx.now + 1000 * seconds)


PAUSE = TOPIC.add(
    Action(
        "pause",
        Message("Pause"),
        asking(clock_actions.pause),
        about=Message("Stops the clock until you resume it. With a time, the room is told when to be back."),
        grammar=Grammar("[10:00|until 21:15]", _pause),
    )
)
TOPIC.add(
    Action(
        "pause-five-minutes",
        Message("Pause for 5 minutes"),
        asking(_pause_for, Fixed(300)),
        menu=InMenu("clock", 12),
    )
)
TOPIC.add(
    Action(
        "pause-ten-minutes",
        Message("Pause for 10 minutes"),
        asking(_pause_for, Fixed(600)),
        menu=InMenu("clock", 14),
    )
)
PAUSE_UNTIL = TOPIC.add(
    Action(
        "pause-until",
        Message("Pause until"),
        asking(_pause_until, Text(Message("Back at"))),
        menu=InMenu("clock", 16),
        ready=lambda state, ctx, selected: _pause_for(state, ctx, 60),
    )
)
RESUME = TOPIC.add(
    Action("resume", Message("Resume"), asking(clock_actions.resume), about=Message("Runs the clock again."))
)
START_OR_PAUSE = TOPIC.add(
    Action(
        "start-or-pause",
        Message("Start or pause"),
        asking(clock_actions.start_or_stop),
        menu=InMenu("clock", 10),
        key="Space",
        phone=False,
    )
)
ADD_MINUTE = TOPIC.add(
    Action(
        "add-minute",
        Message("Add a minute"),
        asking(clock_actions.add_time, Fixed(60)),
        menu=InMenu("clock", 20),
        key="Ctrl+Up",
    )
)
TAKE_MINUTE = TOPIC.add(
    Action(
        "take-minute",
        Message("Take off a minute"),
        asking(clock_actions.add_time, Fixed(-60)),
        menu=InMenu("clock", 30),
        key="Ctrl+Down",
    )
)
TOPIC.add(
    Action(
        "add-five-minutes",
        Message("Add five minutes"),
        asking(clock_actions.add_time, Fixed(300)),
        menu=InMenu("clock", 40),
    )
)
NEXT_LEVEL = TOPIC.add(
    Action(
        "next-level",
        Message("Next level"),
        asking(clock_actions.step, Fixed(1)),
        menu=InMenu("clock", 50),
        key="Ctrl+Shift+Right",
    )
)
PREVIOUS_LEVEL = TOPIC.add(
    Action(
        "previous-level",
        Message("Previous level"),
        asking(clock_actions.step, Fixed(-1)),
        menu=InMenu("clock", 60),
        key="Ctrl+Shift+Left",
    )
)


def _level(call: Call) -> list[Event]:
    text = call.phrase.text.lower()
    if text == "next":
        return clock_actions.step(call.state, call.ctx, 1)
    if text == "back":
        return clock_actions.step(call.state, call.ctx, -1)
    return clock_actions.go_to_level(call.state, call.ctx, call.number(text))


TOPIC.add(
    Action(
        "level",
        Message("Go to a level"),
        about=Message("Begins another level."),
        grammar=Grammar("N|next|back", _level),
        phone=False,
    )
)


def _clock(call: Call) -> list[Event]:
    text = call.phrase.text
    if not text:
        raise call.misuse()
    if call.phrase.words[0] == "to":
        return clock_actions.set_time(call.state, call.ctx, seconds_until(call.phrase[1:].text, call.ctx.now))
    if text.startswith("+"):
        return clock_actions.add_time(call.state, call.ctx, seconds_in(text[1:]))
    if text.startswith(("-", "−")):
        return clock_actions.add_time(call.state, call.ctx, -seconds_in(text[1:]))
    return clock_actions.set_time(call.state, call.ctx, seconds_in(text))


SET_CLOCK = TOPIC.add(
    Action(
        "clock",
        Message("Set the level and time"),
        about=Message("Sets the time left, or changes it."),
        grammar=Grammar("12:30|+1:00|-1:00|to 19:00", _clock),
        menu=InMenu("clock", 70),
        key="Ctrl+T",
        ready=lambda state, ctx, selected: clock_actions.add_time(state, ctx, 60),
        phone=False,
    )
)


def _countdown(call: Call) -> list[Event]:
    phrase, now = call.phrase, call.ctx.now
    if not phrase:
        raise call.misuse()
    if phrase.words[0] == "to":
        return clock_actions.plan_start(call.state, call.ctx, next_time_of_day(phrase[1:].text, now))
    if phrase.words == ["off"]:
        return clock_actions.plan_start(call.state, call.ctx, None)
    return clock_actions.plan_start(call.state, call.ctx, now + seconds_in(phrase.text) * 1000)


COUNTDOWN = TOPIC.add(
    Action(
        "countdown",
        Message("Count down to the start"),
        about=Message("Counts down to the start."),
        grammar=Grammar("10:00|to 19:00|off", _countdown),
        menu=InMenu("clock", 80),
        ready=lambda state, ctx, selected: clock_actions.plan_start(state, ctx, 0),
        phone=False,
    )
)


def _end(call: Call) -> list[Event]:
    if call.phrase.words != ["day"]:
        raise call.misuse()
    return counts.end_day(call.state, call.ctx)


TOPIC.add(
    Action(
        "end",
        Message("End the day"),
        asking(counts.end_day),
        about=Message("Stops the clock for the night and draws the last hands."),
        grammar=Grammar("day", _end),
    )
)


def _announce(call: Call) -> list[Event]:
    if call.phrase.words == ["off"]:
        return settings_actions.announce(call.state, call.ctx, "")
    return settings_actions.announce(call.state, call.ctx, call.phrase.text)


TOPIC.add(
    Action(
        "announce",
        Message("Announce"),
        asking(settings_actions.announce, Text(Message("Message"))),
        about=Message("Shows a message to the room."),
        grammar=Grammar("TEXT|off", _announce),
    )
)


def _set(call: Call) -> list[Event]:
    from tourney.club.setting_keys import split_setting
    from tourney.club.setup_keys import setup_with_keys
    from tourney.planning.rotations import deck_seats, rotation_of

    key, value = split_setting(call.phrase.text)
    setup = Setup(call.state.settings, call.state.levels)
    setup = setup_with_keys(setup, {key: value}, call.tournament.club.payout_tables.all())
    if not call.state.started:
        setup = Setup(with_usual_points(call.state.settings, setup.settings, [key]), setup.levels)
    most, game = deck_seats(rotation_of(setup))
    if key.lower() == "seats" and value.isdecimal() and int(value) > setup.settings.seats:
        raise Refused(_("One deck deals {game} to {most} players at most.", game=game.text, most=most))
    return settings_actions.change_setup(call.state, call.ctx, setup)


TOPIC.add(
    Action(
        "set",
        Message("Change a setting"),
        about=Message("Changes a setting."),
        grammar=Grammar("KEY=VALUE", _set),
        phone=False,
    )
)


def _rename(call: Call) -> list[Event]:
    return settings_actions.rename(call.state, call.ctx, call.phrase.text)


TOPIC.add(
    Action(
        "rename",
        Message("Rename"),
        asking(settings_actions.rename, Text(Message("Name"))),
        about=Message("Renames the tournament."),
        grammar=Grammar("TITLE", _rename),
    )
)
