"""The keys of a tour's screens."""

from game.ui.keys import bind

NEW_TOUR = bind("tour.new", "New tour", "n")
SET_OUT = bind("tour.set_out", "Set out, or resume the battle", "s")
RESCUE = bind("tour.rescue", "Choose the rescue, if there is one", "r")
WAIT = bind("tour.wait", "Let time pass", "w")
STOP_AT_BASE = bind("tour.stop_at_base", "Recharge at a base on the way, or go straight", "v")
PLOYS = {
    "patch": bind("tour.patch", "Use a patch on the squad", "h"),
    "lure": bind("tour.lure", "Use a lure on the chosen alert", "l"),
    "decoy": bind("tour.decoy", "Use a decoy on the chosen alert", "d"),
}
REWIND = bind("tour.rewind", "Take back the last mission", "ctrl+r")
NEWS = bind("tour.news", "Read what happened meanwhile", "m")
THEATRE = bind("tour.theatre", "Show the theatre", "t")
ROSTER = bind("tour.roster", "Show the roster", "o")
BASES = bind("tour.bases", "Show the bases", "a")
RESEARCH = bind("tour.research", "Show the research", "x")
CHRONICLE = bind("tour.chronicle", "Show the chronicle", "c")
SPEND = bind("tour.spend", "Spend the commando's points", "p")
SPEND_FOR_ONE = bind("tour.spend_for_one", "Have the commando's points and credits spent", "f")
SPEND_FOR_ALL = bind("tour.spend_for_all", "Have everyone's points and credits spent", "shift+f")
AUGMENT = bind("tour.augment", "Fit augments", "u")
EXPORT = bind("tour.export", "Save the chronicle as a page", "e")
COPY_TO_BARRACKS = bind("tour.send_home", "Copy the roster to the Barracks", "b")
