"""How much each trait adds to the logarithm of a price. `python -m benchmarks.prices fit` prints this table."""

WEIGHTS = {
    "base": 3.051,
    "damage": 0.25,
    "ranged_damage": 0.2,
    "ip": 0.5,
    "armour": 0.6,
    "laser_armour": 0.2,
    "speed": 0.15,
    "actions": 0.1,
    "weapon_skill": 0.2,
    "size": -0.05,
    "commando": 0.0,
    "blast": 0.1,
    "items": 0.03,
    "leaps": 0.1,
    "lays": 0.4,
    "ward": 0.2,
    "burrows": 0.2,
    "spots": 0.0,
}
