"""The deeds that every battle has, one to a file. Menus offer them in this order."""

from typing import Any

from systems.actions import (
    clear_smoke,
    drop,
    get_in,
    get_out,
    hand_over,
    open_door,
    pass_power,
    pick_up,
    repair,
    scan,
    shut_door,
    use_battery,
)
from systems.rule_module import ActionSpec

CORE_DEEDS: tuple[ActionSpec[Any], ...] = (
    get_in.SPEC,
    get_out.SPEC,
    use_battery.SPEC,
    pick_up.SPEC,
    hand_over.SPEC,
    drop.SPEC,
    pass_power.SPEC,
    repair.SPEC,
    clear_smoke.SPEC,
    scan.SPEC,
    open_door.SPEC,
    shut_door.SPEC,
)
