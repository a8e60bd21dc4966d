"""The example in docs/adding-a-rule.md, made exactly as the page says, is a working rule."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "adding-a-rule.md").read_text(encoding="utf-8")


def test_the_example_works_after_one_new_file_and_one_new_line(tmp_path):
    optional = shutil.copytree(ROOT / "systems", tmp_path / "systems") / "optional"
    (optional / "bracing.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], encoding="utf-8")
    before, added, after = (line[1:] for line in re.search(r"```diff\n(.*?)```", PAGE, re.S)[1].splitlines(True))
    listing = (optional / "__init__.py").read_text(encoding="utf-8")
    assert before + after in listing
    (optional / "__init__.py").write_text(listing.replace(before + after, before + added + after), encoding="utf-8")

    trials = ROOT / "tests" / "support" / "bracing_trials.py"
    command = [sys.executable, "-m", "pytest", str(trials), "-p", "no:cacheprovider", "-o", "pythonpath="]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "4 passed" in run.stdout, run.stdout + run.stderr


def test_psychogenics_and_the_final_blow_are_each_named_in_few_source_files():
    sources = [path for folder in ("game", "systems", "components") for path in (ROOT / folder).rglob("*.py")]
    for rule in (r"psychogenic|psychon", r"final.blow"):
        naming = [path.name for path in sources if re.search(rule, path.read_text(encoding="utf-8"), re.I)]
        assert 1 <= len(naming) <= 6, naming
