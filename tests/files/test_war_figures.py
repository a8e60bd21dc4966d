"""A mistake in war.toml is named, and never waits to spoil a tour."""

import pytest

from game.base.faults import BadInputError
from game.campaign.war.opening import new_war
from game.files import war_figures as module


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('needs = "resin"', 'needs = "resn"', r"ploys\.patch\.needs.*resin"),
        ("\ndecoy = ", "\n# decoy = ", r"ploys\.decoy: is missing"),
        ("amount = 20", "amount = 100", r"ploys\.lure\.amount"),
        ("\nhard = ", "\n# hard = ", r"levels\.hard: is missing"),
        ("\nresearch = ", "\n# research = ", r"bases\.research: is missing"),
        ("[7, 14]", "[14, 7]", "smaller first"),
        ("[0.85, 1.0, 1.15]", "[]", "raid_strengths"),
        ("\nbattery = ", "\n# battery = ", r"goals\.battery: is missing"),
        ("\nsiege = ", "\nseige = ", "seige.*siege"),
        ("\nrooftops = ", "\nrooftop = ", "rooftop.*rooftops"),
        ('["hills", "arctic"]', '["hill"]', r"high-pass\.biomes"),
        ('needs = "wounds"', 'needs = "wound"', r"stretcher-party\.needs"),
    ],
)
def test_a_mistake_is_named(old, new, fault, tmp_path, monkeypatch):
    path = tmp_path / "war.toml"
    path.write_text(module.PATH.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    monkeypatch.setattr(module, "PATH", path)
    module.war_figures.cache_clear()
    try:
        with pytest.raises(BadInputError, match=fault):
            new_war([], 1)
    finally:
        module.war_figures.cache_clear()
