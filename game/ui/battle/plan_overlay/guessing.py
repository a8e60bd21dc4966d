"""Dragging a known enemy to where the player thinks that it will go."""

from components.movement import Position
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.draw import overlays
from game.draw.palette import POWER
from game.draw.token_style import token_of
from game.draw.tokens import draw_token
from game.model.clock import PHASES
from game.model.unit import Unit
from game.ordering.order_state import OrderState
from game.ordering.threat_lines import enemy_at
from game.planning.threat.guesses import Guess
from game.rules.movement.moves import has_room
from game.ui.battle.plan_overlay.painter import Painter
from game.ui.widgets import LEFT, Touch, Ui


class EnemyDrag:
    """Follows a press on an enemy until it is let go. Dropping the enemy where it really stands takes a guess back."""

    def __init__(self) -> None:
        self.held: UnitId | None = None
        """The enemy that the button went down on. While there is one, a drag does not pan the map."""
        self.is_dragging = False
        self._at: Hex | None = None

    def follow(self, ui: Ui, touch: Touch, orders: OrderState, at: Hex | None) -> None:
        """Takes this frame's touch on the map. `at` is the hex under the pointer."""
        self._at = at
        if touch.pressed == LEFT:
            enemy = enemy_at(orders, at)
            self.held = enemy.id if enemy else None
        if self.held not in orders.view.units:
            self.held = None
        self.is_dragging = self.held is not None and touch.dragged and touch.held == LEFT
        if self.held is not None and touch.dragged and touch.released == LEFT and at is not None:
            make_guess(ui, orders, self.held, at)
        if not touch.held:
            self.held = None

    def draw(self, painter: Painter, orders: OrderState) -> None:
        """Draws where each guessed enemy really stands, and the enemy that is being dragged."""
        for guess in orders.watch.guesses:
            enemy = orders.draft.view.units[guess.enemy]
            _draw_faint(painter, orders, enemy)
            overlays.draw_sight_line(painter.surface, painter.camera, enemy.at, guess.at, POWER, dashed=True)
            painter.label_hex(guess.at, enemy.radius, f"Guess, from phase {guess.phase}", POWER, below=True)
        at = self._at
        if not self.is_dragging or self.held is None or at is None:
            return
        enemy = orders.view.units[self.held]
        _draw_faint(painter, orders, enemy.having(Position(at)))
        if orders.watch.threats.enemy(enemy.id).reach.is_done:
            guess_or_refusal = _guess_at(orders, enemy.id, at)
            if isinstance(guess_or_refusal, Guess):
                painter.label_hex(at, enemy.radius, f"Could be here by phase {guess_or_refusal.phase}", POWER)
            else:
                painter.label_hex(at, enemy.radius, guess_or_refusal, POWER)


def make_guess(ui: Ui, orders: OrderState, enemy: UnitId, at: Hex) -> None:
    """Rehearses against an enemy's going to a hex, or tells the player why it cannot."""
    others = [guess for guess in orders.watch.guesses if guess.enemy != enemy]
    if at == orders.draft.view.units[enemy].at:
        orders.guess(others)
        return
    orders.watch.threats.enemy(enemy).reach.finish()
    guess_or_refusal = _guess_at(orders, enemy, at)
    if isinstance(guess_or_refusal, Guess):
        orders.guess([*others, guess_or_refusal])
    else:
        ui.show_refusal(guess_or_refusal)


def _guess_at(orders: OrderState, enemy: UnitId, at: Hex) -> Guess | str:
    """The guess that an enemy will go to a hex, or why it cannot."""
    phase = orders.watch.threats.enemy(enemy).first_phase_at(at)
    if phase not in PHASES or phase is None:
        return "It cannot get there by phase 10"
    return Guess(enemy, at, phase) if has_room(orders.view, orders.view.units[enemy], at) else "There is no room there"


def _draw_faint(painter: Painter, orders: OrderState, enemy: Unit) -> None:
    token = token_of(orders.view, enemy)._replace(ghost=True, health=None, badges=(), caption="")
    draw_token(painter.surface, painter.camera, painter.camera.centre(enemy.at), token)
