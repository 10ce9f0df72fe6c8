"""The director's phone and the door's, through the requests that their pages make."""

from contextlib import suppress

import pytest

from tests.night import Night
from tests.web.serving import Phone
from tourney.cli.main import main
from tourney.club.actions.catalogue import on_phone
from tourney.club.erasing import erase
from tourney.exchange.tournament_file import import_tournament, write_tournament
from tourney.web import addresses
from tourney.web.guards import Limits
from tourney.web.keys import Keys

SIX = ("register Ana, Bo, Chen, Dee, Eli, Fay", "start")
TWELVE = f"register {', '.join(f'Player {letter}' for letter in 'ABCDEFGHIJKL')}"
DOOR_MAY = {"register", "rsvp", "rebuy", "addon", "reenter", "dues", "old-debt", "collect", "collect-part"}
DOOR_MAY |= {f"collect-{way}" for way in ("cash", "card", "transfer", "ticket")}
DOOR_MAY |= {"paid-by", "unpaid"}


def done(answer):
    assert answer.status == 200, answer.text
    return answer.json["said"]


def labels(sheet):
    return [button["label"] for group in sheet["groups"] for button in group["buttons"]]


def player(served, name):
    return next(each for each in served.status["players"] if each["name"] == name)


def test_each_role_against_every_action(serve):
    served = serve(*SIX, limits=Limits(burst=10_000), rebuy__price=10)
    director, door, seat = served.phone(), served.door(), served.phone("Ana")
    guest = Phone(served, "checkin", served.on_club(served.site.keys.for_checking_in))
    seen = director.page()["seen"]
    assert set(on_phone("door")) == DOOR_MAY
    for do in [*on_phone("director"), "notice", "command"]:
        # From a page that never was, so that what is allowed still changes nothing.
        assert director.post(seen="", do=do).status == 409, do
        assert door.post(seen="", do=do).status == (409 if do in DOOR_MAY else 403), do
        for stranger in (seat, guest):
            assert stranger.at("director").post(seen=seen, do=do).status == 401, do
    for stranger, role in ((door, "director"), (seat, "door"), (guest, "door"), (director, "door")):
        assert stranger.at(role).post(seen=seen, do="rebuy").status == 401
        assert stranger.at(role).look("menu").status == stranger.at(role).stream().status == 401
    bo, chen = served.entry("Bo"), served.entry("Chen")
    for more in ({"by": [chen]}, {"answers": {"by": [chen]}}, {"reason": "Why not"}):
        assert door.order("rebuy", entry=bo, **more).status == 403
    assert door.look("history").status == door.look("preview", do="pay", entry=bo).status == 403
    assert director.page()["seen"] == seen


def test_every_form_opens_and_every_menu_offers_only_what_can_be_done(serve):
    served = serve(*SIX, "out Fay", limits=Limits(burst=10_000), rebuy__price=10)
    phone, ana = served.phone(), served.entry("Ana")
    for do in on_phone("director"):
        for at in ("form", "preview"):
            assert phone.look(at, do=do, entry=ana).status == 200, do
    night, hers = labels(phone.look("menu").json), labels(phone.look("menu", entry=ana).json)
    assert {"Next level", "Go to a level", "Announce", "Make a deal", "Count chips"} <= set(night)
    assert {"Move", "Count chips", "Went home"} <= set(hers)
    assert not {"Close table", "End hand-for-hand", "Unpin", "Pay out", "Paid in cash"} & {*night, *hers}
    assert "Reinstate: was never out" in labels(phone.look("menu", entry=served.entry("Fay")).json)


