"""Has the computer play the walk out for people who have no enemy left."""

from collections.abc import Generator

from game.session.match import Match
from game.session.players import USUAL_LEVEL, ComputerPlayer


def walked_out(match: Match) -> Generator[float, None, Match]:
    """Plays a copy of a match to its end, with the computer in every person's place. It yields the share done."""
    copy = Match.resume(match.record())
    orders = []
    for side in copy.playing:
        view = copy.battle.view(side)
        player = ComputerPlayer(USUAL_LEVEL, copy.players_seed, [unit.id for unit in view.squad])
        orders += [(side, order) for order in player.orders(view)]
        copy.seating.players[side] = USUAL_LEVEL
    first_turn = copy.battle.clock.turn
    turns_left = max(1, copy.settings.turn_limit + 1 - first_turn)
    copy.step(orders)
    while copy.running:
        yield (copy.battle.clock.turn - first_turn) / turns_left
        copy.step()
    return copy
