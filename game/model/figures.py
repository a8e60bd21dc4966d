"""The state that a rule module keeps on a unit, described so that the GM's table can set it without naming it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from components.component import Component
from game.model.hooks import Hook
from game.model.unit import Unit

FigureValue = bool | int | float | str


@dataclass(frozen=True)
class Figure:
    """One field of a component. It is set with a switch, a stepper or a list of `options`, as its type suggests."""

    label: str
    component: type[Component]
    field_name: str
    least: float = 0
    most: float = 9999
    step: float | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    """For a field that holds text, the label of each value."""
    if_missing: Component | None = None
    """Stands in on a unit without the component. With none, such a unit has no such figure."""
    tip: str = ""

    @property
    def key(self) -> str:
        """Names the figure in an edit."""
        return f"{self.component.TAG}.{self.field_name}"

    def value_on(self, unit: Unit) -> FigureValue | None:
        """A unit's value, or None if it has no such figure."""
        component = self._component_on(unit)
        return None if component is None else getattr(component, self.field_name)

    def changed_on(self, unit: Unit, value: FigureValue) -> Component | None:
        """The unit's component with this figure set. None if the unit has no such figure, or the value is unfit."""
        component = self._component_on(unit)
        if component is None or not self._accepts(value, in_place_of=getattr(component, self.field_name)):
            return None
        changed: Component = replace(component, **{self.field_name: value})
        return changed

    def _component_on(self, unit: Unit) -> Any:
        return unit.get(self.component) or self.if_missing

    def _accepts(self, value: FigureValue, in_place_of: FigureValue) -> bool:
        if isinstance(in_place_of, bool):
            return isinstance(value, bool)
        if isinstance(in_place_of, str):
            return value in self.options
        return not isinstance(value, str | bool) and self.least <= value <= self.most


FIGURES = Hook[Figure]("figures")
"""Every figure of the battle's rule modules."""
