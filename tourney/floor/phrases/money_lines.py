"""The history's words for purchases, refunds, payments, prizes and deals."""

from tourney.text import Message, PluralMessage

MONEY_LINES: dict[str, Message | PluralMessage] = {
    "sold.entry": Message("{names} registered"),
    "sold.entry.nameless": PluralMessage("{count} player registered", "{count} players registered"),
    "sold.reentry": Message("{names} re-entered"),
    "sold.reentry.nameless": PluralMessage("{count} player re-entered", "{count} players re-entered"),
    "sold.rebuy": Message("{names} rebought"),
    "sold.rebuy.nameless": PluralMessage("{count} player rebought", "{count} players rebought"),
    "sold.addon": Message("{names} added on"),
    "sold.addon.nameless": PluralMessage("{count} player added on", "{count} players added on"),
    "sold.bonus": Message("{names} got {chips} bonus chips"),
    "sold.bonus.nameless": PluralMessage(
        "{count} player got {chips} bonus chips", "{count} players got {chips} bonus chips"
    ),
    "sold.addons": PluralMessage("{count} add-on", "{count} add-ons"),
    # Translators: {sale} is a sentence such as "Ana rebought".
    "sale.paid": Message("{sale}, {amount}"),
    "sale.cash": Message("{sale}, {amount} cash"),
    "sale.owed": Message("{sale}, {amount} owed"),
    "bounty.paid": Message("bounty {amount}"),
    "bounty.stays": Message("the bounty stays on {whose} head"),
    # Translators: one of {whose} in "the bounty stays on {whose} head".
    "bounty.stays.whose": Message("{name}'s"),
    "repriced": PluralMessage("{count} purchase repriced", "{count} purchases repriced"),
    "withdrew": Message("{names} withdrew"),
    "taken_back.entry": Message("{name}'s entry taken back"),
    "taken_back.reentry": Message("{name}'s re-entry taken back"),
    "taken_back.rebuy": Message("{name}'s rebuy taken back"),
    "taken_back.addon": Message("{name}'s add-on taken back"),
    "taken_back.bonus": Message("{name}'s bonus taken back"),
    # Translators: {action} is a sentence such as "Ana withdrew".
    "refund": Message("{action}, refund {amount}"),
    "void.bust": Message("the bust before it no longer counts"),
    "void.knockout": Message("the knockout by {names} no longer counts"),
    # Translators: {void} is a sentence such as "the bust before it no longer counts".
    "void.still_in": Message("{void}, and {name} is still in"),
    "method.cash": Message("cash", "way to pay, in the history"),
    "amount_by.cash": Message("{amount} by cash"),
    "method.card": Message("card", "way to pay, in the history"),
    "amount_by.card": Message("{amount} by card"),
    "method.transfer": Message("transfer", "way to pay, in the history"),
    "amount_by.transfer": Message("{amount} by transfer"),
    "method.ticket": Message("ticket", "way to pay, in the history"),
    "amount_by.ticket": Message("{amount} by ticket"),
    "paid.in": Message("{names} paid {amount}, {method}"),
    "paid.out": Message("{names} got {amount}, {method}"),
    # Translators: "Ana got $20 by cash and $30 by transfer", or "Ana got Trophy".
    "paid.out.list": Message("{names} got {prizes}"),
    "paid.gave_back": Message("{names} gave back {amount}, {method}"),
    "paid.never_out": Message("{names} did not get {amount} after all"),
    "paid.taken_off": Message("{amount} taken off what {names} paid"),
    # Translators: "Ana paid $20 by card, not cash".
    "paid.other_way": Message("{names} paid {amount}, not {method}"),
    "paid.settled_up": PluralMessage(
        "Settled up with {count} player, {method}", "Settled up with {count} players, {method}"
    ),
    "due.more": Message("{name} gets {amount} more"),
    "due.back": Message("{name} gives back {amount}"),
    "prizes": Message("Prizes: {amounts}"),
    "prizes.with_item": Message("{amount} + {item}"),
    "prizes.locked": Message("Prizes locked"),
    "prizes.unlocked": Message("Prizes unlocked"),
    "share": Message("{name} {amount}"),
    "deal": Message("Deal: {shares}"),
    "deal.playing_on": Message("Deal: {shares}; playing on for {amount}"),
    "deal.on_count": Message("Ended on chip count; {names} first"),
    "deal.by_amounts": Message("Deal: {shares}; {names} first"),
    "deal.places_changed": Message("The deal's places changed; {names} first"),
    "deal.off": Message("Deal called off"),
    "import.winnings_paid": Message("Winnings paid"),
}
