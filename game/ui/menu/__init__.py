"""The screens around a battle: the menu, set-up, results, replays, settings and the rulebook."""
