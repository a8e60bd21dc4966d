"""What the Xenospecialist can make of carcasses and stolen data."""

from collections.abc import Callable

from game.campaign.force.bases import benefit
from game.campaign.war.orders import discovery_refusal
from game.draw.palette import CARD, HEALTH, LINE, MUTED, NETWORK, POWER
from game.files.war_figures import war_figures
from game.model.war import War
from game.text.numbers import count
from game.ui.war.force_page import page_room
from game.ui.widgets import Box, Ui

COLUMNS = 3


def _description(discovery: str) -> str:
    """What a discovery does, with the price and the effect of any ploy that it opens."""
    figures = war_figures()
    ploys = [ploy for ploy in figures.ploys.values() if ploy.needs == discovery]
    uses = [f"For {count(ploy.samples, 'sample')}: {ploy.text}" for ploy in ploys]
    return " ".join([figures.discoveries[discovery].text, *uses])


def draw_research_page(ui: Ui, body: Box, war: War, discover: Callable[[str], object], refusal: str) -> None:
    """`refusal` is why nothing can be chosen now, or ""."""
    box = page_room(body)
    box = box.inset(max(0, (box.w - 1080) / 2), 8)
    ui.text(box.cut_top(34), count(war.samples, "sample"), 24, NETWORK, bold=True)
    if benefit(war.force, "discoveries"):
        ui.text(box.cut_top(24, 18), "The Xenospecialist turns carcasses and stolen data into discoveries.", 15, MUTED)
    else:
        ui.text(box.cut_top(24, 18), "Samples keep until you rescue a Xenospecialist from a raid.", 15, POWER)
    discoveries = list(war_figures().discoveries.items())
    places = [place for _ in discoveries[::COLUMNS] for place in box.cut_top(164, 14).columns(COLUMNS, 14)]
    for number, (place, (key, discovery)) in enumerate(zip(places, discoveries, strict=False), 1):
        is_made = key in war.force.discoveries
        ui.plate(place, CARD, HEALTH if is_made else LINE, 8)
        inner = place.inset(16, 14)
        foot = inner.cut_bottom(34)
        ui.text(inner.cut_top(26, 4), discovery.name, 18, bold=True)
        ui.paragraph(inner, _description(key), colour=MUTED)
        if is_made:
            ui.icon(foot.cut_left(18, 8), "check", HEALTH)
            ui.text(foot, "Discovered", colour=HEALTH)
            continue
        why_not = refusal or discovery_refusal(war, key)
        label = f"Discover, for {count(discovery.samples, 'sample')}"
        if ui.button(
            foot, label, key=str(number), cap=True, tip=discovery.text, disabled=why_not, selected=not why_not
        ):
            discover(key)
