"""What the optional rules cost a battle that has none of them on.

It counts function calls, since a budget of 2% is less than the noise in any timing.
"""

import cProfile
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from benchmarks.timing import Row

BATTLES = 3


def run() -> list[Row]:
    """Plays the same battles in two new processes, one of which lists no optional module."""
    from game.files.scenarios import load_scenario
    from game.files.shipped import find

    scenario = load_scenario(find("ferry-road"))
    packed = pickle.dumps(scenario.with_settings(rules=replace(scenario.settings.rules, switches=())))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        ours = pool.submit(thousands_of_calls, packed, with_modules=True).result()
        theirs = pool.submit(thousands_of_calls, packed, with_modules=False).result()
    return [Row("A battle with every switch off", ours, "no optional module", theirs, 1.02, "k calls")]


def thousands_of_calls(packed_scenario: bytes, *, with_modules: bool) -> float:
    """The mean for a battle. The catalogue must not have been imported yet, since it reads the list of modules once."""
    import systems.optional

    if not with_modules:
        systems.optional.MODULES = ()
    from game.catalogue import SWITCHES
    from game.session.simulation import Trial

    assert bool(SWITCHES) == with_modules
    trial = Trial(pickle.loads(packed_scenario))
    with cProfile.Profile() as profile:
        for number in range(BATTLES):
            trial.match(number).run()
    return sum(entry.callcount for entry in profile.getstats()) / BATTLES / 1000