def test_the_door_registers_sells_and_collects_and_the_history_says_so(serve):
    served = serve("rsvp Mats Viklund, Erik Ek, Erik Holm", rebuy__price=10, guest__buy_in=25, rebuy__max=1)
    door = served.door("Maria")

    def offer(name, **answers):
        return door.look("names", answers={"name": name, **answers}).json

    assert labels(offer("")) == ["Mats Viklund", "Erik Ek", "Erik Holm"]
    assert labels(offer("Mats Wiklund")) == ["Mats Viklund", "New player: Mats Wiklund"]
    assert "confirm" not in offer("Mats Wiklund") and "confirm" not in offer("erik")
    done(door.tap("register", answers={**offer("mat")["confirm"]["answers"], "paid": "owes"}))
    ulf = offer("Ulf", rate="guest")["confirm"]
    assert ulf["note"] == "$25"
    done(door.tap("register", answers={**ulf["answers"], "rate": "guest", "paid": "card"}))
    done(door.tap("register", answers={"name": "Bo", "rate": "free"}))
    assert [(each["spent"], each["owes"]) for each in served.status["players"]] == [
        ("20.00", "20.00"),
        ("25.00", "0.00"),
        ("0.00", "0.00"),
    ]
    done(door.tap("collect", entry=served.entry("Mats Viklund"), answers={"paid": "transfer"}))
    assert served.night.state.payments[-1].method == "transfer"
    assert served.night.tournament.history(1)[0].text.endswith("(door: Maria)")
    served.do("start", "rebuy Bo")
    refused = door.tap("rebuy", entry=served.entry("Bo")).json
    assert "Only the director can allow it" in refused["error"] and not refused["overridable"]


def test_who_did_what_travels_with_the_night_and_goes_when_they_are_erased(serve, tmp_path):
    served = serve("register Maria, Bo")
    done(served.door("Maria").tap("register", answers={"name": "Chen"}))
    phone, path = served.phone(), tmp_path / "night.tournament"
    done(phone.tap("undo"))
    done(phone.tap("redo"))
    served.on_club(lambda: write_tournament(served.night.tournament, path))
    with Night(tmp_path / "other.tourney").club as other:
        import_tournament(other, path)
        assert other.tournament().undoable().endswith("(door: Maria)")
    served.on_club(lambda: erase(served.night.club, 1))
    assert served.night.tournament.undoable().endswith("(door: Former player 1)")


def test_serve_prints_the_door_s_codes_and_revokes_them(night, monkeypatch, capsys):
    def stop(*_args):
        raise KeyboardInterrupt

    def serve_with(*flags):
        arguments = [
            "tourney",
            "--club",
            str(night.path),
            "serve",
            "--host",
            "127.0.0.1",
            "--port",
            "0",
            *flags,
        ]
        monkeypatch.setattr("sys.argv", arguments)
        with suppress(SystemExit):
            main()
        return sorted((key.role, key.name) for key in Keys(night.club).all().values())

    night.begin("register Ana")
    monkeypatch.setattr("tourney.cli.serve._serve_once", stop)
    monkeypatch.setattr("signal.signal", lambda *_args: None)
    kept = [("checkin", ""), ("director", "")]
    assert serve_with("--door", "Maria", "--door", "--check-in") == [*kept, ("door", ""), ("door", "Maria")]
    assert capsys.readouterr().out.count("/door#") == 2
    assert serve_with("--revoke-door") == kept


def test_a_player_checks_in_and_the_desk_confirms(serve):
    served = serve("rsvp Mats Viklund")
    guest = Phone(served, "checkin", served.on_club(served.site.keys.for_checking_in))
    assert "Viklund" not in guest.check_in("Mats Wiklund").json["error"]
    for name in ("mats viklund", "Nora"):
        done(Phone(served, "checkin", guest.code).check_in(name))
    assert served.status["entries"] == 0
    door = served.door()
    assert door.page()["notices"][0]["headline"] == "Mats Viklund is at the door."
    for button in door.look("names").json["groups"][0]["buttons"]:
        done(door.tap("register", answers=button["answers"]))
    assert [each["name"] for each in served.status["players"]] == ["Mats Viklund", "Nora"]
    served.on_club(served.site.keys.for_checking_in)
    assert guest.check_in("Ulf").status == 401


def test_two_desks_refuse_each_other_only_over_one_player(serve):
    served = serve(*SIX, rebuy__price=10)
    director, door = served.phone(), served.door()
    ana, bo, seen = served.entry("Ana"), served.entry("Bo"), director.page()["seen"]
    done(door.post(seen=seen, do="rebuy", entry=ana))
    done(director.post(seen=seen, do="out", entry=bo))
    done(door.post(seen=seen, do="register", answers={"name": "Gus"}))
    done(director.post(seen=seen, do="register", answers={"name": "Hal"}))
    done(director.post(seen=seen, do="next-level"))
    for do in ("rebuy", "out", "next-level", "undo"):
        assert "look again" in director.post(seen=seen, do=do, entry=ana).json["error"]


