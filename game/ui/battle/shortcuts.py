"""The battle screen's keys, which the settings screen lists."""

from collections.abc import Iterable

from components.plan import Program
from game.files.shipped_tables import shipped_table
from game.ui.keys import BINDINGS, Key, bind

RUN = bind("battle.run", "Run, or skip the animation", "space")
TAKE_SEAT = bind("battle.take_seat", "Take the seat in hotseat play", "enter")
NEXT_UNIT = bind("battle.next_unit", "Next unit", "tab")
PREVIOUS_UNIT = bind("battle.previous_unit", "Previous unit", "shift+tab")
MOVE = bind("battle.move", "Move", "m")
LEAP = bind("battle.leap", "Leap", "j")
FOLLOW = bind("battle.follow", "Follow a unit", "o")
KEEP_AWAY = bind("battle.keep_away", "Keep away from a unit", "y")
MORE = bind("battle.more", "More orders", "d")
CLEAR = bind("battle.clear", "Clear the unit's orders", "x")
WAIT = bind("battle.wait", "Start the move a phase later", "w")
EARLIER = bind("battle.earlier", "Rehearse the phase before", "[")
LATER = bind("battle.later", "Rehearse the next phase", "]")
DANGER = bind("battle.danger", "Shade the map by danger", "shift+t")
AIM = bind("battle.aim", "Aim", "a")
LESS_KICK = bind("battle.less_kick", "Less kick", ",")
MORE_KICK = bind("battle.more_kick", "More kick", ".")
MANNER = bind("battle.manner", "Called shot, special or partner", "b")
STANDING_INSTRUCTIONS = bind("battle.instructions", "Standing instructions", "i")
SKIP = bind("battle.skip", "Skip the action", "h")
DETAILS = bind("battle.details", "Show the unit or its shot", "z")
LOG = bind("battle.log", "Enlarge or shrink the log", "shift+l")
DICE = bind("battle.dice", "Show or fold the log's dice and skips", "shift+k")
WATCH_AGAIN = bind("battle.watch_again", "Watch the last turn again", "shift+r")
TURN_BEFORE = bind("battle.turn_before", "Watching again: the turn before", "shift+[")
TURN_AFTER = bind("battle.turn_after", "Watching again: the turn after", "shift+]")
SUGGEST = bind("battle.suggest", "Suggest orders for the unit", "s")
SUGGEST_ALL = bind("battle.suggest_all", "Suggest orders for the squad", "shift+s")
UNDO = bind("battle.undo", "Undo", "ctrl+z")
REDO = bind("battle.redo", "Redo", "ctrl+y")
REWIND = bind("battle.rewind", "Rewind a turn", "ctrl+r")
SAVE = bind("battle.save", "Save", "ctrl+s")
RULES = bind("battle.rules", "Rulebook", "f1")
OBJECTIVES = bind("battle.objectives", "Briefing and objectives", "f2")
PAUSE = bind("battle.pause", "Pause each turn, cycle or phase", "q")
SPEED = bind("battle.speed", "Animation speed", "shift+f")
CENTRE = bind("battle.centre", "Centre on the unit", "c")
SHOW_ME = bind("battle.show_me", "Tutorial: show me", "f3")
SKIP_LESSON = bind("battle.skip_lesson", "Tutorial: skip the lesson", "f4")
SEARCH = bind("battle.search", "Hacker: search for hidden nodes", "shift+h")
STALL = bind("battle.stall", "Hacker: stall the trace", "shift+x")
MEND = bind("battle.mend", "Hacker: mend damage", "shift+m")
PREPARE = bind("battle.prepare", "Hacker: prepare the next order", "shift+b")
JACK_OUT = bind("battle.jack_out", "Hacker: go back and jack out", "shift+j")
PULL_OUT = bind("battle.pull_out", "Hacker: pull out at once", "shift+u")
PROGRAMS = {
    Program.AUTOPILOT: bind("battle.autopilot", "Autopilot", "shift+a"),
    Program.ULTRASPEED: bind("battle.ultraspeed", "Ultraspeed", "u"),
    Program.EMMER_NET: bind("battle.emmer_net", "Emmer net", "shift+e"),
    Program.DAMPING: bind("battle.damping", "Sonic damping", "shift+d"),
}


def _bind_shipped_weapons() -> dict[str, Key]:
    """By weapon id. Weapons that ask for one key, as a rifle and a ram do, share the binding of the first."""
    binding_by_key: dict[str, Key] = {}
    bindings = {}
    for id, weapon in shipped_table("weapons").items():
        if key := weapon.get("key"):
            if key not in binding_by_key:
                binding_by_key[key] = bind(f"battle.weapon_{id}", weapon["name"], key)
            bindings[id] = binding_by_key[key]
    return bindings


_SHIPPED_WEAPON_KEYS = _bind_shipped_weapons()
_SPARE_LETTERS = "lvneptrgkf"
"""The letters that no command uses, in the order in which weapons with no key of their own get them."""


def weapon_keys(weapons: Iterable[tuple[str, str]]) -> dict[str, Key]:
    """The key of each of one unit's weapons, given each weapon's id and the key that its data asks for.

    A shipped weapon has a binding that the player can change. A weapon that asks for no key gets a spare letter.
    """
    chosen: dict[str, Key] = {id: _SHIPPED_WEAPON_KEYS.get(id) or key for id, key in weapons}
    taken = {key if isinstance(key, str) else key.default for key in chosen.values()}
    spare = (letter for letter in _SPARE_LETTERS if letter not in taken)
    return {id: key or next(spare, "") for id, key in chosen.items()}


def key_of(command: str) -> Key:
    """The binding of a choice's `command`."""
    return BINDINGS[f"battle.{command}"]


def digit_key(number: int) -> str:
    """The key that picks the line with this number in a list. Past 9 there is none, and it is empty."""
    return str(number) if number < 10 else ""
