"""Saves made up for tests, in the shape that The Tournament Director writes."""

import json
from uuid import NAMESPACE_URL, uuid5

START = 1_700_000_000_000


class New(dict):
    def __init__(self, kind, /, **fields):
        super().__init__(fields)
        self.kind = kind


class Map(dict):
    pass


def script(value, maps="from"):
    if isinstance(value, Map):
        if maps == "from":
            return f"Map.from({script([list(pair) for pair in value.items()], maps)})"
        return f"new {maps}({{{', '.join(f'{json.dumps(k)}: {script(v, maps)}' for k, v in value.items())}}})"
    if isinstance(value, dict):
        record = f"{{{', '.join(f'{key}: {script(item, maps)}' for key, item in value.items())}}}"
        return f"new {value.kind}({record})" if isinstance(value, New) else record
    if isinstance(value, list):
        return f"[{', '.join(script(item, maps) for item in value)}]"
    return json.dumps(value, ensure_ascii=False)


def uuid(name):
    return str(uuid5(NAMESPACE_URL, name))


def minute(number):
    return START + round(number * 60_000)


def buy(at=-5, out=None, by=(), amount=20, rake=0, bounty=0, chips=10_000):
    sale = New("GameBuyin", Time=minute(at), Amount=amount, PersonalBounty=bounty, Chips=chips)
    sale["Rake"] = [rake]
    if out is not None:
        sale["BustOut"] = New(
            "GameBustOut", Time=minute(out), Round=1, HitmanUUID=[uuid(each) for each in by]
        )
    return sale


def player(name, *buyins, key=None, addons=(), named_at=START - 10**9, **more):
    names = New("PlayerName", Nickname=name, Firstname="", Lastname="", LastModified=named_at)
    fields = {"UUID": uuid(key or name), "Name": names, "Buyins": list(buyins), "AddOns": list(addons)}
    return New("GamePlayer", **fields | more)


def prize(rank, amount, *to, **more):
    fields = {"Type": 0, "Recipient": rank, "CalculatedAmount": amount}
    return New("GamePrize", **fields | more, AwardedToPlayers=[uuid(each) for each in to])


def chop(**portions):
    return New(
        "GameChop", Portions=Map({uuid(name): New("Portion", **own) for name, own in portions.items()})
    )


def save(players, prizes=(), chops=(), *, title="Friday", maps="from", money=None, config=None, **more):
    levels = [
        New("GameRound", Minutes=20, SmallBlind=25, BigBlind=50, Ante=0),
        New("GameBreak", Minutes=5, ChipUp=True),
        New("GameRound", Minutes=20, SmallBlind=50, BigBlind=100, Ante=100),
    ]
    everyone = Map({each["UUID"]: each for each in players})
    fields = {
        "UUID": uuid(title),
        "Title": title,
        "Financials": New("FinancialConfig", **money or {}),
        "Players": New("GamePlayers", Players=everyone, Chops={"Chops": list(chops)}, Config=config or {}),
        "Levels": New("GameLevels", Levels=levels),
        "Prizes": New("GamePrizes", Prizes=list(prizes)),
        "StartTime": START,
        "CurrentLevel": 2,
        "AccumulatedSeconds": 90,
    }
    return script({"V": "3.7.2", "T": New("Tournament", **fields | more), "L": New("Layout", Rows=[])}, maps)


def three(**more):
    """Ana beats Bo, who beat Chen."""
    field = [
        player("Ana", buy()),
        player("Bo", buy(out=40, by=["Ana"])),
        player("Chen", buy(out=10, by=["Bo"])),
    ]
    return save(field, [prize(1, 40, "Ana"), prize(2, 20, "Bo")], **more)
