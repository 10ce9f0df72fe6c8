"""Commands about seats, tables, buttons and chip counts."""

from tourney.club.actions.call import Call, Command
from tourney.floor.actions import balancing, counts, hand_for_hand, seating, tables
from tourney.floor.model.events import Event
from tourney.money.amounts import parse_chips


def _balance(call: Call) -> list[Event]:
    if not call.phrase:
        return balancing.balance(call.state, call.ctx)
    who, to = call.phrase.split("to")
    return balancing.balance_with(
        call.state, call.ctx, call.entry(who), None if to is None else call.seat(to)
    )


def _move(call: Call) -> list[Event]:
    who, to = call.phrase.split("to")
    return tables.move(call.state, call.ctx, call.entry(who), call.seat(to))


def _switch(call: Call) -> list[Event]:
    one, other = call.phrase.split("with")
    return tables.switch_seats(call.state, call.ctx, call.entry(one), call.entry(other))


def _pin(call: Call) -> list[Event]:
    who, to = call.phrase.split("to")
    return tables.pin(call.state, call.ctx, call.entry(who), None if to is None else call.seat(to))


def _seat(call: Call) -> list[Event]:
    in_use = call.ends_with("on")
    if not in_use and not call.ends_with("off"):
        raise call.misuse()
    return tables.set_seat_in_use(call.state, call.ctx, call.seat(call.phrase), in_use)


def _table(call: Call) -> list[Event]:
    state, ctx = call.state, call.ctx
    match call.phrase.words:
        case ["add"]:
            return tables.add_table(state, ctx)
        case ["add", seats]:
            return tables.add_table(state, ctx, call.number(seats))
        case ["order", *numbers]:
            return tables.set_breaking_order(state, ctx, [call.number(n) for n in numbers if n != ","])
        case [number, "close" | "break"]:
            return balancing.break_table(state, ctx, call.number(number))
        case [number, "first" | "last" as when]:
            return tables.break_first_or_last(state, ctx, call.number(number), when == "last")
        case [number, "seats", seats]:
            return tables.resize_table(state, ctx, call.number(number), call.number(seats))
        case [number, "name", *_]:
            return tables.rename_table(state, ctx, call.number(number), call.phrase[2:].text)
    raise call.misuse()


def _button(call: Call) -> list[Event]:
    if call.ends_with("off"):
        return tables.forget_button(call.state, call.ctx, call.number(call.phrase.text))
    return tables.place_button(call.state, call.ctx, call.seat(call.phrase))


def _hand(call: Call) -> list[Event]:
    if call.phrase:
        return tables.move_button(call.state, call.ctx, call.number(call.phrase.text))
    return hand_for_hand.next_hand(call.state, call.ctx)


def _hand_for_hand(call: Call) -> list[Event]:
    if call.phrase.words not in ([], ["on"], ["off"]):
        raise call.misuse()
    return (hand_for_hand.end if call.ends_with("off") else hand_for_hand.begin)(call.state, call.ctx)


def _chips(call: Call) -> list[Event]:
    stacks = [(call.entry(item[:-1]), parse_chips(item[-1:].text)) for item in call.phrase.items()]
    if not stacks or len(dict(stacks)) < len(stacks):
        raise call.misuse()
    return counts.count(call.state, call.ctx, dict(stacks))


def _colour(call: Call) -> list[Event]:
    words = call.phrase.words
    if words[:1] != ["up"]:
        raise call.misuse()
    signed = [word for word in words[1:] if word[:1] in ("+", "-")]
    values = [parse_chips(word) for word in words[1:] if word != "," and word not in signed]
    change = sum(parse_chips(word[1:]) * (-1 if word[0] == "-" else 1) for word in signed)
    return counts.colour_up(call.state, call.ctx, values, change)


COMMANDS = (
    Command("draw", "", "Draws everyone's seat, and the buttons.", lambda c: seating.draw(c.state, c.ctx)),
    Command("balance", "[NAME [to 2-5]]", "Carries out what is suggested, or moves this player.", _balance),
    Command("move", "NAME to 2-5", "Moves a player to a free seat.", _move),
    Command("switch", "NAME with NAME", "Two players change seats.", _switch),
    Command("pin", "NAME [to 2-5]", "Keeps a player in one seat.", _pin),
    Command(
        "unpin",
        "NAME",
        "Lets the player be moved again.",
        lambda c: tables.unpin(c.state, c.ctx, c.entry(c.phrase)),
    ),
    Command("seat", "2-5 off|on", "Takes a seat out of use, or back.", _seat),
    Command(
        "table",
        "add [SEATS]|N close|N seats 8|N name TEXT|N first|N last|order 3, 2",
        "Arranges the room.",
        _table,
    ),
    Command("button", "2-5|2 off", "Places a table's button and tracks it, or stops.", _button),
    Command("hand", "[TABLE]", "Moves a table's button on; alone, begins the next hand-for-hand.", _hand),
    Command("hand-for-hand", "[off]", "Begins or ends hand-for-hand play.", _hand_for_hand),
    Command(
        "dismiss",
        "",
        "Takes the moves off the player screen.",
        lambda c: tables.dismiss_moves(c.state, c.ctx),
    ),
    Command("chips", "NAME 45000, …", "Records counted stacks.", _chips),
    Command("colour", "up 25 [+150]", "Takes a chip out of play, with the change in the total.", _colour),
)
