"""A GM's campaign, apart from its screens. `session` keeps it saved, and the other modules change it."""
