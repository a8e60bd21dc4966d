"""The editor's keyboard shortcuts. Their ids are keys in the user's settings file."""

from game.ui.keys import bind

SELECT = bind("editor.select", "Select and move pieces", "v")
TERRAIN = bind("editor.terrain", "Paint terrain", "t")
ELEVATION = bind("editor.elevation", "Paint elevation", "e")
CURRENT = bind("editor.current", "Paint currents", "c")
TILES = bind("editor.tiles", "Say what a map's own tiles mean", "m")
UNITS = bind("editor.units", "Place units", "u")
ITEMS = bind("editor.items", "Place items", "i")
ZONES = bind("editor.zones", "Paint zones", "z")
LABELS = bind("editor.labels", "Place labels", "n")
TRIGGERS = bind("editor.triggers", "Make triggers", "g")
NOTES = bind("editor.notes", "Write notes and handouts", "j")
SCENARIO = bind("editor.scenario", "Sides, objectives and rules", "s")

BRUSH = bind("editor.brush", "Paint with a brush", "b")
LINE = bind("editor.line", "Paint a line", "l")
BOX = bind("editor.box", "Paint a box", "r")
FILL = bind("editor.fill", "Fill an area", "f")
SMALLER = bind("editor.smaller", "Smaller brush", "[")
LARGER = bind("editor.larger", "Larger brush", "]")

DELETE = bind("editor.delete", "Delete the selected piece", "delete")
DUPLICATE = bind("editor.duplicate", "Copy the selected piece", "ctrl+d")
UNDO = bind("editor.undo", "Undo", "ctrl+z")
REDO = bind("editor.redo", "Redo", "ctrl+y")

FILE = bind("editor.file", "The File menu", "ctrl+f")
NEW = bind("editor.new", "New or generated map", "ctrl+n")
OPEN = bind("editor.open", "Open a map, scenario or picture", "ctrl+o")
SAVE = bind("editor.save", "Save", "ctrl+s")
SAVE_AS = bind("editor.save_as", "Save under another name", "ctrl+shift+s")
EXPORT = bind("editor.export", "Export a picture or PDF", "ctrl+e")
PROBLEMS = bind("editor.problems", "List the problems", "p")
NUMBERS = bind("editor.numbers", "Show hex numbers", "h")
RUN = bind("editor.run", "Run the battle at the table", "f5")
