"""The keys of the Barracks, the builder and the augments' screen."""

from game.ui.keys import bind

NEW = bind("barracks.new", "New commando", "n")
IMPORT = bind("barracks.import", "Import a commando's file", "i")
EDIT = bind("barracks.edit", "Edit the commando", "e")
AWARD = bind("barracks.award", "Award and spend points", "a")
CONDITION = bind("barracks.condition", "Set carried-over IP and PU", "c")
AUGMENT = bind("barracks.augment", "Fit augments", "u")
PRINT = bind("barracks.print", "Print the record sheet", "p")
DELETE = bind("barracks.delete", "Delete the commando", "delete")

SAVE = bind("builder.save", "Save the commando", "ctrl+s")
UNDO = bind("builder.undo", "Undo", "ctrl+z")
READY_MADE = bind("builder.ready_made", "Start from a ready-made build", "ctrl+b")
RANDOM = bind("builder.random", "Build or spend at random", "ctrl+r")
APPEARANCE = bind("builder.appearance", "Choose the face, colour and emblem", "ctrl+l")
RANDOM_LOOK = bind("appearance.random", "Roll up a look", "r")
FIND = bind("builder.find", "Find a skill", "ctrl+f")

FIT = bind("augments.fit", "Fit the augment", "f")
REMOVE = bind("augments.remove", "Remove the augment", "delete")
UNDO_FITTING = bind("augments.undo", "Undo", "ctrl+z")
