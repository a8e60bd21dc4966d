"""The keys of the main menu and of the replay screen."""

from game.ui.keys import action

CONTINUE = action("menu.continue", "Continue", "c")
TUTORIAL = action("menu.tutorial", "Tutorial", "t")
PLAY = action("menu.play", "Play", "p")
SKIRMISH = action("menu.skirmish", "Quick Skirmish", "k")
HOTSEAT = action("menu.hotseat", "Hotseat", "h")
TOUR = action("menu.tour", "Tour of duty", "d")
BARRACKS = action("menu.barracks", "Barracks", "b")
GM_TABLE = action("menu.gm", "GM table", "g")
LOAD = action("menu.load", "Load", "l")
REPLAYS = action("menu.replays", "Replays", "r")
RULEBOOK = action("menu.rulebook", "Rulebook", "f1")
SETTINGS = action("menu.settings", "Settings", "s")
QUIT = action("menu.quit", "Quit", "ctrl+q")

RUN = action("replay.run", "Play or pause", "space")
STEP_BACK = action("replay.back", "Step back", ",")
STEP_ON = action("replay.on", "Step on", ".")
TURN_BACK = action("replay.turn_back", "Back a turn", "[")
TURN_ON = action("replay.turn_on", "On a turn", "]")
TO_START = action("replay.start", "Go to the start", "ctrl+home")
TO_END = action("replay.end", "Go to the end", "end")
SIDE = action("replay.side", "Another side's view", "v")
SPEED = action("replay.speed", "Speed", "s")
TAKE_UP = action("replay.take_up", "Take up play from here", "t")
