"""Sets off the bursts that rule modules find in a phase's events, and any that those set off in turn."""

from collections.abc import Callable, Iterable, Sequence

from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Event
from game.model.events import WentOff
from game.rules.combat.blast import blast_radius
from game.rules.combat.bursts import Burst, burst_shots
from game.world import World
from systems.attack_resolution import AttackResolver

BurstFinder = Callable[[World, Sequence[Event]], Iterable[Burst]]
"""Gives the bursts that some new events set off."""


@dataclass(frozen=True)
class Bursts:
    """The burst system."""

    finders: Sequence[BurstFinder]
    resolver: AttackResolver

    def __call__(self, world: World) -> None:
        looked_at = 0
        while True:
            new_events = world.events[looked_at:]
            looked_at += len(new_events)
            for find in self.finders:
                for burst in find(world, new_events):
                    self._set_off(world, burst)
            if looked_at == len(world.events):
                return

    def _set_off(self, world: World, burst: Burst) -> None:
        scene = world.scene
        world.emit(WentOff(burst.weapon, burst.at, blast_radius(scene, scene.game_data.weapons[burst.weapon])))
        for shot in burst_shots(scene, burst):
            self.resolver.roll(world, scene, shot)
