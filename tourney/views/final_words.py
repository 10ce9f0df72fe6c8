"""A season's final in words, before it is made and after."""

from tourney.club.finals import Plan
from tourney.money.amounts import format_amount
from tourney.text import _, listed, number_text, ordinal


def finalist_rows(plan: Plan) -> list[tuple[str, str, str, str]]:
    """Rank, name, points and stack."""
    table = plan.table
    return [
        (
            number_text(each.rank),
            table.names[each.player],
            table.points(each),
            number_text(plan.stacks[each.player]),
        )
        for each in plan.finalists
    ]


def made_text(name: str, plan: Plan) -> str:
    finalists = (
        _("{rank}. {name}, on {points}: {chips} chips", rank=rank, name=player, points=points, chips=chips)
        for rank, player, points, chips in finalist_rows(plan)
    )
    return "\n".join([_("Made {name}.", name=name), *finalists, *remarks(plan), *plan.notes])


def remarks(plan: Plan) -> list[str]:
    said, settings = [*_at_the_cut(plan)], plan.setup.settings
    if plan.unit:
        said.append(_("Stacks are rounded to the nearest {chips}.", chips=plan.unit))
    if settings.final and settings.final.fund:
        amount = format_amount(settings.final.fund, settings.currency)
        said.append(_("{amount} leaves the season's fund for the prize pool.", amount=amount))
    elif plan.terms.use_fund:
        said.append(_("The season's fund is empty, so it adds nothing to the prize pool."))
    if settings.friendly:
        said.append(_("The final gives no league points."))
    return said


def _at_the_cut(plan: Plan) -> list[str]:
    names, last, top = plan.table.names, plan.finalists[-1], plan.terms.top
    said: list[str] = []
    if top is None:
        return said
    if len(plan.finalists) > top:
        level = listed(names[each.player] for each in plan.finalists if each.rank == last.rank)
        said.append(
            _("{names} share {place} place, so they all play.", names=level, place=ordinal(last.rank))
        )
    if len(plan.table.lines) > len(plan.finalists):
        following = plan.table.lines[len(plan.finalists)]
        other = names[following.player]
        if following.points == last.points:
            said.append(
                _(
                    "{name} and {other} are level on points; the season's tie-break puts {name} in.",
                    name=names[last.player],
                    other=other,
                )
            )
        said.append(_("{name} is next in line.", name=other))
    return said
