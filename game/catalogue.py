"""Every switch and deed that the game has, and the rule sets that are made of them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, Literal

from components.actions import Special
from components.conditions import Condition
from components.networks import Verb
from components.plan import Program
from game.model.definitions import GameData
from game.model.figures import FIGURES
from game.model.hooks import Hooks
from game.model.scenario import RuleSet
from game.rules.deeds import DEEDS
from systems import triggers
from systems.abilities import ABILITIES
from systems.optional import MODULES
from systems.rule_module import ActionSpec
from systems.rule_module import RuleModule as RuleModule
from systems.schedule import deeds_of
from systems.spawning import SET_UP

SWITCHES = {module.id: module for module in MODULES}
"""Every optional rule's module, by id."""
_ALWAYS_ON = (*ABILITIES, *triggers.MODULES)
ALL_MODULES = (*_ALWAYS_ON, *MODULES)
"""The switches, and before them the modules that are always on."""
DEED_SPECS: dict[str, ActionSpec[Any]] = {spec.action.TAG: spec for spec in deeds_of(ALL_MODULES)}
"""Every deed, by id, whether or not its switch is on."""

CALLED_SHOT = "called_shot"
"""The id of a called shot among the actions."""

CONDITION_IDS = frozenset({*Condition, *(id for module in ALL_MODULES for id in module.conditions)})


def action_ids(game_data: GameData) -> list[str]:
    """The ids of all that a unit can do: use a weapon, a deed, a special, a program, a called shot or a hack."""
    bursts = {each.bursts for each in game_data.terrain.values()} | {each.bursts for each in game_data.items.values()}
    weapons = [id for id in game_data.weapons if id not in bursts]
    specials = (special.action_id for special in Special)
    operations = (verb.action_id for verb in Verb)
    return [*weapons, *DEED_SPECS, *specials, *(program.value for program in Program), CALLED_SHOT, *operations]


def _rule_set(name: Literal["basic", "advanced"]) -> RuleSet:
    return RuleSet(name, tuple(module.id for module in MODULES if name in module.rule_sets))


RULE_SETS = {"basic": _rule_set("basic"), "advanced": _rule_set("advanced")}


def with_switch(rules: RuleSet, switch: str, on: bool) -> RuleSet:
    """A rule set with one switch changed. Turning it on brings what it needs, and off takes what needs it."""
    if on:
        switches = {*rules.switches, switch, *SWITCHES[switch].needs}
    else:
        switches = {id for id in rules.switches if id != switch and switch not in SWITCHES[id].needs}
    return replace(rules, switches=tuple(id for id in SWITCHES if id in switches))


def with_switches(rules: RuleSet, flips: Mapping[str, bool]) -> RuleSet:
    """A rule set with several switches turned on or off. Keys that are not switches are passed over."""
    for switch in SWITCHES:
        if switch in flips:
            rules = with_switch(rules, switch, flips[switch])
    return rules


def with_rule_set(rules: RuleSet, name: str) -> RuleSet:
    """The rule set called `name`, keeping those switches of `rules` that belong to neither Basic nor Advanced."""
    return with_switches(RULE_SETS[name], {id: True for id in rules.switches if not SWITCHES[id].rule_sets})


def modules_in(rules: RuleSet) -> tuple[RuleModule, ...]:
    """The modules that are always on, and those whose switches are on."""
    return (*_ALWAYS_ON, *[module for id, module in SWITCHES.items() if id in rules.switches])


def hooks_of(rules: RuleSet) -> Hooks:
    """What a scene must carry for the rules to play with these switches."""
    return _hooks_of_modules(modules_in(rules))


@cache
def _hooks_of_modules(modules: tuple[RuleModule, ...]) -> Hooks:
    deeds = [DEEDS.add(spec) for spec in deeds_of(modules)]
    set_ups = [SET_UP.add(module.set_up) for module in modules]
    figures = [FIGURES.add(figure) for module in modules for figure in module.figures]
    return Hooks([*deeds, *set_ups, *figures, *(entry for module in modules for entry in module.hooks)])
