"""What a network's devices do on the ground."""

from components.actions import Attack
from components.battlefield import Vision
from components.cybernetics import ControlYoke
from components.identity import Escorted
from components.networks import Asset
from components.plan import Plan
from game.base.ids import UnitId
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.doors import changed_doors, door_at
from game.rules.networks import holding_team
from game.world import World
from systems.doors import set_door
from systems.knowledge import learn
from systems.optional.cyberspace.events import TakenOver
from systems.triggers.kinds import tag_of

_CAMERA_RUNS_UNTIL = 10**9
"""The last tick of a camera's vision, which tells it apart from every other."""


def units_worked_by(scene: Scene, device: Asset) -> list[Unit]:
    """The units that a turret's or a yoke's `who` names, by tag or type, whether or not they have arrived."""
    named = (unit for unit in scene.units.values() if device.who in (tag_of(unit), unit.identity.type))
    return [unit for unit in named if device.who and unit.ip]


def take_over_units(world: World, device: Asset, side: str) -> None:
    """Gives a side the turrets that a device aims, or the units that it holds under a yoke."""
    for unit in units_worked_by(world.scene, device):
        if device.kind == "turret":
            change_sides(world, unit.id, side)
        elif ControlYoke in unit:
            cut_yoke(world, unit.id, side)


def cut_yoke(world: World, unit: UnitId, side: str) -> None:
    """Cuts the link of a unit's control yoke for good, and gives the unit to a side."""
    world.drop(unit, ControlYoke)
    change_sides(world, unit, side)


def change_sides(world: World, unit: UnitId, side: str) -> None:
    """Has a unit take another side's orders. It stands still, and its attacks pick new targets."""
    was = world.unit(unit)
    if was.side != side:
        attacks = (Attack(each.phase, each.weapon) for each in was.plan.actions if isinstance(each, Attack))
        world.set(unit, Escorted(side), Plan(tuple(attacks)))
        world.emit(TakenOver(unit, side))


def point_cameras(world: World) -> None:
    """Lets each team see through the cameras that it holds, and through no others."""
    scene = world.scene
    held: dict[str, list[Vision]] = {team: [] for team in scene.knowledge}
    for network in scene.networks:
        for asset in network.assets:
            team = holding_team(scene, network, asset)
            if asset.kind == "camera" and asset.at and team in held:
                held[team].append(Vision(asset.at, asset.radius, _CAMERA_RUNS_UNTIL))
    for team, known in scene.knowledge.items():
        visions = (*(each for each in known.visions if each.until != _CAMERA_RUNS_UNTIL), *held[team])
        if visions != known.visions:
            learn(world, team, visions=visions)


def work_door(world: World, door: Asset, team: str, *, opens: bool) -> None:
    """Opens or locks the door at a device's hex, with every door hex that is joined to it. The team learns of it."""
    hexes = [door.at] if door.at else []
    for at in hexes:
        hexes += [near for near in world.board.disc_on_floor(at, 1) if near not in hexes and door_at(world.board, near)]
        set_door(world, at, "open" if opens else "locked")
    known = {at: state for at, state in world.scene.knowledge[team].doors if at not in hexes}
    known |= {at: state for at, state in world.board.derived(changed_doors) if at in hexes}
    learn(world, team, doors=tuple(sorted(known.items())))
