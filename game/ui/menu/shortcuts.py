"""The keys of the main menu and of the replay screen."""

from game.ui.keys import bind

CONTINUE = bind("menu.continue", "Continue", "c")
TUTORIAL = bind("menu.tutorial", "Tutorial", "t")
PLAY = bind("menu.play", "Play", "p")
SKIRMISH = bind("menu.skirmish", "Quick Skirmish", "k")
HOTSEAT = bind("menu.hotseat", "Hotseat", "h")
VERSUS = bind("menu.versus", "Versus", "v")
TOUR = bind("menu.tour", "Tour of duty", "d")
BARRACKS = bind("menu.barracks", "Barracks", "b")
GM_TABLE = bind("menu.gm", "GM table", "g")
LOAD = bind("menu.load", "Load", "l")
REPLAYS = bind("menu.replays", "Replays", "r")
RULEBOOK = bind("menu.rulebook", "Rulebook", "f1")
SETTINGS = bind("menu.settings", "Settings", "s")
QUIT = bind("menu.quit", "Quit", "ctrl+q")

RUN = bind("replay.run", "Play or pause", "space")
STEP_BACK = bind("replay.back", "Step back", ",")
STEP_ON = bind("replay.on", "Step on", ".")
TURN_BACK = bind("replay.turn_back", "Back a turn", "[")
TURN_ON = bind("replay.turn_on", "On a turn", "]")
TO_START = bind("replay.start", "Go to the start", "ctrl+home")
TO_END = bind("replay.end", "Go to the end", "end")
SIDE = bind("replay.side", "Another side's view", "v")
SPEED = bind("replay.speed", "Speed", "s")
TAKE_UP = bind("replay.take_up", "Take up play from here", "t")
