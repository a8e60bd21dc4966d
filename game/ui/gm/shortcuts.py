"""The keys that the GM's table has beside those of the battle screen."""

from game.ui.keys import action

ORDERS = action("gm.orders", "Give orders", "ctrl+1")
EDIT = action("gm.edit", "Move and edit units", "ctrl+2")
ADD = action("gm.add", "Add units and items", "ctrl+3")
MEASURE = action("gm.measure", "Measure", "ctrl+4")
FOG = action("gm.fog", "Paint fog", "ctrl+5")
PLAYERS = action("gm.players", "Steer the players' window", "ctrl+6")

DECLARATIONS = action("gm.declarations", "Everyone's declarations", "ctrl+d")
COMPUTER = action("gm.computer", "Hand a side to the computer", "ctrl+k")
WINDOW = action("gm.window", "Open or close the players' window", "ctrl+p")
CURTAIN = action("gm.curtain", "Draw the curtain on the players' window", "ctrl+b")
PING = action("gm.ping", "Ping the hex under the pointer", "f4")
OVERRULE = action("gm.overrule", "Overrule a refusal", "ctrl+enter")
ASK = action("gm.ask", "Stop for strays or for real dice", "ctrl+t")
HIDE = action("gm.hide", "Hide or reveal", "ctrl+h")
REMOVE = action("gm.remove", "Remove the selected unit or item", "delete")
NUMBERS = action("gm.numbers", "Hex numbers", "ctrl+n")
CONTOURS = action("gm.contours", "Contours", "ctrl+l")
FAIR = action("gm.fair", "Is this fair?", "ctrl+f")
BUILD = action("gm.build", "Edit the map", "f5")
EXPORT = action("gm.export", "Export a picture or PDF", "ctrl+e")
