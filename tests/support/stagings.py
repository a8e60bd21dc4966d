"""Hand-made views and frames, for testing how they are drawn without running the rules."""

from dataclasses import replace

import pygame

from components.battlefield import Clock, Cloud, Outcome
from components.conditions import Affliction, Afflictions, Condition
from components.identity import Carried, Escorted, Identity, ItemIdentity
from components.movement import Position
from components.plan import Act, Deed, Program, Running
from components.vitals import Fallen, Integrity, Stature
from game.base.hexes import Hex, disc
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
CC, ALIEN, CIVILIAN, MATE, BLOCK, STRANGER = 1, 2, 3, 4, 5, 9
HOME, LAIR, BEYOND, BESIDE, WALL = Hex(0, 3), Hex(6, 3), Hex(9, 2), Hex(0, 4), Hex(3, 1)
TERMS = ScenarioSettings("test", "Test", {"blue": Side(), "red": Side()}, (Objective("blue", "hold", zone="yard"),))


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
    board = board_of({WALL: "wall"}, 12, 6)
    view = View(TERMS, shipped_data(), board, Clock(1, 1), units, items, (), {}, {}, {}, "blue", (), (), (), None)
    return replace(view, **fields)


def standoff(**fields):
    """Two commandos, an alien with a civilian beyond it, and an engine block."""
    return view_of(
        unit(CC, "cc", "blue", HOME),
        unit(ALIEN, "trooper", "red", LAIR),
        unit(CIVILIAN, "civilian", "", BEYOND),
        unit(MATE, "cc", "blue", BESIDE),
        thing(BLOCK, ItemIdentity("engine_block"), Position(Hex(1, 3))),
        **fields,
    )


def changed(view, id, *components):
    """The view with components added to one unit."""
    return view.supposing([view.units[id].having(*components)])


def without(view, id):
    """The view with one unit out of it."""
    return replace(view, units={key: each for key, each in view.units.items() if key != id})


def frame_of(before, events, after=None):
    """A frame whose cast is everyone in either view, and one stranger."""
    after = after or before
    cast = {id: each.identity for view in (before, after) for id, each in view.units.items()}
    return Frame(
        before, SideReport(before.clock, tuple(events), {STRANGER: Identity("stalker", "red")} | cast, {}), after
    )


def pictured(draw, grid, scale=30):
    """What `draw(surface, camera)` puts on plain grass."""
    surface = pygame.Surface([round(length * scale) for length in grid.extent])
    surface.fill(GRASS)
    draw(surface, Camera.placed(grid, surface.size, scale))
    return surface


def pixels(surface):
    """A picture as something to compare."""
    return pygame.image.tobytes(surface, "RGBA")


