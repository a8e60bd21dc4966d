"""The flaws that an enemy who holds the codes can use: a control yoke, a cortex bomb and a beacon."""

from collections.abc import Iterator
from math import ceil

from components.actions import Deed, OnUnit
from components.component import Component
from components.conditions import Condition
from components.cybernetics import Augmented
from game.base.quick_dataclass import dataclass
from game.model.augment import Trait
from game.model.clock import PHASES_A_CYCLE, PHASES_A_TURN
from game.model.definitions import Weapon
from game.model.events import Acted, Damaged
from game.model.modifiers import Modifier, Modifiers
from game.model.orders import Refusal
from game.model.presentation import CheckWording, ConditionWording, DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.augments.fitted import AUGMENTS, with_trait
from game.rules.checks import chance_to_pass
from game.rules.deeds import Cost, DeedDanger, nothing_unless_offered
from game.rules.sight.unit_sight import can_see
from game.world import World
from systems.conditions import afflict
from systems.damage import set_ip
from systems.rule_module import ActionSpec

IN_PAIN = "in_pain"
PAIN_WORDING = ConditionWording("is racked by its yoke", "is free of the pain", badge="yoke_pain")
_RESIST_YOKE = "resist yoke"
_SURVIVE_BOMB = "cortex bomb"
CHECKS = {_RESIST_YOKE: CheckWording("Mental", AUGMENTS), _SURVIVE_BOMB: CheckWording("Physical", AUGMENTS)}

_NO_CODES = Refusal("It does not hold the codes")
_NO_SUCH_FLAW = Refusal("No enemy with that flaw is in sight and near enough")
_WORTH_OF_AN_ACTION = 30
"""The computer's points for each Action that an enemy loses."""
_WORTH_OF_PAIN = 10


@dataclass(frozen=True, slots=True)
class Codes(Component):
    """Whether the unit holds the codes to its enemies' flaws."""

    TAG = "codes"
    PUBLIC = True

    held: bool = True


@dataclass(frozen=True)
class CommandYoke(Deed, OnUnit):
    """Order the enemy `target` to halt, through its control yoke."""

    TAG = "command_yoke"


@dataclass(frozen=True)
class SetOffBomb(Deed, OnUnit):
    """Set off the cortex bomb of the enemy `target`."""

    TAG = "set_off_bomb"


def holds_codes(unit: Unit) -> bool:
    """True if a unit can use its enemies' flaws."""
    return Codes in unit and unit[Codes].held


def chance_to_obey(scene: Scene, unit: Unit) -> float:
    """The chance that a command through its yoke halts a unit."""
    return 1 - chance_to_pass(scene, unit, _RESIST_YOKE, unit.type.mental)


def chance_to_be_felled(scene: Scene, unit: Unit) -> float:
    """The chance that its cortex bomb fells a unit outright."""
    return 1 - chance_to_pass(scene, unit, _SURVIVE_BOMB, _natural_physical(unit))


def pain(scene: Scene, attacker: Unit, weapon: Weapon, target: Unit | None) -> Modifiers:
    """The penalty to hit of a unit that has been commanded. Pain that the GM gave it is as strong as the yoke's."""
    if IN_PAIN not in attacker.conditions:
        return ()
    yoke = with_trait(scene, attacker, Trait.CONTROL_YOKE)
    amount = yoke.amount if yoke else scene.game_data.augments["control_yoke"].amount
    return (Modifier("Yoke's pain", -amount, AUGMENTS),)


def track_beacons(world: World) -> None:
    """Shows each unit with a beacon to every enemy team that has someone in action who holds the codes."""
    scene = world.scene
    for unit in world.standing_with(Augmented):
        if not with_trait(scene, unit, Trait.BEACON):
            continue
        for tracker in scene.standing:
            if tracker.working and holds_codes(tracker) and scene.hostile(tracker, unit):
                world.expose(unit.id, scene.team_of(tracker))


def dangers(scene: Scene, unit: Unit, enemy: Unit) -> Iterator[DeedDanger]:
    """What an enemy who holds the codes could do to a unit's yoke or bomb."""
    if Augmented not in unit or not holds_codes(enemy):
        return
    if yoke := with_trait(scene, unit, Trait.CONTROL_YOKE):
        yield DeedDanger(scene.board.hexes_in(yoke.augment.range), _worth_of_commanding(scene, unit))
    if bomb := with_trait(scene, unit, Trait.CORTEX_BOMB):
        yield DeedDanger(scene.board.hexes_in(bomb.augment.range), _mean_damage_of_bomb(scene, unit))


def _worth_of_commanding(scene: Scene, target: Unit) -> float:
    return _WORTH_OF_PAIN + _WORTH_OF_AN_ACTION * target.type.actions * chance_to_obey(scene, target)


def _mean_damage_of_bomb(scene: Scene, target: Unit) -> float:
    return target.ip * (1 + chance_to_be_felled(scene, target)) / 2


def _natural_physical(unit: Unit) -> int:
    return unit.type.natural_physical or unit.type.physical


