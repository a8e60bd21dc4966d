"""Every action that is not an attack, done in phase 5 or 10."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from components.battlefield import Clouds
from components.conditions import Condition
from components.identity import Carried
from components.movement import Position
from components.plan import Act, Deed
from components.vitals import Armament, Fallen, Integrity, Maimed, Wounds
from game.base.ids import BATTLE
from game.model.clock import DEED_PHASES
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.unit import Unit, gap
from game.rules.body import parts_of
from game.rules.declaring import has_action_left
from game.rules.deeds import deed_preview, deed_refusal, smoke_to_clear
from game.world import World
from systems.activity import mark_done, skip
from systems.damage import set_ip
from systems.objects import put_down, take_up
from systems.power import gain, spend
from systems.status import lift

Doing = Callable[[World, Unit, Act], None]


@dataclass(frozen=True)
class Deeds:
    """The system that does deeds. A switch may bring more `doings`."""

    doings: Mapping[Deed, Doing]

    def __call__(self, world: World) -> None:
        phase = world.clock.phase
        for each in world.scene.standing if phase in DEED_PHASES else ():
            unit = world.unit(each.id)
            if (act := unit.action_in(phase)) is None or act.deed is Deed.ATTACK:
                continue
            refusal = deed_refusal(world.scene, unit, act)
            if refusal or not has_action_left(world.scene, unit):
                skip(world, unit.id, act, refusal or Refusal.TOO_MANY_ACTIONS)
            else:
                mark_done(world, unit.id, act)
                pu = deed_preview(world.scene, unit, act).pu
                self.doings[act.deed](world, unit, act)
                spend(world, unit.id, pu, act.deed)


def _handle(world: World, unit: Unit, act: Act) -> None:
    assert act.item is not None
    if act.deed is Deed.DROP:
        put_down(world, act.item, unit.at)
    else:
        take_up(world, act.item, act.target if act.deed is Deed.HAND_OVER and act.target else unit.id)
    world.emit(Acted(unit.id, act.deed, act.target if act.deed is Deed.HAND_OVER else None, act.item, unit.at))


def _use_battery(world: World, unit: Unit, act: Act) -> None:
    assert act.item is not None
    target = world.scene.unit(act.target) or unit
    charge = world.scene.items[act.item].type.charge
    world.drop(act.item, Position, Carried)
    world.emit(Acted(unit.id, act.deed, target.id, act.item, target.at, charge))
    gain(world, target.id, charge, act.deed)


def _pass_power(world: World, unit: Unit, act: Act) -> None:
    assert act.target is not None
    pu = deed_preview(world.scene, unit, act).pu
    world.emit(Acted(unit.id, act.deed, act.target, at=world.unit(act.target).at, amount=pu))
    gain(world, act.target, pu, act.deed)


def _clear_smoke(world: World, unit: Unit, act: Act) -> None:
    cleared = smoke_to_clear(world.scene, unit)
    thinned = (replace(each, hexes=tuple(at for at in each.hexes if at not in cleared)) for each in world.scene.clouds)
    world.set(BATTLE, Clouds(tuple(cloud for cloud in thinned if cloud.hexes)))
    world.emit(Acted(unit.id, act.deed, at=unit.at, amount=len(cleared)))


def _scan(world: World, unit: Unit, act: Act) -> None:
    scene = world.scene
    radius = scene.board.hexes_in(scene.game_data.rulings.scan_range)
    for other in scene.standing:
        if gap(unit, other) <= radius:
            world.exposed |= {(scene.team_of(unit), other.id), (scene.team_of(other), unit.id)}
    world.emit(Acted(unit.id, act.deed, at=unit.at, amount=radius))


def _repair(world: World, unit: Unit, act: Act) -> None:
    """Raises a downed CC, or else brings back one part or weapon, or else restores IP."""
    assert act.target is not None
    patient = world.unit(act.target)
    score = deed_preview(world.scene, unit, act).score or 0
    if not world.check(unit.id, "repair", score).passed:
        world.emit(Acted(unit.id, act.deed, patient.id, at=patient.at, success=False))
        return
    ip = 2 if Wounds in patient else 1
    mended = "" if Fallen in patient else _bring_back(world, patient)
    world.emit(Acted(unit.id, act.deed, patient.id, at=patient.at, amount=ip, detail=mended))
    taken = patient[Wounds].taken if Wounds in patient else {}
    worst = mended if mended in taken else max(taken, key=taken.__getitem__, default="")
    if worst and (worst == mended or patient.ip == patient[Integrity].full):
        world.change(patient.id, Wounds, taken=taken | {worst: max(0, taken[worst] - ip)})
    else:
        set_ip(world, patient.id, patient.ip + ip)


def _bring_back(world: World, patient: Unit) -> str:
    """Puts one disabled part or failed weapon back into use, and names it."""
    disabled = patient.or_blank(Maimed).disabled
    failed = patient[Armament].failed
    if disabled:
        world.change(patient.id, Maimed, disabled=disabled[1:])
        if parts_of(world.scene, patient)[disabled[0]].role == "head":
            lift(world, patient.id, Condition.BLIND)
    elif failed:
        world.change(patient.id, Armament, failed=failed[1:])
    return next(iter(disabled + failed), "")


DOINGS: dict[Deed, Doing] = {
    Deed.PICK_UP: _handle,
    Deed.DROP: _handle,
    Deed.HAND_OVER: _handle,
    Deed.USE_BATTERY: _use_battery,
    Deed.PASS_POWER: _pass_power,
    Deed.CLEAR_SMOKE: _clear_smoke,
    Deed.SCAN: _scan,
    Deed.REPAIR: _repair,
}
