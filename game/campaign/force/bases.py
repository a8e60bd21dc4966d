"""What the bases, the staff and the discoveries do for the Force, and what follows when a base falls."""

from game.base.hexes import Hex
from game.campaign.force.calendar import TURNS_A_DAY
from game.campaign.force.dice import dice_for
from game.files.war_figures import war_figures
from game.model.force import Base, Force, Member
from game.model.war_figures import Effect

_KINDS_THAT_SUPPLY = ("primary", "tertiary", "command")


def benefit(force: Force, effect: Effect) -> int:
    """How much of an effect the filled posts, the standing bases and the discoveries give together."""
    figures = war_figures()
    sources = [figures.posts[post] for post in force.staff]
    sources += [figures.bases[base.kind] for base in force.bases if not base.fallen]
    sources += [figures.discoveries[discovery] for discovery in force.discoveries]
    return sum(source.effects.get(effect, 0) for source in sources)


def empty_posts(force: Force) -> list[str]:
    """The ids of the support posts that nobody fills."""
    return [post for post in war_figures().posts if post not in force.staff]


def supply_bases(force: Force) -> list[Base]:
    """The standing bases at which a squad can sleep and get fresh batteries."""
    return [base for base in force.bases if base.kind in _KINDS_THAT_SUPPLY and not base.fallen]


def is_supplied_at(force: Force, at: Hex | None) -> bool:
    """True if there is such a base in a hex."""
    return any(base.at == at for base in supply_bases(force))


def is_at_primary(force: Force, member: Member) -> bool:
    """True if a commando is at the Primary, by itself or with the squad."""
    primary = force.primary
    if primary is None or member.status != "serving":
        return False
    if member.id in force.squad:
        return force.squad_at == primary.at
    return member.back_at <= force.time


def can_educate(force: Force) -> bool:
    """True if there is a fully working Primary."""
    return force.primary is not None and force.primary.working_from <= force.time


def lose_base(force: Force, base: Base) -> None:
    """Marks a base as fallen. If it was the Primary, the first Secondary that stands takes over, with less."""
    base.fallen = True
    force.note("base", f"{base.name}, a {war_figures().bases[base.kind].name} base, fell.", at=base.at)
    heir = next((each for each in force.bases if each.kind == "secondary" and not each.fallen), None)
    if base.kind != "primary" or heir is None:
        return
    figures = war_figures().force
    heir.kind = "primary"
    heir.working_from = force.time + figures.takeover_days * TURNS_A_DAY
    force.parts //= 2
    dice = dice_for(force, f"{base.id} falls")
    lost = dice.sample(force.staff, min(len(force.staff), figures.posts_lost_with_primary))
    force.staff = [post for post in force.staff if post not in lost]
    losses = ["half the spare parts", *(f"the {war_figures().posts[post].name}" for post in lost)]
    force.note("base", f"{heir.name} took over as Primary. Lost in the move: {', '.join(losses)}.", at=heir.at)
