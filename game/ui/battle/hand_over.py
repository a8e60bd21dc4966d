"""The cover between two players' turns. It is given no view, so it cannot show one."""

from collections.abc import Sequence

from components.battlefield import Clock
from game.draw.palette import BACKDROP, MUTED, TEXT
from game.draw.tokens import side_colour, side_mark
from game.model.clock import DEPLOYMENT
from game.model.scenario import ScenarioSettings
from game.ui.battle import shortcuts
from game.ui.widgets import Ui

INVITE_TIP = "Let people play on their own phones or laptops."


def next_up(now: Clock, watching: Clock | None) -> str:
    """What lies under the cover, in words that give nothing away. `watching` is where any playback starts."""
    if now == DEPLOYMENT:
        return "Deployment"
    if watching:
        return f"Watch turn {max(1, watching.turn)}"
    return f"Orders for turn {now.turn}"


def draw_hand_over(
    ui: Ui, settings: ScenarioSettings, side: str | None, what_follows: str, companions: Sequence[str] = ()
) -> bool:
    """Fills the window, asking for `side`'s player or with None for everyone. True once they are ready.

    The players of the allied sides in `companions` are asked to stay.
    """
    ui.fill(ui.box, BACKDROP)
    column = ui.box.centred(640, 380)
    ui.text(column.cut_top(24, 20), f"{settings.title} · {what_follows}".upper(), 14, MUTED, bold=True, align="centre")
    side_numbers = [number for number, each in enumerate(settings.sides) if side in (None, each)]
    emblems = column.cut_top(96, 16).centred(112 * len(side_numbers), 96)
    for number, box in zip(side_numbers, emblems.columns(len(side_numbers)), strict=True):
        ui.picture(box, side_mark(number, round(88 * ui.scale)))
    if side is None:
        title = "Everyone"
        colour = TEXT
        advice = "The orders are in. Watch together."
        label = "Watch"
    else:
        title = settings.title_of(side)
        colour = side_colour(side_numbers[0])
        advice = "Take the seat. Everyone else, look away."
        if companions:
            advice = f"Take the seat, with {' and '.join(map(settings.title_of, companions))} beside you."
            if len(companions) + 1 < len(settings.sides):
                advice += " Everyone else, look away."
        label = "I am ready"
    ui.text(column.cut_top(52, 4), title, 40, colour, bold=True, align="centre")
    ui.text(column.cut_top(26, 32), advice, 17, MUTED, align="centre")
    button = column.cut_top(64).centred(260, 64)
    return ui.button(
        button,
        label,
        key=shortcuts.TAKE_SEAT,
        tip="Show the battle.",
        style="primary",
        note=ui.key_name(shortcuts.TAKE_SEAT),
        size=20,
    )
