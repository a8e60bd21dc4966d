"""The bases, the thirteen posts of their staff, and the stores."""

from game.campaign.force.calendar import day_of
from game.campaign.force.upkeep import has_parts
from game.campaign.force.ward import care_given, recovery_text
from game.draw.palette import CARD, DANGER, FAINT, HEALTH, LINE, MUTED, POWER, TEXT
from game.draw.theatre.marks import place_picture
from game.files.war_figures import war_figures
from game.model.force import Base, Force
from game.ui.war.force_page import ChangeForce, page_room
from game.ui.widgets import Box, Ui

_KIND_ORDER = ("primary", "command", "tertiary", "research", "secondary")


def draw_bases_page(ui: Ui, body: Box, force: Force, change: ChangeForce, refusal: str) -> None:
    """`refusal` is why nothing can be bought now, or ""."""
    box = page_room(body)
    _draw_bases(ui, box.cut_left(380, 24), force)
    _draw_stores(ui, box.cut_right(300, 24), force, change, refusal)
    _draw_posts(ui, box, force)


def _draw_bases(ui: Ui, box: Box, force: Force) -> None:
    ui.heading(box.cut_top(24, 4), "Bases")
    bases = sorted(force.bases, key=lambda base: (base.fallen, _KIND_ORDER.index(base.kind)))
    for index, row in ui.rows(box, "bases", len(bases), 68, 6):
        _draw_base(ui, row, force, bases[index])


def _draw_base(ui: Ui, row: Box, force: Force, base: Base) -> None:
    kind = war_figures().bases[base.kind]
    ui.plate(row, None if base.fallen else CARD, LINE)
    row = row.inset(8, 4)
    picture = row.cut_left(60, 10)
    ui.picture(picture, place_picture("ruin" if base.fallen else base.kind, ui.px(picture).w))
    lines = row.centred(row.w, 42)
    head = lines.cut_top(22)
    ui.text(head.cut_right(84).inset(4, 0), kind.name, 12, MUTED, align="right")
    ui.text(head, base.name, 15, FAINT if base.fallen else TEXT, bold=True)
    if base.fallen:
        ui.text(lines, "Fallen", 13, DANGER)
    elif base.working_from > force.time:
        ui.text(lines, f"Gives no education until Day {day_of(base.working_from)}.", 13, POWER)
    else:
        ui.text(lines, kind.text, 13, MUTED)


def _draw_posts(ui: Ui, box: Box, force: Force) -> None:
    posts = sorted(war_figures().posts.items(), key=lambda post: post[0] not in force.staff)
    head = box.cut_top(24, 4)
    ui.text(head.cut_right(220), "People whom you rescue fill them", 12, MUTED, align="right")
    ui.heading(head, f"Posts: {len(force.staff)} of {len(posts)} filled")
    for index, row in ui.rows(box, "posts", len(posts), 42, 3):
        post_id, post = posts[index]
        is_filled = post_id in force.staff
        ui.plate(row, CARD if is_filled else None, None if is_filled else LINE)
        ui.icon(row.cut_left(42), "person", HEALTH if is_filled else FAINT, 18)
        row = row.inset(0, 3)
        ui.text(row.cut_right(56, 4), "" if is_filled else "Empty", 12, FAINT)
        ui.text(row.cut_top(19), post.name, 13, TEXT if is_filled else MUTED, bold=True)
        ui.text(row, post.text, 12, MUTED if is_filled else FAINT)


def _draw_stores(ui: Ui, box: Box, force: Force, change: ChangeForce, refusal: str) -> None:
    ui.heading(box.cut_top(24, 4), "Stores")
    ui.pair(box.cut_top(26), "Spare parts", str(force.parts), TEXT if has_parts(force) else DANGER)
    figures = war_figures().force
    label = f"Buy more as needed, at {figures.part_price:,} each"
    tip = f"A part mends {figures.ip_a_part} IP. With none, repairs are slow."
    buys_parts = ui.toggle(box.cut_top(28, 8), label, force.buys_parts, tip=tip, disabled=refusal)
    if buys_parts != force.buys_parts:
        change(lambda saved: setattr(saved, "buys_parts", buys_parts))
    wounded = [soldier for soldier in force.soldiers if not soldier.is_fit]
    row = box.cut_top(26)
    ui.pair(
        row, "Soldiers", f"{len(force.soldiers)}, with {len(wounded)} wounded" if wounded else str(len(force.soldiers))
    )
    ui.tip(row, "They join assaults and defences. " + ", ".join(soldier.name for soldier in force.soldiers))
    ui.pair(box.cut_top(26), "Care of the wounded", care_given(force).replace("_", " ").capitalize())
    for soldier in wounded:
        ui.pair(box.cut_top(22), soldier.name, recovery_text(force, soldier).capitalize(), POWER, 13)
    box.cut_top(16)
    ui.heading(box.cut_top(24, 4), "Ledger")
    for index, row in ui.rows(box, "ledger", len(force.ledger), 24):
        payment = force.ledger[-1 - index]
        ui.tip(row, f"Day {day_of(payment.time)}: {payment.text}")
        amount = f"{payment.credits:+,}".replace("-", "−")
        ui.pair(row, payment.text, amount, HEALTH if payment.credits > 0 else TEXT, 13)
