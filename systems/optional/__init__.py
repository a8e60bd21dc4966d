"""The optional rules, one to a file. docs/adding-a-rule.md shows how to add one."""

from importlib import import_module

from systems.rule_module import RuleModule

_FILES = (
    "strays",
    "boosts",
    "special_effects",
    "hit_locations",
    "part_condition",
    "final_blow",
    "psychogenics",
    "positions",
    "augments",
    "strain",
    "wounds",
    "loads",
    "mobs",
    "cyberspace",
)
"""The switches are listed, and their hooks and stages run, in this order."""

MODULES: tuple[RuleModule, ...] = tuple(import_module(f"{__name__}.{file}").MODULE for file in _FILES)
