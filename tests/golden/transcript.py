"""Plays a transcript's orders again, and writes down what comes of them.

A transcript's first line names its battle. Under each `==` heading stand the orders given before that phase (`>`),
the log with who could read each line, the units that changed, and what each side then knew of the others.

After a deliberate change of rule, `python -m tests.golden.transcript` rewrites the results and keeps the orders.
"""

from dataclasses import replace
from pathlib import Path

from game.battle.battle import Battle
from game.catalogue import RULE_SETS
from game.files.scenarios import load_scenario
from game.model.unit import public_identity
from game.text.narration import narrate
from tests.golden.orders_text import read_order
from tests.support.chaos import chaos_battle

FOLDER = Path(__file__).parent
TRANSCRIPTS = sorted((FOLDER / "transcripts").glob("*.txt"))


def battle_named(heading):
    """The battle for a first line such as `chaos, basic rules, seed 4, boosts`."""
    name, rules, seed, *switches = heading.split(", ")
    rules = rules.removesuffix(" rules")
    seed = int(seed.removeprefix("seed "))
    if name == "chaos":
        return chaos_battle(seed, switches, rules)
    scenario = load_scenario(FOLDER / "scenarios" / f"{name}.toml")
    return Battle(scenario.with_settings(rules=RULE_SETS[rules]), seed)


def played_again(transcript):
    """The transcript that this one's orders give under today's rules."""
    heading, *phases = transcript.split("\n\n")
    battle = battle_named(heading)
    facts_so_far = {}
    sections = [heading]
    for phase in phases:
        lines = [f"== turn {battle.clock.turn}, phase {battle.clock.phase}"]
        lines += [_give(battle, line) for line in phase.splitlines() if line.startswith("> ")]
        battle.advance()
        lines += _log(battle)
        facts = _facts(battle)
        lines += [f"{subject}: {fact}" for subject, fact in facts.items() if facts_so_far.get(subject) != fact]
        facts_so_far = facts
        sections.append("\n".join(lines))
    return "\n\n".join(sections) + "\n"


def _give(battle, line):
    line = line.partition(" -- ")[0]
    _, side, order = line.split(" ", 2)
    refusal = battle.order(side, read_order(order, battle.scenario.board.grid))
    return f"{line} -- refused: {refusal.value}" if refusal else line


def _log(battle):
    """The last phase's log. A line that several may read stands once, after their names."""
    scenario = battle.scenario
    readers = {}
    for side in (None, *scenario.settings.sides):
        (report,) = battle.side_reports(side, len(battle.reports) - 1)
        said = []
        for line in narrate(
            _without_numbers_for_enemies(report, scenario.settings, side),
            scenario.settings,
            scenario.game_data,
            scenario.board,
        ):
            text = f"{line.text} ({line.detail})" if line.detail else line.text
            readers.setdefault((text, said.count(text)), []).append(side or "gm")
            said.append(text)
    return [f"[{' '.join(names)}] {text}" for (text, _), names in readers.items()]


def _without_numbers_for_enemies(report, settings, side):
    """A side's report without its own numbers for other teams' units, which are wording and decide nothing."""
    if side is None:
        return report
    foreign = {id: who for id, who in report.cast.items() if settings.team_of(who.side) != settings.team_of(side)}
    return replace(report, cast=report.cast | {id: public_identity(who) for id, who in foreign.items()})


def _facts(battle):
    whole = battle.view(None)
    grid = whole.board.grid
    facts = {}
    for unit in whole.units.values():
        place = "off the map" if unit.place is None else f"at {grid.name_of(unit.place)}"
        conditions = sorted(map(str, unit.conditions))
        facts[f"{unit.id} {unit.name}"] = ", ".join([place, f"{unit.ip} IP", f"{unit.pu} PU", *conditions])
    for item in whole.items.values():
        place = "gone" if item.place is None else f"at {grid.name_of(item.place)}"
        facts[f"{item.id} {item.name}"] = place if item.carrier is None else f"carried by {item.carrier}"
    for side in whole.settings.sides:
        view = battle.view(side)
        facts[f"{side} knows of"] = " ".join(map(str, sorted([*view.units, *view.items])))
        facts[f"{side} remembers"] = " ".join(f"{g.unit} at {grid.name_of(g.at)}" for g in view.ghosts) or "nobody"
    return facts


if __name__ == "__main__":
    for path in TRANSCRIPTS:
        path.write_text(played_again(path.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
