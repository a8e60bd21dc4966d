"""A tour of duty, apart from its screens: the aliens' moves, the missions, and the file that holds it all."""
