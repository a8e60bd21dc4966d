"""The `psychogenics` switch: four more deeds, each paid in Psychons and lasting ten phases."""

from components.battlefield import Vision
from components.conditions import Condition
from components.identity import Escorted
from components.plan import Act, Deed, Plan
from components.vitals import Psychons
from game.model.clock import PHASES_A_TURN, tick
from game.model.events import Acted, Joined
from game.model.unit import Unit
from game.rules.deeds import POWER_SKILLS, calmed_by, deed_preview
from game.rules.skills import UNTRAINED, skill
from game.world import World
from systems.deeds import Doing
from systems.line_of_sight import learn
from systems.status import afflict, lift

LASTS = PHASES_A_TURN


def _use_power(world: World, unit: Unit, act: Act) -> None:
    scene = world.scene
    price = deed_preview(world.scene, unit, act)
    target = scene.unit(act.target)
    _pay(world, unit, price.psychons)
    works = world.check(unit.id, act.deed, price.score or 0).passed
    if works and target and act.deed is Deed.HOLD:
        works = not _resists(world, target, price.psychons)
    at = act.at if act.deed is Deed.CLAIRVOYANCE else target.place if target and act.deed is not Deed.CALM else None
    world.emit(Acted(unit.id, act.deed, act.target, at=at, amount=price.psychons, success=works))
    if not works:
        return
    if act.deed is Deed.CALM:
        for civilian in calmed_by(scene, unit, act):
            _calm(world, civilian, unit.side)
    elif act.deed is Deed.CLAIRVOYANCE and act.at is not None:
        team = scene.team_of(unit)
        radius = act.amount // 2 // scene.board.metres_per_hex
        learn(world, team, visions=(*scene.knowledge[team].visions, Vision(act.at, radius, tick(world.clock) + LASTS)))
    elif target:
        condition = Condition.HELD if act.deed is Deed.HOLD else Condition.DEFLECTING
        afflict(world, target.id, condition, LASTS, amount=act.amount)


def _resists(world: World, victim: Unit, cost: int) -> bool:
    """Whether a trained victim, paying half of `cost`, throws off a Hold."""
    score = skill(victim, *POWER_SKILLS[Deed.HOLD])
    psychons = victim.get(Psychons)
    half = -(-cost // 2)
    if score == UNTRAINED or (psychons and psychons.left < half):
        return False
    _pay(world, victim, half)
    return world.check(victim.id, "resist hold", score).passed


def _pay(world: World, unit: Unit, cost: int) -> None:
    if psychons := unit.get(Psychons):
        world.set(unit.id, Psychons(psychons.left - cost, psychons.full))


def _calm(world: World, civilian: Unit, side: str) -> None:
    lift(world, civilian.id, Condition.FLEEING)
    if civilian.side != side:
        world.set(civilian.id, Escorted(side, tick(world.clock) + LASTS), Plan())
        world.emit(Joined(civilian.id, side))


DOINGS: dict[Deed, Doing] = dict.fromkeys(POWER_SKILLS, _use_power)
