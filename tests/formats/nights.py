"""The made-up nights of the pinned club: settings, and commands. "! REASON" overrides; "@" is the maker's.

Some logs hold what a later version refuses or does otherwise. Those must still replay as they did.
"""

FIVE = "register Ana, Bo, Cy, Di, Ed; start;"
REBUYS = {"rebuy.price": 20, "addon.price": 10, "reentry.max": 2}
BOUNTY = {**REBUYS, "bounty": 10}

FINISHED = {
    "Freezeout": (
        {"fee": 2, "deduction.Final": 3, "guarantee": 150, "payouts": "House", "season": "Winter"},
        """register Ana, Bo, Cy, Flo, Gus; register "Zoë 李" owes; register Hal; withdraw Hal
        @paid_by_card_after_all; @trophy; start; announce Gus brought cake; out Gus by Ana
        out Flo 3000, Zo 2000 by Bo; undo; redo; out Cy by Ana, Bo; out Bo by Ana; pay Ana by transfer""",
    ),
    "Progressive": (
        {**BOUNTY, "bounty_kind": "progressive", "rebuy.max": 1, "rebuy.bounty": 5, "added": 25},
        f"""{FIVE} out Ed by Di; rebuy Ed; rebuy Ed ! the table agreed; collect Ed amount 15 by card
        addon Ana, Bo; unpaid Bo; out Di by Cy; reenter Di paid by ticket; credit Di to Bo; out Ed by Ana, Bo
        out Di by Ana; chips Ana 50000, Bo 30000, Cy 20000; deal icm keep 20; out Cy by Bo; out Bo by Ana
        settle""",
    ),
    "Mystery": (
        {"bounty": 10, "bounty_kind": "mystery", "envelopes": "25, 10, 5 x3", "payouts": "60,40"},
        f"""{FIVE} out Ed by Ana; out Di by Bo; chips Ana 25000, Bo 15000, Cy 10000; deal even; undo
        deal chips""",
    ),
    "Discipline": (
        {"bounty": 5, "forfeit_bounty": "returned", "friendly": "yes"},
        f"""{FIVE} penalty Ana 2 rounds for swearing; penalty Bo warning; penalty Ana over; forfeit Ed 10000
        disqualify Di 10000 for collusion; chips Ana 15000, Bo 9000, Cy 6000; payouts lock; finish""",
    ),
    "Counts": (
        {**REBUYS, "counts_only": "yes"},
        "register 6; start; rebuy; addon 3; out 2; undo; out 3; out 2",
    ),
    "Inserted bust": (
        {"payouts": "50,30,20"},
        f"""{FIVE} out Ana; hand-for-hand; out Ed after Ana; out Di; hand; hand-for-hand off; out Cy""",
    ),
    "Merged": (
        {},
        "register Kate, Katie, Bobby, Ana; start; guest Ana; out Katie by Ana; out Ana; out Bobby by Kate",
    ),
    "Settled": ({}, "register Ana, Bo, Cy; start; out Cy; out Bo; settle"),
}

UNFINISHED = {
    "Undone": (
        {},
        f"""{FIVE} out Ana; announce Pizza; undo; out Bo; time Cy; undo; out Di; pause; undo; redo; resume
        out Ed; announce Last orders; undo; redo; level next; undo""",
    ),
    "Refunded": (
        {**BOUNTY, "rebuy.bounty": 10},
        f"{FIVE} out Ana by Bo; rebuy Ana; refund Ana rebuy; out Ana by Bo; rebuy Cy by Di; addon Di",
    ),
    "Swapped": (
        BOUNTY,
        f"""{FIVE} out Ana by Bo; out Bo by Cy; reenter Bo; swap Ana with Bo; out Di by Cy; swap Di with Ed
        reinstate Ed; out Ed before Bo""",
    ),
    "Changed terms": (
        {"bounty": 10},
        f"""{FIVE} out Ana by Bo; pay Bo; set bounty_kind=mystery ! agreed; set early_chips=500
        set buy_in=25; reprice""",
    ),
    "Planned": (
        REBUYS,
        "register Ana, Bo, Cy, Di; register another Di owes; absent Cy; countdown 45:00",
    ),
    "Paused": (
        {"auto_balance": "yes", "seats": 3, "max_tables": 2},
        "register Ana, Bo, Cy, Di, Ed, Hal, Ivy; start; out Ana; out Bo; end day",
    ),
    "Real cards": ({}, f"{FIVE} play 1 real; @real_all_in; @half_a_hand"),
    "Dealt": ({}, f"{FIVE} play 1 dealt; @checked_down; @called_off; @checked_down; @reopened; @half_a_hand"),
    "Evening": (
        {**BOUNTY, "seats": 6, "chips": "25,100,500,1000", "early_chips": 500},
        """register Ana, Bo, Cy, Di, Ed, Hal, Ivy, Jo; table add; pin Ana to 2-1; draw; start; rename Room
        table 1 name Kitchen; table order 2, 1; button 2-1; switch Bo with Cy; table add; move Di to 3-4
        hand 2; balance; seat 2-6 off; dismiss; bonus Ana, Bo 500; rebuy Bo; addon Cy; out Jo by Ana
        level 2; clock +2:00
        @add_level; @set_computer_back; colour up 25 +150; time Bo; time off; penalty Ed 3 hands
        announce Break soon""",
    ),
}