def showreel():
    """By name, a frame for every weapon, deed and kind of event."""
    view = standoff()
    hurt, moved = changed(view, ALIEN, Integrity(40, 90)), changed(view, CC, Position(Hex(2, 3)))
    close = changed(view, CC, Position(Hex(4, 3)))
    harm, shot = e.Damaged(ALIEN, 50, (), CC), e.Attacked(CC, "laser", HOME, ALIEN, LAIR, Result.HIT, (5, 10))
    stunned = changed(view, ALIEN, Afflictions((Affliction(Condition.STUNNED),)))
    ruined = replace(view, board=view.board.changed({WALL: Ground("broken")}))
    cloud, yard = tuple(disc(LAIR, 2)), {"yard": Zone("yard", tuple(disc(Hex(2, 4), 1)))}
    halves = changed(view, ALIEN, Stature(0)).supposing([unit(7, "trooper", "red", Hex(7, 4), Stature(0))])
    lifted = replace(view, items={BLOCK: thing(BLOCK, ItemIdentity("engine_block"), Carried(CC))})
    reel = {
        weapon: frame_of(view, [e.VolleyBegan(), replace(shot, weapon=weapon), harm], hurt)
        for weapon in ("laser", "microwave", "electrostat", "sonic", "rifle", "throw", "flamer", "acid_spray")
    }
    for result in (Result.MISS, Result.REFLECTED, Result.SHOT_DOWN):
        reel[result] = frame_of(view, [replace(shot, result=result)])
    for deed in Deed:
        reel[deed] = frame_of(view, [e.Acted(CC, deed, target=MATE)])
    del reel[Deed.ATTACK]
    stray = [replace(shot, result=Result.STRAY), e.Strayed(CC, "laser", LAIR, BEYOND, CIVILIAN)]
    lob = e.Lobbed(CC, "grenade", HOME, LAIR, 2)
    breach = replace(shot, target=None, at=WALL, structure=True)
    return reel | {
        Deed.PICK_UP: frame_of(view, [e.Acted(CC, Deed.PICK_UP, item=BLOCK)], lifted),
        "stray": frame_of(
            view,
            [*stray, e.Damaged(CIVILIAN, 21, (), CC, stray=True), e.Fell(CIVILIAN, CC)],
            changed(view, CIVILIAN, Fallen()),
        ),
        "punch": frame_of(
            close, [replace(shot, weapon="punch", origin=Hex(4, 3)), harm], changed(close, ALIEN, Integrity(40, 90))
        ),
        "bite": frame_of(
            close,
            [
                e.Attacked(ALIEN, "bite", LAIR, CC, Hex(4, 3), Result.HIT),
                e.Damaged(CC, 63, (), ALIEN),
                e.Fell(CC, ALIEN),
            ],
            changed(close, CC, Fallen()),
        ),
        "kill": frame_of(view, [shot, harm, e.Fell(ALIEN, CC)], changed(hurt, ALIEN, Fallen())),
        "grenade": frame_of(view, [lob, replace(shot, weapon="grenade", origin=LAIR, blast=True), harm], hurt),
        "smoke": frame_of(
            view,
            [replace(lob, weapon="smoke_grenade"), e.Smoked(cloud, False)],
            replace(view, clouds=(Cloud(cloud, False, 30),)),
        ),
        "collapse": frame_of(view, [breach, e.StructureDamaged(WALL, "wall", 60), e.Collapsed(WALL, "wall")], ruined),
        "special": frame_of(
            view,
            [shot, harm, e.EffectRolled(ALIEN, 6, "stunned"), e.Afflicted(ALIEN, Condition.STUNNED, 10)],
            stunned,
        ),
        "split": frame_of(view, [e.Split(ALIEN, 7)], halves),
        "walk": frame_of(view, [e.Stepped(CC, HOME, Hex(1, 3)), e.Stepped(CC, Hex(1, 3), Hex(2, 3))], moved),
        "leap": frame_of(view, [e.Leapt(CC, HOME, Hex(4, 3), 1, 4)], close),
        "shove": frame_of(view, [e.Shoved(CC, HOME, Hex(2, 3))], moved),
        "focus": frame_of(view, [e.Focused(CC, "sonic", ALIEN, LAIR)]),
        "resonance": frame_of(view, [e.Resonated(CC, "sonic", ALIEN, LAIR)]),
        "cover": frame_of(view, [e.Covered(ALIEN, 4)]),
        "rise": frame_of(changed(view, CC, Fallen()), [e.Rose(CC)], view),
        "recover": frame_of(stunned, [e.Recovered(ALIEN, Condition.STUNNED)], view),
        "part": frame_of(view, [e.PartLost(CC, "left_arm", "severed")]),
        "weapon": frame_of(view, [e.WeaponLost(CC, "laser", False)]),
        "seize": frame_of(view, [e.Seized(MATE, BLOCK, CC, False)]),
        "power": frame_of(view, [e.PowerChanged(CC, 3, "impact")]),
        "program": frame_of(
            view, [e.ProgramSwitched(CC, Program.ULTRASPEED, True)], changed(view, CC, Running((Program.ULTRASPEED,)))
        ),
        "skip": frame_of(view, [e.Skipped(CC, Act(1, weapon="laser", target=ALIEN), "out_of_sight")]),
        "check": frame_of(view, [e.Checked(CC, "initiative", (1, 2), 10, True)]),
        "block": frame_of(view, [e.Blocked(CC, BESIDE)]),
        "join": frame_of(view, [e.Joined(CIVILIAN, "blue")], changed(view, CIVILIAN, Escorted("blue"))),
        "arrive": frame_of(without(view, MATE), [e.TurnBegan(2), e.Arrived(MATE)], view),
        "leave": frame_of(view, [e.Left(CIVILIAN)], without(view, CIVILIAN)),
        "sight": frame_of(without(view, ALIEN), [e.Sighted(ALIEN, "blue", True)], view),
        "objective": frame_of(standoff(zones=yard), [e.ObjectiveChanged(0, 1, "open")]),
        "concede": frame_of(view, [e.Conceded("red"), e.Ended(Outcome(("blue",), "conceded"))]),
        "edit": frame_of(view, [e.Edited("move", CC)], moved),
        "ping": frame_of(view, [e.Pinged(LAIR)]),
    }