def _flawed_enemies(scene: Scene, unit: Unit, flaw: Trait) -> list[Unit]:
    """The known enemies with a flaw, if a unit holds the codes."""
    if not holds_codes(unit):
        return []
    return [enemy for enemy in scene.enemies_of(unit) if with_trait(scene, enemy, flaw)]


def _refusal(scene: Scene, unit: Unit, deed: CommandYoke | SetOffBomb) -> Refusal | None:
    if not holds_codes(unit):
        return _NO_CODES
    trait = Trait.CONTROL_YOKE if isinstance(deed, CommandYoke) else Trait.CORTEX_BOMB
    target = scene.unit(deed.target)
    if target is None or target not in _flawed_enemies(scene, unit, trait):
        return _NO_SUCH_FLAW
    flaw = with_trait(scene, target, trait)
    is_near = flaw is not None and gap(unit, target) <= scene.board.hexes_in(flaw.augment.range)
    return None if is_near and can_see(scene, unit, target) else _NO_SUCH_FLAW


def _cost(scene: Scene, unit: Unit, deed: CommandYoke | SetOffBomb) -> Cost:
    target = scene.unit(deed.target)
    chance = chance_to_obey if isinstance(deed, CommandYoke) else chance_to_be_felled
    return Cost(unresisted=chance(scene, target)) if target else Cost()


def _offer_commands(scene: Scene, unit: Unit, phase: int) -> list[CommandYoke]:
    return [CommandYoke(phase, target=enemy.id) for enemy in _flawed_enemies(scene, unit, Trait.CONTROL_YOKE)]


def _offer_bombs(scene: Scene, unit: Unit, phase: int) -> list[SetOffBomb]:
    return [SetOffBomb(phase, target=enemy.id) for enemy in _flawed_enemies(scene, unit, Trait.CORTEX_BOMB)]


def _worth_of_command(scene: Scene, unit: Unit, deed: CommandYoke) -> float:
    target = scene.unit(deed.target)
    if target is None or Condition.INERT in target.conditions:
        return 0
    return _worth_of_commanding(scene, target)


def _worth_of_bomb(scene: Scene, unit: Unit, deed: SetOffBomb) -> float:
    """A point for each IP that the target can expect to lose."""
    target = scene.unit(deed.target)
    return _mean_damage_of_bomb(scene, target) if target else 0


def _command(world: World, unit: Unit, deed: CommandYoke) -> None:
    assert deed.target is not None
    target = world.unit(deed.target)
    _give_away(world, unit, deed, target)
    afflict(world, target.id, IN_PAIN, PHASES_A_TURN)
    if not world.check(target.id, _RESIST_YOKE, target.type.mental).passed:
        afflict(world, target.id, Condition.STUNNED, PHASES_A_CYCLE)


def _set_off(world: World, unit: Unit, deed: SetOffBomb) -> None:
    assert deed.target is not None
    target = world.unit(deed.target)
    _give_away(world, unit, deed, target)
    survives = world.check(target.id, _SURVIVE_BOMB, _natural_physical(target)).passed
    left = ceil(target.ip / 2) if survives else 0
    bomb = with_trait(world.scene, target, Trait.CORTEX_BOMB)
    assert bomb is not None
    world.set(target.id, Augmented(tuple(each for each in target[Augmented].fittings if each != bomb.fitting)))
    world.emit(Damaged(target.id, target.ip - left, (), unit.id))
    set_ip(world, target.id, left, unit.id)


def _give_away(world: World, unit: Unit, deed: Deed, target: Unit) -> None:
    """Tells of the deed. Like an attack, it shows its doer to the target's team."""
    world.emit(Acted(unit.id, deed.TAG, target.id, at=target.at))
    world.expose(unit.id, world.scene.team_of(target))


_ANIMATION = DeedAnimation("cast", sound="electrostat", tint="power", caption="codes")

COMMAND_YOKE = ActionSpec(
    action=CommandYoke,
    refusal=_refusal,
    cost=_cost,
    offers=_offer_commands,
    most_worth=nothing_unless_offered(_offer_commands),
    worth=_worth_of_command,
    effect=_command,
    public_details=("at",),
    wording=DeedWording(
        name="Command",
        order="Command {target} to halt",
        log="commands {target} to halt",
        note="The pain spoils its aim for ten phases. Unless it passes a Mental check, it is stunned for five.",
        topic=AUGMENTS,
    ),
    animation=_ANIMATION,
)
SET_OFF_BOMB = ActionSpec(
    action=SetOffBomb,
    refusal=_refusal,
    cost=_cost,
    offers=_offer_bombs,
    most_worth=nothing_unless_offered(_offer_bombs),
    worth=_worth_of_bomb,
    effect=_set_off,
    public_details=("at",),
    wording=DeedWording(
        name="Detonate",
        order="Set off the bomb in {target}",
        log="sets off the cortex bomb in {target}",
        note="It falls, unless it passes a Physical check and loses half its IP.",
        topic=AUGMENTS,
    ),
    animation=_ANIMATION,
)
