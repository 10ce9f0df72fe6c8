"""Correcting a payment from a phone, and taking two sums as one."""

from tests.web.test_desks import TWELVE, done, player

PRICES = {"buy_in": 20, "addon__price": 10, "rebuy__price": 10}


def offered(phone, entry, do="paid-by"):
    """The keys of the payments, by their labels without the time."""
    options = phone.look("form", do=do, entry=entry).json["fields"][0]["options"]
    return {label.split(" · ", 1)[1]: key for key, label in options}


def test_two_cash_payments_were_one_by_card(serve):
    served = serve("register Ana, Bo", "start", "rebuy Ana paid", "addon Ana", **PRICES)
    door, ana = served.door(), served.entry("Ana")
    options = door.look("form", do="paid-by", entry=ana).json["fields"][0]["options"]
    tenners = " ".join(key for key, label in options if "$10" in label)
    assert (
        "Tap one" in door.tap("paid-by", entry=ana, answers={"payments": "", "method": "card"}).json["error"]
    )
    answers = {"payments": tenners, "method": "card"}
    assert done(door.tap("paid-by", entry=ana, answers=answers)) == "Ana paid $20 by card, not cash"
    assert "changed since" in door.tap("paid-by", entry=ana, answers=answers).json["error"]
    assert door.page()["players"][0]["paid"] == "Cash + Card"
    answers = {"payments": " ".join(offered(door, ana).values()), "method": "transfer"}
    assert (
        done(door.tap("paid-by", entry=ana, answers=answers)) == "Ana paid $40 by transfer, not card and cash"
    )


def test_only_the_director_corrects_a_payout(serve):
    served = serve("register Ana, Bo", "start", "out Bo", "pay Ana", **PRICES)
    director, door, ana = served.phone(), served.door(), served.entry("Ana")
    answers = {"payments": offered(director, ana)["$40 · Paid out in cash"], "method": "transfer"}
    assert len(offered(door, ana)) == len(offered(director, ana, "unpaid")) == 1
    assert door.tap("paid-by", entry=ana, answers=answers).status == 403
    assert director.tap("unpaid", entry=ana, answers=answers).status == 409
    done(director.tap("paid-by", entry=ana, answers=answers))
    assert set(offered(director, ana)) == {"$40 · Paid out by transfer", "Entry · $20 · Paid in cash"}


def test_the_door_puts_a_declined_card_back_to_owing(serve):
    served = serve("register Ana paid card", "register Bo", "start", "addon Ana", **PRICES)
    door, ana = served.door(), served.entry("Ana")
    card = next(key for label, key in offered(door, ana, "unpaid").items() if "card" in label)
    done(door.tap("unpaid", entry=ana, answers={"payments": card}))
    assert player(served, "Ana")["owes"] == "20.00"
    assert door.page()["players"][0]["paid"] == "Paid in cash"


def test_a_debt_and_an_add_on_are_one_payment(serve):
    served = serve("register Ana, Bo owes", "start", **PRICES)
    door, ana = served.door(), served.entry("Ana")
    (both,) = door.page()["players"][0]["with_add_on"]
    assert both["label"] == "Add-on and debt: $30"
    assert door.tap("addon", entry=ana, answers=both["answers"] | {"paid": "owes"}).status == 409
    said = done(door.tap("addon", entry=ana, answers=both["answers"] | {"paid": "card"}))
    assert said == "Ana added on, $10 by card; Ana paid $20, card"
    assert (player(served, "Ana")["owes"], served.status["addons"]) == ("0.00", 1)
    served.do("collect Bo")
    assert "ask the director" in door.tap("take-back").json["error"]


def test_who_comes_back_at_another_table_has_not_been_moved(serve):
    served = serve(TWELVE, "start", seats=6, **PRICES)
    one, two = (
        [served.night.state.name_of(e) for e in t.players.values()] for t in served.night.state.open_tables
    )
    served.do(f"out {one[0]}", f"out {two[0]}", f"out {two[1]}", f"rebuy {one[0]}")
    director = served.phone()
    assert not any(each["moved"] for each in director.page()["players"])
    for phone, name in ((director, two[0]), (served.door(), one[1])):
        fields = phone.look("form", do="rebuy", entry=served.entry(name)).json["fields"]
        assert [each["key"] for each in fields] == ["paid"]
