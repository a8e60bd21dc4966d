"""Hand-made views and frames, for testing how they are drawn without running the rules."""

from dataclasses import replace

import pygame

from components.actions import Attack
from components.battlefield import Clock, Cloud, Outcome
from components.conditions import Affliction, Afflictions, Condition
from components.identity import Carried, Escorted, Identity, ItemIdentity
from components.movement import Position
from components.plan import Program, Running
from components.vitals import Fallen, Integrity, Stature
from game.base.hexes import Hex, disc
from game.catalogue import DEED_SPECS, RULE_SETS, hooks_of
from game.draw.camera import Camera
from game.files.game_data import shipped_data
from game.model import events as e
from game.model.board import Ground
from game.model.events import Result
from game.model.record import Frame, SideReport
from game.model.scenario import Objective, ScenarioSettings, Side, Zone
from game.model.scene import View
from game.model.unit import Item, Unit, assemble
from tests.support.boards import board_of

GRASS = (74, 104, 62)
CC = 1
ALIEN = 2
CIVILIAN = 3
MATE = 4
BLOCK = 5
STRANGER = 9
CC_HEX = Hex(0, 3)
ALIEN_HEX = Hex(6, 3)
CIVILIAN_HEX = Hex(9, 2)
MATE_HEX = Hex(0, 4)
WALL_HEX = Hex(3, 1)
SETTINGS = ScenarioSettings(
    "test", "Test", {"blue": Side(), "red": Side()}, RULE_SETS["basic"], (Objective("blue", "hold", zone="yard"),)
)


def unit(id, type, side, at, *components):
    """A whole unit of a shipped type."""
    full = shipped_data().units[type].ip
    return thing(id, Identity(type, side), Position(at), Integrity(full, full), *components)


def thing(id, *components):
    """The unit or item that these components make."""
    return assemble(id, components, shipped_data(), 1)


def view_of(*things, **fields):
    """Blue's view of a small field with one wall."""
    units, items = ({each.id: each for each in things if isinstance(each, kind)} for kind in (Unit, Item))
    board = board_of({WALL_HEX: "wall"}, 12, 6)
    view = View(
        SETTINGS,
        shipped_data(),
        hooks_of(SETTINGS.rules),
        board,
        Clock(1, 1),
        units,
        items,
        (),
        {},
        {},
        {},
        "blue",
        (),
        (),
        (),
        None,
    )
    return replace(view, **fields)


def sample_view(**fields):
    """Two commandos, an alien with a civilian beyond it, and an engine block."""
    return view_of(
        unit(CC, "cc", "blue", CC_HEX),
        unit(ALIEN, "trooper", "red", ALIEN_HEX),
        unit(CIVILIAN, "civilian", "", CIVILIAN_HEX),
        unit(MATE, "cc", "blue", MATE_HEX),
        thing(BLOCK, ItemIdentity("engine_block"), Position(Hex(1, 3))),
        **fields,
    )


def with_components(view, id, *components):
    """The view with components added to one unit."""
    return view.with_units([view.units[id].having(*components)])


def without_unit(view, id):
    """The view with one unit out of it."""
    return replace(view, units={key: each for key, each in view.units.items() if key != id})


def frame_of(before, events, after=None):
    """A frame whose cast is everyone in either view, and one stranger."""
    after = after or before
    cast = {id: each.identity for view in (before, after) for id, each in view.units.items()}
    return Frame(
        before, SideReport(before.clock, tuple(events), {STRANGER: Identity("stalker", "red")} | cast, {}), after
    )


def drawn_on_grass(draw, grid, scale=30):
    """What `draw(surface, camera)` puts on plain grass."""
    surface = pygame.Surface([round(length * scale) for length in grid.extent])
    surface.fill(GRASS)
    draw(surface, Camera.placed(grid, surface.size, scale))
    return surface


def pixels(surface):
    """A picture as something to compare."""
    return pygame.image.tobytes(surface, "RGBA")


