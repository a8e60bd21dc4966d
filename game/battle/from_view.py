"""Makes a whole battle out of one side's view, with guesses in place of what that side does not know."""

from components.battlefield import Intelligence, Knowledge, Scoreboard
from game.catalogue import modules_in
from game.model.record import Snapshot
from game.model.scenario import Placement, Scenario
from game.model.scene import View
from game.model.unit import Thing, Unit
from game.rules.doors import changed_doors
from game.rules.guesses import unit_from_ghost, with_guessed_power
from game.rules.movement.moves import fits
from game.rules.rooms import every_room


def scenario_in(view: View) -> Scenario:
    """The settings, ground and data of a view, as a scenario with nothing placed."""
    return Scenario(view.settings, view.board, view.game_data, zones=tuple(view.zones.values()), labels=view.labels)


def state_guessed_from(view: View) -> Snapshot:
    """A state that agrees with a view.

    Foreign units have no orders and half their power. Remembered ones stand unhurt where they were last seen, if
    there is room. Other teams have every unit in view, and have seen into every room.
    """
    scene = view
    for ghost in view.ghosts:
        remembered = unit_from_ghost(view, ghost)
        if fits(scene, remembered, ghost.at):
            scene = scene.with_units([remembered])
    units = [
        unit if view.team_of(unit) in view.knowledge else _with_guesses(view, unit) for unit in scene.units.values()
    ]
    knowledge = {}
    for team in view.settings.teams:
        foreign = tuple(sorted(unit.id for unit in units if view.team_of(unit) != team and unit.place))
        all_seen = Knowledge(
            seen=foreign, doors=view.board.derived(changed_doors), rooms_seen=view.board.derived(every_room)
        )
        knowledge[team] = view.knowledge.get(team) or all_seen
    scoreboard = Scoreboard(view.objective_progress, walking_out=view.walking_out)
    battle = view.battle_entity().having(scoreboard, Intelligence(knowledge))
    if view.outcome:
        battle = battle.having(view.outcome)
    things: list[Thing] = [battle, *units, *view.items.values()]
    return Snapshot({thing.id: thing for thing in sorted(things, key=lambda thing: thing.id)}, view.board)


def _with_guesses(view: View, unit: Unit) -> Unit:
    """A foreign unit with a guess at its power, and with each rule module's secret components as they start."""
    placement = Placement(unit.identity.type, unit.identity.side, unit.place or view.board.grid.hex_at(0, 0))
    for module in modules_in(view.settings.rules):
        if missing := [each for each in module.set_up(view, unit, placement) if type(each) not in unit]:
            unit = unit.having(*missing)
    return with_guessed_power(unit)
