"""A `dataclass` decorator that compiles a class's methods only when they are first called.

The standard decorator compiles six methods for each frozen class as it is defined. The game has some five hundred such
classes, and a launch calls few of their methods, or only a few times. `field`, `fields`, `replace` and pydantic work as
usual. A frozen class that derives from one made here must be made here too.
"""

import dataclasses
from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, field, fields
from functools import cache, partial
from reprlib import recursive_repr
from types import MemberDescriptorType
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")
Method = Callable[..., Any]

VALUES_BEFORE_COMPILING = 8


@overload
def dataclass(cls: type[T], /) -> type[T]: ...
@overload
def dataclass(
    *, frozen: bool = False, eq: bool = True, slots: bool = False, kw_only: bool = False
) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(field_specifiers=(field,))
def dataclass(cls: Any = None, /, **options: Any) -> Any:
    """Makes a class a dataclass. The options mean what they do in the standard library."""
    if cls is None:
        return partial(_define, **options)
    return _define(cls)


if TYPE_CHECKING:
    from dataclasses import replace as replace  # mypy checks the field names only of the standard function.
else:

    def replace(value, /, **changes):
        """The same as the standard `replace`, in a third of the time."""
        return _compile_replace(type(value))(value, **changes)


def _define(cls: type, frozen: bool = False, eq: bool = True, slots: bool = False, kw_only: bool = False) -> type:
    """Has the standard library find the fields, and adds each method that the class does not write itself."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # The standard decorator is slow to make one up.
    cls = dataclasses.dataclass(cls, init=False, repr=False, eq=False, slots=slots, kw_only=kw_only)
    methods: dict[str, object] = {"__init__": _UncompiledInit(cls, frozen), "__repr__": _describe}
    if eq:
        methods["__eq__"] = _Uncompiled(cls, _compile_eq)
        methods["__hash__"] = _Uncompiled(cls, _compile_hash) if frozen else None
    if frozen:
        methods |= {"__setattr__": _refuse_change, "__delattr__": _refuse_change}
    if frozen and slots:
        methods |= {"__getstate__": _field_values, "__setstate__": _restore_fields}
    for name, method in methods.items():
        if vars(cls).get(name) is None:
            setattr(cls, name, method)
    return cls


class _Uncompiled:
    """Stands for a method until it is first looked up, and then puts the real one in its own place."""

    def __init__(self, cls: type, compile_method: Callable[[type], Method]) -> None:
        self._cls = cls
        self._compile_method = compile_method

    def __get__(self, instance: object, owner: type) -> Any:
        method = self._compile_method(self._cls)
        setattr(self._cls, method.__name__, method)
        return method.__get__(instance, owner)


class _UncompiledInit(_Uncompiled):
    """Fills a class's first few values field by field, which is quicker than compiling its `__init__` would be."""

    def __init__(self, cls: type, frozen: bool) -> None:
        super().__init__(cls, partial(_compile_init, frozen))
        self._values_made = 0

    def __get__(self, instance: object, owner: type) -> Any:
        self._values_made += 1
        if instance is None or self._values_made > VALUES_BEFORE_COMPILING:
            return super().__get__(instance, owner)
        return partial(self._fill, instance)

    def _fill(self, instance: Any, /, *positional: object, **named: object) -> None:
        values = _field_values_from(self._cls, positional, named)
        if values is None:  # The real method says what is wrong with the arguments.
            super().__get__(instance, self._cls)(*positional, **named)
            return
        for name, value in values.items():
            object.__setattr__(instance, name, value)
        if hasattr(self._cls, "__post_init__"):
            instance.__post_init__()


def _field_values_from(cls: type, positional: tuple[object, ...], named: dict[str, object]) -> dict[str, object] | None:
    """The value that some arguments, or its default, give each field. None unless they give just one to every field."""
    every_field = fields(cls)
    by_position = (each.name for each in every_field if each.init and not each.kw_only)
    given = dict(zip(by_position, positional, strict=False)) | named
    if len(given) != len(positional) + len(named):
        return None
    values = {}
    for each in every_field:
        if each.init and each.name in given:
            values[each.name] = given.pop(each.name)
        elif each.default is not MISSING:
            values[each.name] = each.default
        elif each.default_factory is not MISSING:
            values[each.name] = each.default_factory()
        else:
            return None
    return None if given else values


