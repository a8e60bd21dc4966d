"""Explains an action: its exact odds, each of its modifiers, and who else it could hit."""

from components.actions import Attack, Deed
from game.catalogue import DEED_SPECS
from game.draw.palette import DANGER, MUTED, POWER, TEXT
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.ordering.sheet import Figure, Sheet
from game.planning.action_preview import ActionPreview
from game.rules.combat.attack import possible_modifiers
from game.rules.combat.blast import landings
from game.rules.combat.odds import Odds
from game.rules.combat.shot import Shot
from game.rules.combat.weapons import rolls_an_attack
from game.rules.deeds import deed_chance, deed_cost, deed_notes
from game.text.labels import action_name, deed_words, label_of_id, target_name
from game.text.naming import capitalised, uncapitalised
from game.text.numbers import count, percent, signed

MOST_UNITS_LISTED = 4


def explain_attack(sheet: Sheet, preview: ActionPreview, attack: Attack) -> None:
    """Explains an attack. The title names whoever the odds are for. A note says if that is not the chosen target."""
    shot = preview.shot
    name = action_name(preview.scene, attack)
    if shot:
        title = f"{name} at {target_name(preview.scene, shot.target or shot.at)}"
    elif preview.is_overwatch:
        title = f"{name} on overwatch"
    else:
        title = f"{name} at {preview.chosen_target_name}"
    sheet.title(title)

    if preview.is_overwatch and preview.hindrance in (None, Refusal.NO_TARGET):
        sheet.note(_overwatch_note(preview, attack), MUTED)
    elif preview.hindrance:
        sheet.note(_hindrance_note(preview, attack, preview.hindrance), POWER)

    if shot and preview.odds:
        sheet.figures(_shot_figures(preview.odds))
        sheet.chart(preview.odds)
        _add_burst(sheet, preview)
        _add_bystanders(sheet, preview)
        _add_modifiers(sheet, shot)
        for modifier in possible_modifiers(preview.scene, shot):
            sheet.fact(modifier.label, f"{signed(modifier.value)} more", modifier.rule)
        _add_circumstances(sheet, preview.odds)
        _add_cost(sheet, shot)
    elif shot:
        _add_blast(sheet, preview, shot)
        _add_cost(sheet, shot)
        _add_bystanders(sheet, preview)


def explain_deed(sheet: Sheet, preview: ActionPreview, deed: Deed) -> None:
    """Explains a deed: what it does, anything that will stop it, its chance and its cost."""
    scene = preview.scene
    unit = preview.unit
    wording = DEED_SPECS[deed.TAG].wording
    sheet.title(deed_words(scene, unit, deed), wraps=True)
    if preview.hindrance:
        sheet.note(f"{preview.hindrance.value}.", POWER)
    sheet.note(wording.note, MUTED)
    if preview.hindrance:
        return
    cost = deed_cost(scene, unit, deed)
    chance_tip = f"A check of {cost.check}." if cost.check else "No roll."
    chance = Figure(percent(deed_chance(scene, unit, deed)), "to succeed", chance_tip)
    if cost.unresisted is not None:
        chance = Figure(percent(cost.unresisted), "for full effect", "The chance that its target fails its check.")
    price = Figure(str(cost.points), f"{cost.point_name}s") if cost.points else Figure(str(cost.pu), "PU")
    sheet.figures([chance, price])
    for note in deed_notes(scene, unit, deed):
        sheet.note(f"{capitalised(note)}.", POWER)
    sheet.fact("Takes", "an Action, in place of moving", wording.topic)


def _overwatch_note(preview: ActionPreview, attack: Attack) -> str:
    if preview.shot:
        return "On overwatch. This is the best target now."
    if preview.scene.game_data.weapons[attack.weapon].delivery is Delivery.MELEE:
        return f"Strikes in phase {attack.phase} only, at the best target then in reach."
    note = f"Fires in phase {attack.phase} only, at the best target then in sight."
    if pu := preview.scene.game_data.weapons[attack.weapon].pu_per_metre:
        note += f" The sum cannot know the range: it will cost {pu} PU a metre."
    return note


def _hindrance_note(preview: ActionPreview, attack: Attack, hindrance: Refusal) -> str:
    """Why an attack will take another target, or will not be made at all."""
    has_fallen = hindrance is Refusal.NO_TARGET and attack.target is not None
    why = "That target has fallen" if has_fallen else hindrance.value
    if preview.shot and not preview.is_overwatch:
        return f"In place of {preview.chosen_target_name}: {uncapitalised(why)}."
    return f"{why}. A shot that is not taken costs nothing."


def _shot_figures(odds: Odds) -> list[Figure]:
    """The chance of a hit or of a special, and then whichever of stunning and damage the shot can do."""
    shot = odds.shot
    if shot.special:
        tip = "It hits, and passes any skill check that it needs."
        figures = [Figure(percent(odds.special), f"to {shot.special}", tip)]
    else:
        tip = "The exact chance that it hits the target, and not its cover."
        figures = [Figure(percent(odds.lands), "past cover" if shot.cover else "to hit", tip)]
    if shot.weapon.stuns:
        figures.append(Figure(percent(odds.stun), "to stun", "It hits, and the target then fails a Neural check."))
    if shot.damage_multiplier:
        tip = f"On average. Counting misses, {odds.mean_damage:.1f}."
        figures.append(Figure(f"{odds.mean_hit:.0f}", "damage a hit", tip))
        tip = "The chance that this one roll finishes the target."
        figures.append(Figure(percent(odds.destroy), "to destroy", tip))
    return figures


