"""Whole wars played by the computer, for `scalezero tour --simulate`."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from game.campaign.war.battle_report import BattleReport, report_of
from game.campaign.war.clock import wait
from game.campaign.war.commanders import COMMANDERS, Commander
from game.campaign.war.missions import begin_match
from game.campaign.war.opening import new_war
from game.campaign.war.orders import send_squad
from game.campaign.war.results import apply_report
from game.model.war import Difficulty, War
from game.session.garbage import collecting_garbage_seldom
from game.session.players import USUAL_LEVEL

Fighter = Callable[[War], BattleReport]
"""Decides the mission that is underway."""


def fight(war: War) -> BattleReport:
    """Plays the mission that is underway, with the computer on every side."""
    match = begin_match(war, USUAL_LEVEL)
    match.run()
    return report_of(war, match)


def play_war(war: War, commander: Commander, fighter: Fighter = fight) -> War:
    """Plays a war to its end, and returns it."""
    while not war.ending:
        if choice := commander(war):
            send_squad(war, *choice)
            apply_report(war, fighter(war))
        else:
            wait(war)
    return war


def play_tours(tours: int, seed: int, level: Difficulty, commander: str, jobs: int) -> Iterator[War]:
    """Yields each of some finished wars, in order. They are the same for any number of processes."""
    play = partial(_play_tour, seed, level, commander)
    if jobs == 1:
        yield from map(play, range(tours))
        return
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, range(tours))


def seed_of_tour(seed: int, number: int) -> int:
    """The seed of one war of a simulation."""
    return Random(f"tour {seed} {number}").randrange(1_000_000)


def _play_tour(seed: int, level: Difficulty, commander: str, number: int) -> War:
    with collecting_garbage_seldom():
        return play_war(new_war([], seed_of_tour(seed, number), level), COMMANDERS[commander])
