"""The keys of the Barracks, the builder and a tour's base."""

from game.ui.keys import action

NEW = action("barracks.new", "New commando", "n")
IMPORT = action("barracks.import", "Import a commando's file", "i")
EDIT = action("barracks.edit", "Edit the commando", "e")
AWARD = action("barracks.award", "Award and spend points", "a")
CONDITION = action("barracks.condition", "Set carried-over IP and PU", "c")
PRINT = action("barracks.print", "Print the record sheet", "p")
DELETE = action("barracks.delete", "Delete the commando", "delete")

SAVE = action("builder.save", "Save the commando", "ctrl+s")
UNDO = action("builder.undo", "Undo", "ctrl+z")
READY_MADE = action("builder.ready_made", "Start from a ready-made build", "ctrl+b")
RANDOM = action("builder.random", "Build or spend at random", "ctrl+r")
FIND = action("builder.find", "Find a skill", "ctrl+f")

NEW_TOUR = action("tour.new", "New tour", "n")
SET_OUT = action("tour.set_out", "Start or resume the mission", "s")
RESCUE = action("tour.rescue", "Choose between a rescue and the next mission", "r")
SEND_HOME = action("tour.send_home", "Copy the squad to the Barracks", "b")
