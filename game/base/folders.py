"""Where shipped files and the user's own files live."""

from pathlib import Path

import platformdirs

_ROOT = Path(__file__).resolve().parents[2]
ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
RULEBOOK_PAGES = (_ROOT / "docs" / "rules.md", _ROOT / "docs" / "optional-rules.md")


def user_folder(kind: str) -> Path:
    """The user's folder for `kind` ("saves", "commandos", "maps"…). It may not exist yet."""
    return platformdirs.user_data_path("scalezero", appauthor=False) / kind


def settings_file() -> Path:
    """The file that holds the user's settings."""
    return platformdirs.user_config_path("scalezero", appauthor=False) / "settings.toml"