@pytest.mark.parametrize("asked", [True, False])
def test_hand_for_hand_the_shorter_stack_finishes_lower(serve, asked):
    served = serve(*SIX, "out Fay", "hand-for-hand", seats=3)
    phone = served.phone()
    short, tall, _other = max((list(t.players.values()) for t in served.night.state.open_tables), key=len)
    done(phone.tap("out", entry=short))
    if asked:
        assert phone.tap("out", entry=tall).json["question"]["title"] == "Who had more chips?"
        done(phone.tap("out", [tall], entry=tall))
    else:
        done(phone.order("out", entry=tall))
    name_of = served.night.state.name_of
    assert [player(served, name_of(each))["place"] for each in (short, tall)] == [5, 4]
    done(phone.tap("end-hand-for-hand"))


def test_the_director_chooses_who_is_balanced(serve):
    served = serve(TWELVE, "start", seats=6)
    one, two = ([entry for _seat, entry in sorted(t.players.items())] for t in served.night.state.open_tables)
    served.do(*(f"out {served.night.state.name_of(each)}" for each in two[:2]))
    phone = served.phone()
    assert [entry for entry, _name in phone.tap("notice", notice="balance").json["question"]["names"]] == one
    assert "does not fit" in phone.tap("notice", [two[3]], notice="balance").json["error"]
    seat = phone.tap("notice", [one[2]], notice="balance").json["question"]["options"][1][0]
    done(phone.tap("notice", [one[2]], seat, notice="balance"))
    assert served.night.state.seats[one[2]] == (2, int(seat))
    assert [each["entry"] for each in phone.page()["players"] if each["moved"]] == [one[2]]


def test_the_phone_asks_what_the_window_asks(serve):
    served = serve(*SIX, seats=6, rebuy__price=10)
    phone, ana = served.phone(), served.entry("Ana")
    assert "straight away" in phone.tap("rebuy", entry=ana).json["question"]["title"]
    done(phone.tap("rebuy", "cash", entry=ana))
    done(phone.tap("rebuy", entry=ana))
    assert player(served, "Ana")["owes"] == "0.00"
    refund = {"entry": ana, "answers": {"choice": "rebuy"}}
    assert phone.tap("refund", **refund).json["question"]["text"] == "Give Ana $10 in cash."
    done(phone.tap("refund", "later", **refund))
    assert player(served, "Ana")["owes"] == "-10.00"
    assert "Add a chair" in phone.tap("register", answers={"name": "Gus"}).json["question"]["title"]
    done(phone.tap("register", "chair", answers={"name": "Gus"}))
    assert len(served.night.state.open_tables) == 1


def test_a_typed_rebuy_is_asked_about_like_a_tapped_one(serve):
    served = serve(*SIX, rebuy__price=10)
    phone, line = served.phone(), {"text": "rebuy Ana"}
    assert "straight away" in phone.tap("command", answers=line).json["question"]["title"]
    done(phone.tap("command", "cash", answers=line))
    done(phone.tap("command", answers=line))
    assert (served.status["rebuys"], player(served, "Ana")["owes"]) == (2, "0.00")


def test_undo_asks_before_it_takes_back_the_field(serve):
    served = serve(TWELVE, "start")
    phone = served.phone()
    assert phone.tap("undo").json["question"]["title"] == "Undo this for 12 players?"
    assert served.status["entries"] == 12
    done(phone.tap("undo", "undo"))
    assert [each["button"] for each in phone.page()["notices"]] == ["Redo"]
    done(phone.tap("redo"))
    assert served.status["entries"] == 12


