"""How much each trait adds to the logarithm of a price. `python -m benchmarks.prices fit` prints this table."""

WEIGHTS = {
    "base": 3.372,
    "damage": 0.208,
    "ranged_damage": 0.302,
    "ip": 0.395,
    "armour": 0.697,
    "laser_armour": 0.201,
    "speed": 0.161,
    "actions": 0.042,
    "weapon_skill": 0.252,
    "size": 0.055,
    "commando": 0.375,
    "blast": -0.013,
    "items": 0.083,
    "leaps": 0.074,
    "lays": 0.597,
    "ward": 0.079,
    "burrows": 0.127,
    "spots": -0.043,
}
