"""The state that a rule module keeps on a unit, described so that the GM's table can set it without naming it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from components.component import Component
from game.base.quick_dataclass import dataclass
from game.model.hooks import Hook
from game.model.scene import Scene
from game.model.unit import Unit

FigureValue = bool | int | float | str


@dataclass(frozen=True)
class Figure:
    """One field of a component. It is set with a switch, a stepper or a list of `options`, as its type suggests.

    A field that holds a dictionary of numbers is set one `entry` at a time.
    """

    label: str
    component: type[Component]
    field_name: str
    least: float = 0
    most: float = 9999
    step: float | None = None
    options: Callable[[Scene, Unit], Mapping[Any, str]] | None = None
    """Gives the label of each value that the field may hold. Edits hold such a value as text."""
    if_missing: Component | None = None
    """Stands in on a unit without the component. With none, such a unit has no such figure."""
    only_if: Callable[[Unit], bool] | None = None
    """Says whether the figure means anything on a unit as it now stands."""
    tip: str = ""
    entries: Callable[[Scene, Unit], Mapping[str, str]] | None = None
    """Gives the label of each entry that a dictionary may be given."""
    entry: str = ""

    @property
    def key(self) -> str:
        """Names the figure in an edit."""
        key = f"{self.component.TAG}.{self.field_name}"
        return f"{key}.{self.entry}" if self.entry else key

    def rows_on(self, scene: Scene, unit: Unit) -> list["Figure"]:
        """What there is to set on a unit: this figure, one for each entry of its dictionary, or nothing."""
        component = self._component_on(unit)
        if component is None:
            return []
        held = getattr(component, self.field_name)
        if isinstance(held, dict):
            labels = self.entries(scene, unit) if self.entries else {}
            return [self._row_for(entry, labels.get(entry, entry)) for entry in held]
        return [self]

    def rows_to_add(self, scene: Scene, unit: Unit) -> list["Figure"]:
        """A row for each entry that a unit's dictionary could have, but lacks. Its value is 0."""
        component = self._component_on(unit)
        if component is None or self.entries is None:
            return []
        held = getattr(component, self.field_name)
        labels = self.entries(scene, unit)
        return [self._row_for(entry, label) for entry, label in labels.items() if entry not in held]

    def value_on(self, unit: Unit) -> FigureValue:
        """The value on a unit that has this figure among its rows."""
        held: Any = getattr(self._component_on(unit), self.field_name)
        value: FigureValue = held.get(self.entry, 0) if self.entry else held
        return str(value) if self.options else value

    def changed_on(self, scene: Scene, unit: Unit, value: FigureValue) -> Component | None:
        """The component of such a unit with this figure set, or None if the value is unfit."""
        component = self._component_on(unit)
        if self.options:
            fitting: list[Any] = [each for each in self.options(scene, unit) if str(each) == value]
        else:
            fitting = [value] if self._accepts(value, in_place_of=self.value_on(unit)) else []
        if not fitting:
            return None
        held = getattr(component, self.field_name) | {self.entry: fitting[0]} if self.entry else fitting[0]
        changed: Component = replace(component, **{self.field_name: held})
        return changed

    def words_for(self, scene: Scene, unit: Unit, value: FigureValue) -> str:
        """What the log says that the GM did, ahead of the unit's name."""
        if isinstance(value, bool):
            return f"turned “{self.label}” {'on' if value else 'off'} for"
        if self.options:
            value = next(label for each, label in self.options(scene, unit).items() if str(each) == value)
        shown = f"{value:g}" if isinstance(value, float) else value
        return f"set “{self.label}” to {shown} for"

    def _row_for(self, entry: str, label: str) -> "Figure":
        return replace(self, label=f"{self.label}: {label}", entry=entry)

    def _component_on(self, unit: Unit) -> Any:
        if self.only_if and not self.only_if(unit):
            return None
        return unit.get(self.component) or self.if_missing

    def _accepts(self, value: FigureValue, in_place_of: FigureValue) -> bool:
        if isinstance(in_place_of, bool):
            return isinstance(value, bool)
        return not isinstance(value, str | bool) and self.least <= value <= self.most


FIGURES = Hook[Figure]("figures")
"""Every figure of the battle's rule modules."""