def test_a_deal_is_seen_before_it_is_made_and_then_paid_out(serve):
    served = serve(*SIX, "payouts 60,40", "out Fay", "out Eli", "out Dee", "out Chen", rebuy__price=10)
    phone, ana, bo = served.phone(), served.entry("Ana"), served.entry("Bo")
    answers = {"choice": "icm", f"chips.{ana}": "45k", f"chips.{bo}": "15,000"}
    preview = phone.look("preview", do="deal-by-chips", answers=answers).json["detail"]
    assert "$66" in preview and "$54" in preview
    done(phone.tap("deal-by-chips", answers=answers))
    page = phone.page()
    assert [each["gets"] for each in page["players"][:2]] == ["$66", "$54"]
    assert page["cards"]["playing"]["buttons"] == []
    done(phone.tap("pay", entry=ana, answers={"method": "transfer"}))
    assert labels(phone.look("accounts").json) == ["Bo"]


def test_a_cookie_keeps_the_pairing_but_never_counts_alone(serve):
    served = serve(*SIX)
    phone, host = served.phone(), f"{addresses.local_name()}:{served.port}"
    stream = served.stream("/api/director", Authorization=phone.key, Host=host)
    assert {"HttpOnly", "SameSite=strict", "Path=/api/director", "Max-Age=34560000"} <= set(stream.cookie)
    cookie, seen = {"Cookie": stream.cookie[0]}, stream.until(bool)["seen"]
    served.night.wait(minutes=31 * 24 * 60)
    assert served.stream("/api/director", **cookie).status == 401
    phone.key = "Bearer remembered"
    assert phone.post(seen=seen, do="pause").status == 401
    assert phone.post({**cookie, "Origin": "http://elsewhere.example"}, seen=seen, do="pause").status == 403
    done(phone.post({**cookie, "Host": host, "Origin": f"http://{host}"}, seen=seen, do="pause"))
    served.on_club(lambda: served.site.keys.revoke(*served.site.keys.all()))
    assert phone.post(cookie, seen=seen, do="resume").status == 401
    assert addresses.named_url("0.0.0.0", served.port) == f"http://{host}/"


def test_a_guest_owes_the_difference_and_keeps_her_name_after_withdrawing(serve):
    served = serve("register Ulla, Bo", buy_in=120, guest__buy_in=150)
    phone = served.phone()
    said = done(phone.tap("guest", entry=served.entry("Ulla")))
    assert said == "Ulla marked as a guest; guest price for Ulla; Ulla owes $30"
    assert "member's price for Ulla" in done(phone.tap("guest", entry=served.entry("Ulla")))
    assert player(served, "Ulla")["owes"] == "0.00"
    served.do("withdraw Ulla")
    done(phone.tap("register", answers={"name": "Ulla", "person": "new"}))
    done(phone.tap("register", answers={"name": "Bo", "person": "new"}))
    assert [each["name"] for each in served.status["players"]] == ["Bo", "Ulla", "Bo (2)"]


def test_a_form_s_refusal_names_its_field_and_an_optional_one_may_be_empty(serve):
    phone = serve(*SIX).phone()
    assert done(phone.tap("count", answers={"amount": "120"})) == "Box counted: $120, which is right"
    assert phone.tap("count").json["error"] == 'Fill in "In the box".'
    wrong = phone.tap("count", answers={"amount": "1", "float": "x"}).json["error"]
    assert wrong.startswith("In the box before the night: ")
    assert phone.look("preview", do="go-to-level").json["detail"] == 'Tap one under "Level".'


def test_who_is_expected_and_whose_an_entry_is_are_picked_from_names(serve):
    served = serve("register Nils", "rsvp Ulf")
    phone, nils = served.phone(), served.entry("Nils")
    new = phone.look("names", do="rsvp", answers={"name": "Pia"}).json["confirm"]
    assert done(phone.tap("rsvp", answers={"name": "Pia", **new["answers"]})) == "Expected: Pia"
    offered = phone.look("names", do="replace", entry=nils).json
    assert labels(offered) == ["Ulf", "Pia"]
    ulf = offered["groups"][0]["buttons"][0]["answers"]
    assert done(phone.tap("replace", entry=nils, answers=ulf)) == "Nils's entry is now Ulf's"
    assert served.door().look("names", do="replace", entry=nils).status == 403
