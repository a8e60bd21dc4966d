"""Surprise: an attacker that the target's team could not see as the turn began may hit harder, on a check."""

from dataclasses import field

from components.component import Component
from game.base.ids import BATTLE, UnitId
from game.base.quick_dataclass import dataclass
from game.model.clock import COMMAND
from game.model.definitions import Delivery
from game.model.modifiers import Modifier, Modifiers
from game.model.presentation import CheckWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.checks import chance_to_pass
from game.rules.combat.shot import Shot
from game.rules.sight.unit_sight import notices
from game.rules.skills import UNTRAINED, SkillId, skill_rating
from game.world import World

CHECK = "surprise"
CHECK_WORDING = CheckWording("surprise", "positions")


@dataclass(frozen=True, slots=True)
class SeenAsTurnBegan(Component):
    """By team, the foreign units that it saw as this turn began. It is the battle's, so no side can read it."""

    TAG = "seen_as_turn_began"

    teams: dict[str, tuple[UnitId, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Watched(Component):
    """The teams that a unit's own side knows to have had it in sight as this turn began."""

    TAG = "watched"

    teams: tuple[str, ...] = ()


def note_who_is_seen(world: World) -> None:
    """In the Command phase, records what each team sees."""
    if world.clock.phase == COMMAND:
        world.set(BATTLE, SeenAsTurnBegan({team: known.seen for team, known in world.scene.knowledge.items()}))


def note_who_is_watched(world: World) -> None:
    """In the Command phase, tells each unit that could surprise which of the enemies in its view can see it."""
    scene = world.scene
    if scene.clock.phase != COMMAND or not scene.settings.fog:
        return
    for unit in world.standing_with():
        if _tactics(unit) > UNTRAINED:
            watched = Watched(_teams_watching(scene, unit))
            if watched != unit.get_or_default(Watched):
                world.set(unit.id, watched)


def try_surprise(world: World, shot: Shot) -> Shot:
    """A shot with its bonus, if its attacker was unseen and passes a Personal Tactics check."""
    scene = world.scene
    seen = world.battle.get(SeenAsTurnBegan)
    if seen is None or shot.target is None or not _could_surprise(scene, shot):
        return shot
    attacker = shot.attacker
    if attacker.id in seen.teams.get(scene.team_of(shot.target), (attacker.id,)):
        return shot
    if not world.check(attacker.id, CHECK, _tactics(attacker)).passed:
        return shot
    return shot._replace(aim=(*shot.aim, _bonus(scene, "Surprise")))


def possible_surprise(scene: Scene, shot: Shot) -> Modifiers:
    """The bonus that a shot could have, as far as its side can tell: no enemy that it knows of was watching."""
    if shot.target is None or not _could_surprise(scene, shot):
        return ()
    if scene.team_of(shot.target) in shot.attacker.get_or_default(Watched).teams:
        return ()
    chance = chance_to_pass(scene, shot.attacker, CHECK, _tactics(shot.attacker))
    return (_bonus(scene, f"Surprise, if unseen ({chance:.0%})"),)


def _bonus(scene: Scene, label: str) -> Modifier:
    return Modifier(label, scene.game_data.rulings.surprise_bonus, "positions")


def _tactics(unit: Unit) -> int:
    return skill_rating(unit, SkillId.PERSONAL_TACTICS)


def _could_surprise(scene: Scene, shot: Shot) -> bool:
    """True for an aimed attack on an enemy, under fog, by a unit with some training in tactics."""
    is_aimed = shot.weapon.delivery is not Delivery.LOBBED and not shot.squeeze and not shot.finds_resonance
    on_enemy = shot.target is not None and scene.hostile(shot.attacker, shot.target)
    return scene.settings.fog and is_aimed and on_enemy and _tactics(shot.attacker) > UNTRAINED


def _teams_watching(scene: Scene, unit: Unit) -> tuple[str, ...]:
    teams: list[str] = []
    for enemy in scene.enemies_of(unit):
        team = scene.team_of(enemy)
        if team not in teams and notices(scene, enemy, unit):
            teams.append(team)
    return tuple(teams)
