"""When the night starts and must be over, as a host types it."""

import re
from datetime import date, datetime, time

from tourney.club.actions.times import next_time_of_day
from tourney.errors import Refused
from tourney.floor.model.clock import MINUTE
from tourney.gui.screens.typed_days import typed_day
from tourney.text import _
from tourney.text.dates import day_of, day_text, time_of_day

HOUR = 60 * MINUTE
_USUAL_NIGHT = 4 * HOUR
_LONGEST_NIGHT = 14 * HOUR


def start_in(text: str, now: int, day: date | None = None) -> int:
    """`19:30` or `7pm` is the next such time, unless it has only just passed; `14 Mar 2027 12:00` is then.

    With a `day` that is still to come, it is that time on that day.
    """
    text = _spelt_out(text)
    if day and day > day_of(now) and not re.search(r"\d{4}", text):
        text = f"{day} {_evening(text)}"
    elif _evening(text) != text and next_time_of_day(text, now - HOUR) > now + 2 * HOUR:
        text = _evening(text)
    dated = re.fullmatch(r"(.{0,20}\d{4}.{0,6}?),? +(\d\d?(?:[:.h]\d\d)? ?(?:[ap]m)?)", text, re.IGNORECASE)
    if not dated and not re.search(r"\d[-/]\d|\d{4}", text):
        return max(next_time_of_day(text, now - HOUR), now)
    day = dated and typed_day(dated[1])
    if not dated or not day:
        raise Refused(
            _(
                "Write the start as {time}, or with its day as {day_and_time}.",
                time="19:30",
                day_and_time=f"{day_text(date(2027, 3, 14))} 19:30",
            )
        )
    if not 0 <= (day - datetime.fromtimestamp(now / 1000).date()).days <= 3650:
        raise Refused(_("{day} is not in the coming ten years.", day=day))
    start = next_time_of_day(dated[2], int(datetime.combine(day, time()).timestamp() * 1000) - 1)
    if start <= now:
        raise Refused(_("{time} has passed.", time=time_of_day(start)))
    return start


def finish_in(text: str, start: int) -> int:
    """After an evening start, `11:30` is that evening and not the next morning."""
    text = _spelt_out(text)
    end = next_time_of_day(text, start)
    if end - start > 12 * HOUR and re.fullmatch(r"([1-9]|1[0-2])[:.]\d\d", text):
        end -= 12 * HOUR
    if end - start > _LONGEST_NIGHT:
        raise Refused(
            _(
                "The night would start at {start} and end at {end}. Give a finish within 14 hours.",
                start=time_of_day(start),
                end=time_of_day(end),
            )
        )
    return end


def usual_finish(start: int) -> int:
    half_hour = HOUR // 2
    return round((start + _USUAL_NIGHT) / half_hour) * half_hour


def _evening(text: str) -> str:
    """Nobody starts at `7.30` in the morning; who does, writes `07.30` or `7.30am`."""
    if re.fullmatch(r"[1-8][:.]\d\d", text):
        return f"{text}pm"
    return text


def _spelt_out(text: str) -> str:
    """`23` and `2330` are times too. A time that we wrote may hold a narrow space."""
    text = " ".join(text.split())
    if re.fullmatch(r"\d\d?", text):
        return f"{text}:00"
    if re.fullmatch(r"\d{3,4}", text):
        return f"{text[:-2]}:{text[-2:]}"
    return text
