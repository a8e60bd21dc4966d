"""The editor's keys."""

from game.ui.keys import action

SELECT = action("editor.select", "Select and move pieces", "v")
TERRAIN = action("editor.terrain", "Paint terrain", "t")
ELEVATION = action("editor.elevation", "Paint elevation", "e")
CURRENT = action("editor.current", "Paint currents", "c")
TILES = action("editor.tiles", "Say what a map's own tiles mean", "m")
UNITS = action("editor.units", "Place units", "u")
ITEMS = action("editor.items", "Place items", "i")
ZONES = action("editor.zones", "Paint zones", "z")
LABELS = action("editor.labels", "Place labels and notes", "n")
SCENARIO = action("editor.scenario", "Sides, objectives and rules", "s")

BRUSH = action("editor.brush", "Paint with a brush", "b")
LINE = action("editor.line", "Paint a line", "l")
BOX = action("editor.box", "Paint a box", "r")
FILL = action("editor.fill", "Fill an area", "f")
SMALLER = action("editor.smaller", "Smaller brush", "[")
LARGER = action("editor.larger", "Larger brush", "]")

DELETE = action("editor.delete", "Delete the selected piece", "delete")
DUPLICATE = action("editor.duplicate", "Copy the selected piece", "ctrl+d")
UNDO = action("editor.undo", "Undo", "ctrl+z")
REDO = action("editor.redo", "Redo", "ctrl+y")

FILE = action("editor.file", "The File menu", "ctrl+f")
NEW = action("editor.new", "New or generated map", "ctrl+n")
OPEN = action("editor.open", "Open a map, scenario or picture", "ctrl+o")
SAVE = action("editor.save", "Save", "ctrl+s")
SAVE_AS = action("editor.save_as", "Save under another name", "ctrl+shift+s")
EXPORT = action("editor.export", "Export a picture or PDF", "ctrl+e")
PROBLEMS = action("editor.problems", "List the problems", "p")
NUMBERS = action("editor.numbers", "Show hex numbers", "h")
RUN = action("editor.run", "Run the battle at the table", "f5")
