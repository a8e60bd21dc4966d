"""The tutorial: the battle screen with a coach."""
