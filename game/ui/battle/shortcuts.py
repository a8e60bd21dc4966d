"""The battle screen's keys, which the settings screen lists."""

from collections.abc import Iterable

from components.plan import Program
from game.base.folders import ASSETS
from game.files.documents import read_toml
from game.ui.keys import Key, action

RUN = action("battle.run", "Run, or skip the animation", "space")
TAKE_SEAT = action("battle.take_seat", "Take the seat in hotseat play", "enter")
NEXT_UNIT = action("battle.next_unit", "Next unit", "tab")
PREVIOUS_UNIT = action("battle.previous_unit", "Previous unit", "shift+tab")
MOVE = action("battle.move", "Move", "m")
LEAP = action("battle.leap", "Leap", "j")
FOLLOW = action("battle.follow", "Follow a unit", "o")
KEEP_AWAY = action("battle.keep_away", "Keep away from a unit", "y")
MORE = action("battle.more", "More orders", "d")
CLEAR = action("battle.clear", "Clear the unit's orders", "x")
WAIT = action("battle.wait", "Start the move a phase later", "w")
EARLIER = action("battle.earlier", "Rehearse the phase before", "[")
LATER = action("battle.later", "Rehearse the next phase", "]")
AIM = action("battle.aim", "Aim", "a")
LESS_KICK = action("battle.less_kick", "Less kick", ",")
MORE_KICK = action("battle.more_kick", "More kick", ".")
MANNER = action("battle.manner", "Called shot, special or partner", "b")
INSTRUCTIONS = action("battle.instructions", "Standing instructions", "i")
SKIP = action("battle.skip", "Skip the action", "h")
DETAILS = action("battle.details", "Show the unit or its shot", "z")
LOG = action("battle.log", "Enlarge or shrink the log", "shift+l")
SUGGEST = action("battle.suggest", "Suggest orders for the unit", "s")
SUGGEST_ALL = action("battle.suggest_all", "Suggest orders for the squad", "shift+s")
UNDO = action("battle.undo", "Undo", "ctrl+z")
REDO = action("battle.redo", "Redo", "ctrl+y")
REWIND = action("battle.rewind", "Rewind a turn", "ctrl+r")
SAVE = action("battle.save", "Save", "ctrl+s")
RULES = action("battle.rules", "Rulebook", "f1")
OBJECTIVES = action("battle.objectives", "Briefing and objectives", "f2")
PAUSE = action("battle.pause", "Pause each turn, cycle or phase", "q")
SPEED = action("battle.speed", "Animation speed", "shift+f")
CENTRE = action("battle.centre", "Centre on the unit", "c")
SHOW_ME = action("battle.show_me", "Tutorial: show me", "f3")
SKIP_LESSON = action("battle.skip_lesson", "Tutorial: skip the lesson", "f4")
PROGRAMS = {
    Program.AUTOPILOT: action("battle.autopilot", "Autopilot", "shift+a"),
    Program.ULTRASPEED: action("battle.ultraspeed", "Ultraspeed", "u"),
    Program.EMMER_NET: action("battle.emmer_net", "Emmer net", "shift+e"),
    Program.DAMPING: action("battle.damping", "Sonic damping", "shift+d"),
}
_WEAPONS = {
    id: action(f"battle.weapon_{id}", weapon["name"], weapon["key"])
    for id, weapon in read_toml(ASSETS / "data" / "weapons.toml")["weapons"].items()
    if "key" in weapon
}
_SPARE = "lvneptrgkf"


def weapon_keys(weapons: Iterable[tuple[str, str]]) -> dict[str, Key]:
    """A key for each (weapon id, the key that its data asks for). One that asks for none gets a spare letter."""
    chosen: dict[str, Key] = {id: _WEAPONS.get(id) or key for id, key in weapons}
    taken = {key if isinstance(key, str) else key.default for key in chosen.values()}
    spare = (letter for letter in _SPARE if letter not in taken)
    return {id: key or next(spare, "") for id, key in chosen.items()}