def _add_modifiers(sheet: Sheet, shot: Shot) -> None:
    """Lists the numbers of the roll: the clean miss, the parts of the defence, and each bonus to hit and to damage."""
    if not shot.squeeze:
        sheet.fact("Clean miss on", f"{shot.cr} or less", "attacks")
        for index, modifier in enumerate(shot.defence):
            value = str(modifier.value) if index == 0 else signed(modifier.value)
            sheet.fact(modifier.label, value, modifier.rule)
    for modifier in shot.to_hit:
        sheet.fact(modifier.label, f"{signed(modifier.value)} to hit", modifier.rule)
    if shot.damage_multiplier:
        for modifier in shot.bonus:
            sheet.fact(modifier.label, f"{signed(modifier.value)} damage", modifier.rule)
    if shot.skill_bonus:
        sheet.fact("Weapon skill, on a check", f"{signed(shot.skill_bonus)} to hit", "attacks")


def _add_circumstances(sheet: Sheet, odds: Odds) -> None:
    """Lists all else that bears on a shot: cover, the manner of the attack and the number of rolls."""
    shot = odds.shot
    if shot.target:
        sheet.fact("Cover", _cover_words(odds), "cover")
    if shot.part and shot.attack.called:
        sheet.fact("Strikes", label_of_id(shot.part).lower(), "hit-locations")
    if shot.special or shot.squeeze:
        how = "squeeze: no roll" if shot.squeeze else "a hit, then a check"
        sheet.fact("Special", how, "unarmed-combat")
    if partner := odds.scene.unit(shot.partner):
        sheet.fact(f"Shared with {partner.name}", "one roll for both", "sonics")
    if shot.finds_resonance:
        sheet.fact("Finds the resonance", "no damage yet", "sonics")
    rolls = rolls_an_attack(shot.attacker, shot.weapon)
    if rolls > 1:
        sheet.fact("Attack rolls", str(rolls), "attacks")


def _cover_words(odds: Odds) -> str:
    if not odds.shot.cover:
        return "none"
    return f"takes {percent(odds.covered)} of hits" if odds.covered else "stops no hit"


def _add_blast(sheet: Sheet, preview: ActionPreview, shot: Shot) -> None:
    """Gives a lobbed shot's chance of landing true, its size, and its odds against the first few units in it."""
    scene = preview.scene
    _, chance_to_land_true = landings(scene, shot)[0]
    scatter_tip = f"On a clean miss it comes down {count(scene.game_data.rulings.scatter, 'hex')} off."
    accuracy = Figure(percent(chance_to_land_true), "lands true", scatter_tip)
    size = Figure(str(len(preview.danger_zone)), "hexes", "The hexes within the blast, and in sight of its centre.")
    sheet.figures([accuracy, size])
    _add_victims(sheet, preview, preview.blast_odds, "blasts")
    if shot.weapon.smoke:
        sheet.fact("Leaves", f"{shot.weapon.smoke} smoke", "smoke")


def _add_burst(sheet: Sheet, preview: ActionPreview) -> None:
    """Says whom the structure under attack would catch as it falls, in red if that includes a friend."""
    if preview.burst is None:
        return
    name = preview.scene.game_data.weapons[preview.burst.weapon].name
    caught = [odds.shot.target for odds in preview.burst_odds if odds.shot.target]
    colour = TEXT if all(preview.scene.hostile(preview.unit, unit) for unit in caught) else DANGER
    sheet.note(f"{name} would catch{':' if preview.burst_odds else ' nobody.'}", colour)
    _add_victims(sheet, preview, preview.burst_odds, "hazards")
    sheet.gap()


def _add_victims(sheet: Sheet, preview: ActionPreview, victims: list[Odds], topic: str) -> None:
    """Lists the odds against the first few that a blast or a burst would catch."""
    for odds in victims[:MOST_UNITS_LISTED]:
        name = target_name(preview.scene, odds.shot.target or odds.shot.at)
        outcome = f"{percent(odds.lands)} for {odds.mean_hit:.0f}"
        if odds.stun:
            outcome += f", {percent(odds.stun)} to stun"
        sheet.fact(name, outcome, topic)


def _add_cost(sheet: Sheet, shot: Shot) -> None:
    movement = f"{count(shot.weapon.penalty, 'hex')} of movement"
    sheet.fact("Cost", f"{shot.pu} PU, {movement}" if shot.pu else movement, "power")


def _add_bystanders(sheet: Sheet, preview: ActionPreview) -> None:
    """Warns of each friend or civilian that a shot could hit. With none, gives a stray's chance of hitting an enemy."""
    bystanders = preview.bystanders
    friends = [(unit.name, chance) for unit, chance in bystanders if not preview.scene.hostile(preview.unit, unit)]
    if not friends:
        if bystanders and not preview.is_blast:
            total_chance = sum(chance for _, chance in bystanders)
            sheet.fact("A stray hits another enemy", percent(total_chance), "stray-shots")
        return
    if len(friends) > MOST_UNITS_LISTED:
        named = friends[: MOST_UNITS_LISTED - 1]
        others = friends[MOST_UNITS_LISTED - 1 :]
        friends = [*named, (f"{len(others)} others", min(1, sum(chance for _, chance in others)))]

    title = "The blast could hit" if preview.is_blast else "A stray shot could hit"
    rows = [(name, percent(chance)) for name, chance in friends]
    sheet.warning(title, rows, "blasts" if preview.is_blast else "stray-shots")
