"""The keys of the GM's table. It uses those of the battle screen too."""

from game.ui.keys import bind

ORDERS = bind("gm.orders", "Give orders", "ctrl+1")
EDIT = bind("gm.edit", "Move and edit units", "ctrl+2")
ADD = bind("gm.add", "Add units and items", "ctrl+3")
MEASURE = bind("gm.measure", "Measure", "ctrl+4")
FOG = bind("gm.fog", "Paint fog", "ctrl+5")
PLAYERS = bind("gm.players", "Steer the players' window", "ctrl+6")
PLOT = bind("gm.plot", "Triggers, notes and handouts", "ctrl+7")

DECLARATIONS = bind("gm.declarations", "Everyone's declarations", "ctrl+d")
COMPUTER = bind("gm.computer", "Hand a side to the computer", "ctrl+k")
WINDOW = bind("gm.window", "Open or close the players' window", "ctrl+p")
INVITE = bind("gm.invite", "Invite players on their own devices", "ctrl+i")
CURTAIN = bind("gm.curtain", "Draw the curtain on the players' window", "ctrl+b")
PING = bind("gm.ping", "Ping the hex under the pointer", "f4")
OVERRULE = bind("gm.overrule", "Overrule a refusal", "ctrl+enter")
ASK = bind("gm.ask", "Stop for strays or for real dice", "ctrl+t")
HIDE = bind("gm.hide", "Hide or reveal", "ctrl+h")
REMOVE = bind("gm.remove", "Remove the selected unit or item", "delete")
NUMBERS = bind("gm.numbers", "Hex numbers", "ctrl+n")
CONTOURS = bind("gm.contours", "Contours", "ctrl+l")
FAIR = bind("gm.fair", "Is this fair?", "ctrl+f")
BUILD = bind("gm.build", "Edit the map", "f5")
EXPORT = bind("gm.export", "Export a picture or PDF", "ctrl+e")
DICE = bind("gm.dice", "Checks and dice", "ctrl+g")
JOURNEY = bind("gm.journey", "Take the party to another map", "ctrl+j")