def sample_frames():
    """By name, a frame for every weapon, deed and kind of event."""
    view = sample_view()
    hurt = with_components(view, ALIEN, Integrity(40, 90))
    moved = with_components(view, CC, Position(Hex(2, 3)))
    close = with_components(view, CC, Position(Hex(4, 3)))
    harm = e.Damaged(ALIEN, 50, (), CC)
    shot = e.Attacked(CC, "laser", CC_HEX, ALIEN, ALIEN_HEX, Result.HIT, (5, 10))
    stunned = with_components(view, ALIEN, Afflictions((Affliction(Condition.STUNNED),)))
    ruined = replace(view, board=view.board.changed({WALL_HEX: Ground("broken")}))
    cloud = tuple(disc(ALIEN_HEX, 2))
    yard = {"yard": Zone("yard", tuple(disc(Hex(2, 4), 1)))}
    halves = with_components(view, ALIEN, Stature(0)).with_units([unit(7, "trooper", "red", Hex(7, 4), Stature(0))])
    lifted = replace(view, items={BLOCK: thing(BLOCK, ItemIdentity("engine_block"), Carried(CC))})
    frames = {
        weapon: frame_of(view, [e.VolleyBegan(), replace(shot, weapon=weapon), harm], hurt)
        for weapon in ("laser", "microwave", "electrostat", "sonic", "rifle", "throw", "flamer", "acid_spray")
    }
    for result in (Result.MISS, Result.REFLECTED, Result.SHOT_DOWN):
        frames[result] = frame_of(view, [replace(shot, result=result)])
    for deed in DEED_SPECS:
        frames[deed] = frame_of(view, [e.Acted(CC, deed, target=MATE)])
    stray = [replace(shot, result=Result.STRAY), e.Strayed(CC, "laser", ALIEN_HEX, CIVILIAN_HEX, CIVILIAN)]
    lob = e.Lobbed(CC, "grenade", CC_HEX, ALIEN_HEX, 2)
    breach = replace(shot, target=None, at=WALL_HEX, structure=True)
    return frames | {
        "burst": frame_of(view, [e.WentOff("burning_fuel", ALIEN_HEX, 3)]),
        "pick_up": frame_of(view, [e.Acted(CC, "pick_up", item=BLOCK)], lifted),
        "stray": frame_of(
            view,
            [*stray, e.Damaged(CIVILIAN, 21, (), CC, stray=True), e.Fell(CIVILIAN, CC)],
            with_components(view, CIVILIAN, Fallen()),
        ),
        "punch": frame_of(
            close,
            [replace(shot, weapon="punch", origin=Hex(4, 3)), harm],
            with_components(close, ALIEN, Integrity(40, 90)),
        ),
        "bite": frame_of(
            close,
            [
                e.Attacked(ALIEN, "bite", ALIEN_HEX, CC, Hex(4, 3), Result.HIT),
                e.Damaged(CC, 63, (), ALIEN),
                e.Fell(CC, ALIEN),
            ],
            with_components(close, CC, Fallen()),
        ),
        "kill": frame_of(view, [shot, harm, e.Fell(ALIEN, CC)], with_components(hurt, ALIEN, Fallen())),
        "grenade": frame_of(view, [lob, replace(shot, weapon="grenade", origin=ALIEN_HEX, blast=True), harm], hurt),
        "smoke": frame_of(
            view,
            [replace(lob, weapon="smoke_grenade"), e.Smoked(cloud, False)],
            replace(view, clouds=(Cloud(cloud, False, 30),)),
        ),
        "collapse": frame_of(
            view, [breach, e.StructureDamaged(WALL_HEX, "wall", 60), e.Collapsed(WALL_HEX, "wall")], ruined
        ),
        "special": frame_of(
            view,
            [shot, harm, e.EffectRolled(ALIEN, 6, "stunned"), e.Afflicted(ALIEN, Condition.STUNNED, 10)],
            stunned,
        ),
        "split": frame_of(view, [e.Split(ALIEN, 7)], halves),
        "walk": frame_of(view, [e.Stepped(CC, CC_HEX, Hex(1, 3)), e.Stepped(CC, Hex(1, 3), Hex(2, 3))], moved),
        "leap": frame_of(view, [e.Leapt(CC, CC_HEX, Hex(4, 3), 1, 4)], close),
        "shove": frame_of(view, [e.Shoved(CC, CC_HEX, Hex(2, 3))], moved),
        "focus": frame_of(view, [e.Focused(CC, "sonic", ALIEN, ALIEN_HEX)]),
        "resonance": frame_of(view, [e.Resonated(CC, "sonic", ALIEN, ALIEN_HEX)]),
        "cover": frame_of(view, [e.Covered(ALIEN, 4)]),
        "death": frame_of(view, [e.Died(CIVILIAN)], with_components(view, CIVILIAN, Fallen())),
        "rise": frame_of(with_components(view, CC, Fallen()), [e.Rose(CC)], view),
        "self-repair": frame_of(view, [e.SelfRepaired(CC, 5)], view),
        "recover": frame_of(stunned, [e.Recovered(ALIEN, Condition.STUNNED)], view),
        "part": frame_of(view, [e.PartLost(CC, "left_arm", "severed")]),
        "weapon": frame_of(view, [e.WeaponLost(CC, "laser", False)]),
        "seize": frame_of(view, [e.Seized(MATE, BLOCK, CC, False)]),
        "power": frame_of(view, [e.PowerChanged(CC, 3, "impact")]),
        "program": frame_of(
            view,
            [e.ProgramSwitched(CC, Program.ULTRASPEED, True)],
            with_components(view, CC, Running((Program.ULTRASPEED,))),
        ),
        "skip": frame_of(view, [e.Skipped(CC, Attack(1, weapon="laser", target=ALIEN), "out_of_sight")]),
        "check": frame_of(view, [e.Checked(CC, "initiative", (1, 2), 10, True)]),
        "block": frame_of(view, [e.Blocked(CC, MATE_HEX)]),
        "join": frame_of(view, [e.Joined(CIVILIAN, "blue")], with_components(view, CIVILIAN, Escorted("blue"))),
        "arrive": frame_of(without_unit(view, MATE), [e.TurnBegan(2), e.Arrived(MATE)], view),
        "leave": frame_of(view, [e.Left(CIVILIAN)], without_unit(view, CIVILIAN)),
        "sight": frame_of(without_unit(view, ALIEN), [e.Sighted(ALIEN, "blue", True)], view),
        "objective": frame_of(sample_view(zones=yard), [e.ObjectiveChanged(0, 1, "open")]),
        "concede": frame_of(view, [e.WalkOutBegan(), e.Conceded("red"), e.Ended(Outcome(("blue",), "conceded"))]),
        "edit": frame_of(view, [e.Edited("move", CC)], moved),
        "ping": frame_of(view, [e.Pinged(ALIEN_HEX)]),
        "door": frame_of(view, [e.DoorChanged(WALL_HEX, "shut", "open", CC)]),
        "wake": frame_of(view, [e.Woke(ALIEN)]),
        "called check": frame_of(view, [e.CheckCalled("Mental", (2, 3), 0, False, CC, 10, True)]),
        "roll": frame_of(view, [e.DiceRolled("", (4,), 0, False, 6, False, 4), e.Pinged(ALIEN_HEX)]),
    }
