"""The optional rules of a war, which are chosen at its start and brought in one at a time."""

from game.catalogue import SWITCHES, with_rule_set, with_switches
from game.files.war_figures import war_figures
from game.model.scenario import RuleSet
from game.model.war import War

OPTIONAL_RULES = tuple(id for id, module in SWITCHES.items() if not module.rule_sets and id != "positions")
"""The switches that can be chosen, in the order in which they come. `positions` is always on."""


def bring_in_next_rule(war: War) -> None:
    """Puts the next chosen rule into play, after the first battle and then after every few."""
    if war.rules_to_come and (len(war.log) - 1) % war_figures().aliens.battles_a_rule == 0:
        rule = SWITCHES[war.rules_to_come.pop(0)]
        war.rules.append(rule.id)
        war.force.note("note", f"A new rule is in play: {rule.name}. {rule.summary}")


def rules_for(war: War, own_rules: RuleSet) -> RuleSet:
    """The rules of a mission, given those of its scenario."""
    rules = with_rule_set(own_rules, "advanced") if war.advanced else own_rules
    return with_switches(rules, dict.fromkeys(war.rules, True))
