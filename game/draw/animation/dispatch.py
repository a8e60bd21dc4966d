"""Passes each event of a phase to the function that animates it, and animates those about the battle as a whole."""

from collections.abc import Callable
from typing import Any

from game.draw.animation import attack_results, attacks, deeds, effects, hacking, moves
from game.draw.animation.phase_animation import PhaseAnimation
from game.draw.animation.unit_sprite import UnitSprite
from game.draw.overlays import PING_SECONDS
from game.draw.palette import DANGER, HEALTH, POWER, TEXT
from game.model import events
from game.model.event_kinds import Event, UnitEvent

PAUSE_BEFORE_RESULT = 0.5
"""Seconds for which the map stays in view after the battle ends."""


def animate_events(animation: PhaseAnimation) -> None:
    """Adds all the events of its frame to an animation, and finishes it. One with no handler is only logged."""
    for event in animation.frame.report.events:
        if type(event) in GENERAL_HANDLERS:
            GENERAL_HANDLERS[type(event)](animation, event)
        elif (
            isinstance(event, UnitEvent)
            and type(event) in UNIT_HANDLERS
            and (sprite := animation.sprite_of(event.unit))
        ):
            UNIT_HANDLERS[type(event)](animation, event, sprite)
    animation.finish()


def _animate_new_turn(animation: PhaseAnimation, event: events.TurnBegan) -> None:
    animation.add_sound(animation.group_start, "turn")


def _animate_objective_change(animation: PhaseAnimation, event: events.ObjectiveChanged) -> None:
    """Plays a sound and blinks the objective's zone, if it has one: red if it has failed, or else green."""
    view = animation.frame.after
    failed = event.state == "failed"
    hexes = frozenset(view.hexes_of(view.settings.objectives[event.objective].zone))
    if hexes:
        blink = effects.blinking_area(hexes, DANGER if failed else HEALTH)
        animation.add_effect(animation.end, blink, seconds=0.7, under=True)
    animation.add_sound(animation.end, "status" if failed else "confirm")


def _animate_concession(animation: PhaseAnimation, event: events.Conceded) -> None:
    for unit in animation.frame.after.standing:
        if unit.side == event.side and (sprite := animation.sprite_of(unit.id)):
            animation.add_text(animation.group_start, sprite, "YIELDS", TEXT)


def _animate_waking(animation: PhaseAnimation, event: events.Woke, sprite: UnitSprite) -> None:
    animation.add_text(animation.end, sprite, "ALERTED", POWER)


def _pause_before_result(animation: PhaseAnimation, event: events.Ended) -> None:
    animation.extend_to(animation.end + PAUSE_BEFORE_RESULT)


def _animate_gm_edit(animation: PhaseAnimation, event: events.Edited) -> None:
    """Rings spread from the unit or item that the GM changed, if it is on the map."""
    thing = animation.frame.after.thing(event.thing)
    if thing and thing.place:
        rings = effects.ripple(animation.centre_of(thing.place), POWER, from_radius=0.4, to_radius=thing.radius + 1)
        animation.add_effect(animation.group_start, rings, seconds=0.4)


def _animate_door(animation: PhaseAnimation, event: events.DoorChanged) -> None:
    """A ring spreads from the door, with a crash if it is broken down."""
    rings = effects.ripple(animation.centre_of(event.at), TEXT, from_radius=0.3, to_radius=0.9)
    animation.add_effect(
        animation.group_start, rings, seconds=0.3, sound="collapse" if event.state == "broken" else "item"
    )


def _animate_called_check(animation: PhaseAnimation, event: events.CheckCalled) -> None:
    if sprite := animation.sprite_of(event.unit):
        words, colour = ("PASSES", HEALTH) if event.passed else ("FAILS", DANGER)
        animation.add_text(animation.group_start, sprite, words, colour)


def _animate_free_roll(animation: PhaseAnimation, event: events.DiceRolled) -> None:
    animation.add_sound(animation.group_start, "confirm")


def _animate_ping(animation: PhaseAnimation, event: events.Pinged) -> None:
    animation.add_effect(animation.group_start, effects.ping(event.at), PING_SECONDS, sound="ping")
    animation.focus_on(animation.group_start, animation.centre_of(event.at))


GENERAL_HANDLERS: dict[type[Event], Callable[[PhaseAnimation, Any], None]] = {
    events.TurnBegan: _animate_new_turn,
    events.VolleyBegan: attacks.begin_volley,
    events.Attacked: attacks.animate_attack,
    events.Lobbed: attacks.animate_lob,
    events.WentOff: attacks.animate_burst,
    events.Strayed: attacks.animate_stray,
    events.Focused: attacks.animate_sustained_attack,
    events.Resonated: attacks.animate_sustained_attack,
    events.StructureDamaged: attack_results.animate_structure_damage,
    events.Collapsed: attack_results.animate_collapse,
    events.DoorChanged: _animate_door,
    events.Smoked: attack_results.animate_smoke,
    events.Sighted: moves.animate_sighting,
    events.ObjectiveChanged: _animate_objective_change,
    events.Conceded: _animate_concession,
    events.Ended: _pause_before_result,
    events.Edited: _animate_gm_edit,
    events.CheckCalled: _animate_called_check,
    events.DiceRolled: _animate_free_roll,
    events.Pinged: _animate_ping,
}
"""Handlers that are always called, and find any sprites that they need for themselves."""

UNIT_HANDLERS: dict[type[Event], Callable[[PhaseAnimation, Any, UnitSprite], None]] = {
    events.PowerChanged: deeds.animate_power_change,
    events.ProgramSwitched: deeds.animate_program_switch,
    events.Skipped: deeds.animate_skipped_action,
    events.Checked: deeds.animate_check,
    events.Acted: deeds.animate_deed,
    events.SelfRepaired: deeds.animate_self_repair,
    events.Seized: deeds.animate_seizing,
    events.Covered: attack_results.animate_hit_on_cover,
    events.Damaged: attack_results.animate_damage,
    events.Fell: attack_results.animate_fall,
    events.Died: attack_results.animate_death,
    events.Rose: attack_results.animate_getting_up,
    events.EffectRolled: attack_results.animate_special_effect_roll,
    events.Afflicted: attack_results.animate_new_condition,
    events.Recovered: attack_results.animate_recovery,
    events.PartLost: attack_results.animate_lost_part,
    events.WeaponLost: attack_results.animate_lost_weapon,
    events.Split: attack_results.animate_split,
    events.Stepped: moves.animate_step,
    events.Leapt: moves.animate_leap,
    events.Shoved: moves.animate_shove,
    events.Blocked: moves.animate_blocked_step,
    events.Woke: _animate_waking,
    events.Joined: moves.animate_joining,
    events.Arrived: moves.animate_arrival,
    events.Left: moves.animate_leaving,
    **hacking.HANDLERS,
}
"""Handlers that are given the sprite of the event's unit, and are not called if it has none."""
