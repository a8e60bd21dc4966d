"""Carrying out the wounded: someone who must reach a zone counts as there once their bearer is."""

from components.identity import Carried, Departed
from components.vitals import Life
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Audience, Public, UnitEvent
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.objectives import subjects
from game.world import World


@dataclass(frozen=True)
class CarriedOut(UnitEvent):
    """The unit was carried to its zone, and has left the map."""

    TAG = "carried_out"
    AUDIENCE = Audience.ONLOOKERS

    bearer: Public[UnitId | None]


def safe_hexes(scene: Scene, team: str, patient: Unit) -> tuple[Hex, ...]:
    """The hexes to which a team's objectives want someone brought alive. There are none for the dead."""
    if Life not in patient or patient.dead:
        return ()
    hexes: list[Hex] = []
    for objective in scene.settings.objectives:
        is_ours = objective.kind in ("escort", "escape") and scene.settings.team_of(objective.side) == team
        if is_ours and any(subject.id == patient.id for subject in subjects(scene, objective)):
            hexes += scene.hexes_of(objective.zone)
    return tuple(hexes)


def hand_over_the_carried(world: World) -> None:
    """Takes off the map each living person whose bearer has reached their zone. The bearer stays."""
    scene = world.scene
    for bearer in world.standing_with():
        for patient in scene.load_of(bearer):
            if isinstance(patient, Unit) and bearer.at in safe_hexes(scene, scene.team_of(bearer), patient):
                world.drop(patient.id, Carried)
                world.set(patient.id, Departed(bearer.at))
                world.emit(CarriedOut(patient.id, bearer.id))
