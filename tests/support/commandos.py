"""A commando, and the file in which release 1 saved her."""

from pathlib import Path

from game.model.character import Character

OKORO_VERSION_1 = Path(__file__).parents[1] / "files" / "version_1" / "commando.toml"
OKORO = Character(
    "Inès Okoro",
    {"mental": 10, "neural": 20, "physical": 15},
    skills={110: 11, 220: 6, 230: 16},
    equipment=("rifle", "battery_pack"),
    earned=22,
    ip=154,
    pu=121,
    notes="Left-handed.",
)
