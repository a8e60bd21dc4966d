"""The keys of a GM's campaign."""

from game.ui.keys import bind

MAP = bind("campaign.map", "Show the map", "t")
ROSTER = bind("campaign.roster", "Show the roster", "o")
BASE = bind("campaign.base", "Show the base and the ledger", "l")
JOURNAL = bind("campaign.journal", "Show the journal", "j")
PASS_DAYS = bind("campaign.pass_days", "Pass days", "i")
AWARD = bind("campaign.award", "Award points and credits", "g")
NOTE = bind("campaign.note", "Write in the journal", "n")
PLACE = bind("campaign.place", "Add or edit the place", "e")
PLACES = bind("campaign.places", "List the places", "f")
HOME = bind("campaign.home", "Choose the Primary", "h")
ADD = bind("campaign.add", "Add commandos", "b")
EXPORT = bind("campaign.export", "Save the journal as a page", "ctrl+e")
UNDO = bind("campaign.undo", "Undo", "ctrl+z")
REDO = bind("campaign.redo", "Redo", "ctrl+y")
