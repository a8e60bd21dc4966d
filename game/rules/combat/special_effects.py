"""The table that a hit on doubles rolls on."""

from game.model.definitions import Kind

_BY_KIND = {
    Kind.HUMAN: ("flees", "flees", "faints", "blinded"),
    Kind.CC: ("power_leak", "madmac_stumbles", "madmac_crashes", "weapon_fails"),
    Kind.ALIEN: ("splits", "power_flickers", "power_dies", "weapon_fails"),
}
_FOR_ALL = ("weapon_destroyed", "stunned_briefly", "stunned_long", "limb_lost", "damage_plus", "damage_doubled")

DAMAGE_PLUS = 20


def effect_on(kind: Kind, face: int) -> str:
    """The name of the special effect that a face of the d10 gives."""
    return (*_BY_KIND[kind], *_FOR_ALL)[face - 1]
