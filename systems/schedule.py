"""Puts the core's systems and those of a battle's rule modules in order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from game.world import System
from systems import (
    command,
    conditions,
    damage,
    knowledge,
    leaping,
    moving,
    objectives,
    power,
    sustained,
    unarmed,
    walking,
)
from systems.actions import CORE_DEEDS
from systems.attack import Attacks, OnFiring
from systems.attack_resolution import AttackResolver
from systems.blow import DamageStage, DamageStep
from systems.bursts import Bursts
from systems.deeds import Deeds
from systems.rule_module import ActionSpec, PhaseStep, RuleModule

_CORE_STAGES: dict[DamageStep, DamageStage] = {
    DamageStep.COVER: damage.strike_cover,
    DamageStep.SKILL_CHECK: unarmed.attempt_special,
    DamageStep.DAMAGE: damage.deal_damage,
    DamageStep.STUN: damage.stun,
    DamageStep.FOLLOW_THROUGH: unarmed.follow_through,
}


def battle_systems(modules: Sequence[RuleModule]) -> list[System]:
    """The systems of one phase of a battle, in order."""
    return [*_in_order(_core_systems(modules), modules, PhaseStep.END_OF_TURN), command.move_clock]


def forecast_systems(modules: Sequence[RuleModule], attacks: Attacks) -> list[System]:
    """The same systems, as far as they move units and spend their power. `attacks` stands in for the battle's."""
    core = _core_systems(modules) | {PhaseStep.ATTACKS: replace(attacks, on_firing=_on_firing(modules))}
    return [*_in_order(core, modules, PhaseStep.LEAVING), command.move_clock]


def deeds_of(modules: Sequence[RuleModule]) -> list[ActionSpec[Any]]:
    """The core's deeds, and then the modules'."""
    return [*CORE_DEEDS, *(spec for module in modules for spec in module.actions)]


def _core_systems(modules: Sequence[RuleModule]) -> dict[PhaseStep, System]:
    resolver = AttackResolver(_damage_stages(modules))
    return {
        PhaseStep.COMMAND: command.begin_turn,
        PhaseStep.SUSTAINING: sustained.keep_focus,
        PhaseStep.ATTACKS: Attacks(on_firing=_on_firing(modules), resolve=resolver),
        PhaseStep.DEEDS: Deeds({spec.action: spec for spec in deeds_of(modules)}),
        PhaseStep.STRUGGLES: unarmed.struggle,
        PhaseStep.LEAPS: leaping.make_leaps,
        PhaseStep.WALKING: walking.walk,
        PhaseStep.ALLOWANCE: moving.note_room_for_penalties,
        PhaseStep.CONDITIONS: conditions.update_conditions,
        PhaseStep.POWER: power.update_power,
        PhaseStep.LEAVING: objectives.leave_by_exits,
        PhaseStep.BURSTS: Bursts([finder for module in modules for finder in module.bursts], resolver),
        PhaseStep.REINFORCEMENTS: command.bring_reinforcements,
        PhaseStep.SIGHT: knowledge.look_if_anything_changed,
        PhaseStep.OBJECTIVES: objectives.judge_phase,
        PhaseStep.END_OF_TURN: command.end_turn,
    }


def _in_order(core: Mapping[PhaseStep, System], modules: Sequence[RuleModule], last: PhaseStep) -> list[System]:
    sources = [core, *(module.systems for module in modules)]
    return [source[step] for step in PhaseStep if step <= last for source in sources if step in source]


def _on_firing(modules: Sequence[RuleModule]) -> tuple[OnFiring, ...]:
    return tuple(change for module in modules for change in module.on_firing)


def _damage_stages(modules: Sequence[RuleModule]) -> list[DamageStage]:
    sources = [_CORE_STAGES, *(module.damage_stages for module in modules)]
    return [source[step] for step in DamageStep for source in sources if step in source]