def _compile_init(frozen: bool, cls: type) -> Method:
    positional: list[str] = []
    by_keyword: list[str] = []
    body = []
    names: dict[str, Any] = {"_MISSING": MISSING}
    for each in fields(cls):
        has_factory = each.default_factory is not MISSING
        has_default = has_factory or each.default is not MISSING
        names[f"_default_{each.name}"] = each.default
        names[f"_make_{each.name}"] = each.default_factory
        if each.init:
            parameters = by_keyword if each.kw_only else positional
            parameters.append(f"{each.name}=_default_{each.name}" if has_default else each.name)
        if each.init or has_default:
            body.append(_assignment(cls, each, frozen, names))
    if hasattr(cls, "__post_init__"):
        body.append("self.__post_init__()")
    if by_keyword:
        positional.append("*")
    init = _compile(cls, "__init__", [*positional, *by_keyword], body or ["pass"], names)
    init.__annotations__ = {each.name: each.type for each in fields(cls) if each.init}
    return init


def _assignment(cls: type, each: Field[Any], frozen: bool, names: dict[str, Any]) -> str:
    """The line of `__init__` that sets a field. A frozen class's slot is set quickest by that slot's own setter."""
    value = _first_value(each)
    if not frozen:
        return f"self.{each.name} = {value}"
    slot = getattr(cls, each.name, None)
    if isinstance(slot, MemberDescriptorType):
        names[f"_set_{each.name}"] = slot.__set__
        return f"_set_{each.name}(self, {value})"
    return f"self.__dict__['{each.name}'] = {value}"


def _first_value(each: Field[Any]) -> str:
    """The source code for the value that `__init__` gives a field."""
    if each.default_factory is MISSING:
        return each.name if each.init else f"_default_{each.name}"
    made = f"_make_{each.name}()"
    return f"{made} if {each.name} is _MISSING else {each.name}" if each.init else made


@cache
def _compile_replace(cls: type) -> Method:
    given = [each for each in fields(cls) if each.init]
    parameters = [f"{each.name}=_MISSING" for each in given]
    values = {each: f"self.{each.name} if {each.name} is _MISSING else {each.name}" for each in given}
    by_position = [value for each, value in values.items() if not each.kw_only]
    by_keyword = [f"{each.name}={value}" for each, value in values.items() if each.kw_only]
    arguments = ", ".join([*by_position, *by_keyword])
    return _compile(cls, "replace", parameters, [f"return _cls({arguments})"], {"_cls": cls, "_MISSING": MISSING})


def _compile_eq(cls: type) -> Method:
    compared = [each for each in fields(cls) if each.compare]
    body = [
        "if other.__class__ is not self.__class__: return NotImplemented",
        f"return {_tuple_of('self', compared)} == {_tuple_of('other', compared)}",
    ]
    return _compile(cls, "__eq__", ["other"], body, {})


def _compile_hash(cls: type) -> Method:
    hashed = [each for each in fields(cls) if (each.compare if each.hash is None else each.hash)]
    return _compile(cls, "__hash__", [], [f"return hash({_tuple_of('self', hashed)})"], {})


def _tuple_of(owner: str, chosen: list[Field[Any]]) -> str:
    """The source code for a tuple of some of a value's fields."""
    values = "".join(f"{owner}.{each.name}, " for each in chosen)
    return f"({values})"


def _compile(cls: type, name: str, parameters: list[str], body: list[str], names: dict[str, Any]) -> Method:
    """A method, from its parameters after `self`, its lines, and the `names` that they use."""
    exec("\n    ".join([f"def {name}(self, {', '.join(parameters)}):", *body]), names)
    method: Method = names[name]
    method.__qualname__ = f"{cls.__qualname__}.{name}"
    return method


@recursive_repr()
def _describe(self: Any) -> str:
    values = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({values})"


def _refuse_change(self: object, name: str, value: object = None) -> None:
    raise FrozenInstanceError(f"cannot change field {name!r}")


def _field_values(self: Any) -> list[object]:
    return [getattr(self, each.name) for each in fields(self)]


def _restore_fields(self: Any, values: list[object]) -> None:
    """Fills a copy, or a value that is being unpickled."""
    for each, value in zip(fields(self), values, strict=True):
        object.__setattr__(self, each.name, value)
