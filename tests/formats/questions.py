"""What `pin.py` asks a release. The tests take the questions from the pinned files, never from here."""

TRAVELLING = ("Progressive", "Undone", "Swapped", "Dealt")
SERVED = ("Room", "Progressive")
ENDINGS = ("json", "csv", "xlsx")

# Each of these leaves the club as it was.
READING = [
    "status --json",
    "-t Freezeout status --json",
    *(f"export {kind} -t Freezeout -o out.{end}" for kind in ("results", "players") for end in ENDINGS),
    *(f"export {kind} -o out.{end}" for kind in ("structure", "standings", "roster") for end in ENDINGS),
    "export players -o out.json",
    "export history -o out.json",
    "export history -o out.csv",
    "export standings --season all -o out.json",
    "export tournament -o out.tournament",
    "league --json",
    "league --json --season Winter --best 2",
    "league --json --season all --formula 'n * 2 - r'",
    *(
        f"league --json --formula {name}"
        for name in ["dr-neau", "linear", "logarithmic", "square-root", "table"]
    ),
    "payouts --entries 27 --pool 1350 --round-to 5 --json",
    "payouts --entries 9 --pool 100.50 --payouts 50,30,20 --currency EUR --json",
    "payouts --entries 60 --pool 600000 --payouts generator --currency JPY --json",
    "deal --stacks 50000,30000,20000 --prizes 500,300,200 --json",
    "deal --stacks 7,2,1 --prizes 100,50 --round-to 5 --currency EUR --json",
    "hand replay hands.phhs --json",
    "hand replay illegal.phh hands.phhs --json",
    *(
        f"print {sheet} -o out.pdf"
        for sheet in [
            "structure",
            "clock",
            "sign-in",
            "rules",
            "rankings",
            "seating",
            "seat-cards",
            "chip-counts",
            "log",
        ]
    ),
    *(
        f"print {sheet} -t Progressive -o out.pdf"
        for sheet in ("payouts", "receipts Ana", "deal", "accounts", "results", "standings Winter")
    ),
    "print move-slips -t Paused -o out.pdf",
    "status -t Nowhere",
    "do 'out Nobody'",
    "do 'out Ana' -t Settled",
    "do 'rebuy Ana' -t Undone",
    "export results -o out.doc",
    "payouts --entries 0 --pool 10",
    "import roster missing.csv",
    "restore missing.tourney",
    "do",
    "payouts",
    "new Late --set buy_in",
    "no-such-command",
]

# Estimates may improve, so only their keys and types are promised.
ESTIMATES = [
    "design --players 12 --hours 3:30 --stack 10000 --chips 25,100,500 --rebuys 2 --ante big_blind --json",
    "forecast --structure levels.csv --players 9 --chips 90000 --json",
    "rehearse -t Settled --players 2 --seed 1 --json",
]

# One after the other, on one club.
CHANGING = [
    "new Scripted --preset short.toml --structure levels.csv --set buy_in=25 --set rebuy.max=1",
    "import players names.csv",
    "import structure levels.csv",
    "import roster missing.csv names.csv",
    "do -f commands.txt",
    "do 'rebuy Ana'",
    "do --override agreed 'rebuy Ana'",
    "do 'out Chen by Ana' 'out Nobody' 'out Bo'",
    "do 'out Bo by Ana'",
    "export results -o out.json",
    "import tdt moved.tdt",
    "export roster -o out.json",
    "backup",
    *(
        f"new Again --preset {name}"
        for name in ["freezeout", "home-rebuy", "turbo", "deep-stack", "re-entry", "bounty"]
    ),
    "new Again --preset last",
    "restore",
    "export results -t Scripted -o out.json",
]

# Each must be accepted by that night, as it was pinned. ";" joins those that need one another.
ORDERS = {
    "Room": """register Lu, "Li, Chen" owes | withdraw Ivy | rebuy Ana by Bo paid | add-on Ana, Bo owes
        addon Di paid by card | reenter Jo | re-enter Jo | bonus Ana, Bo 500 | bust Ana
        out Ana 3000, Bo 2000 by Cy | reinstate Jo | swap Jo with Ed | out Ed before Jo | credit Jo to Bo
        credit Jo to nobody | forfeit Ed 4000 | disqualify Ed 4000 for cheating | absent Bo; present Bo
        guest Bo; guest Bo off | penalty Bo 2 rounds for swearing | penalize Bo warning | penalty Ed over
        time Bo; time off | pause; resume | level 3; level next; level back | clock 12:30; clock -1:00
        end day | announce Pizza; announce off | set buy_in=25; reprice | rename Hall | unpin Ana; balance
        table add 8; move Bo to 3-1; seat 3-2 off; seat 3-2 on; pin Bo; unpin Bo; table 3 seats 7
        table 1 name Den; table 1 last; table 1 first; table order 2, 1 | switch Bo with Di | dismiss
        hand-for-hand; hand; hand-for-hand off | chips Ana 45000, Bo 12k | colour up 100 +200 | color up 100
        collect Bo amount 10 by card | unpaid Ana | pay Ana by transfer | refund Bo rebuy | refund Cy addon
        refund Ana bonus | payouts 50,30,20; payouts House; payouts lock; payouts unlock
        bonus Di 5; undo; redo""",
    "Planned": """register another Bo | countdown 10:00; countdown off | draw | start; play 1 real; play 1 off
        start; play 1 dealt | pin Bo to 1-1; start; button 1-1; hand 1; button 1 off
        start; out Di; out Cy; out "Di (2)"; chips Ana 30000, Bo 20000; deal icm keep 10; deal off; finish""",
    "Freezeout": "settle",
}

_OFFER = {"price": 15, "fee": 1, "bounty": 5, "chips": 8000, "max": 2, "until_level": 3, "max_stack": 5000}
SETTINGS = {
    "currency": "EUR",
    "payouts": "60, 40",
    "buy_in": 25,
    "fee": 2,
    "bounty": 10,
    "deduction.Food": 3,
    "bounty_kind": "mystery",
    "forfeit_bounty": "returned",
    "envelopes": "20, 10 x2",
    "guarantee": 200,
    "added": 50,
    "round_to": 5,
    "stack": 15000,
    "early_chips": 500,
    "chips": "25,100,500",
    "expected_players": 12,
    "late_until_level": 2,
    "seats": 8,
    "max_tables": 3,
    "final_table": 9,
    "auto_balance": "yes",
    "counts_only": "no",
    "rule_book": "home",
    "ante_first": "yes",
    "limit_cap": 5,
    "draw_rules": "pagat",
    "draw_four_with_ace": "yes",
    "season": "Spring",
    "friendly": "yes",
    **dict.fromkeys(("rebuy", "addon", "reentry"), "yes"),
    **{f"{offer}.{key}": value for offer in ("rebuy", "addon", "reentry") for key, value in _OFFER.items()},
    "rebuy.deduction.Food": 1,
}
