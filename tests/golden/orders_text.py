"""Orders as one line of text each, and back: the form in which transcripts hold them."""

from dataclasses import fields

from components.actions import Action, Special
from components.plan import Plan, Program, RelativeMove, Step
from game.base.tagged import kinds_of
from game.model.orders import Deploy, SetPlan


def write_order(order, grid):
    """For example `3: attack phase=1 weapon=laser target=7; route 4,5 leap:8,5@6; buy`."""
    if isinstance(order, Deploy):
        return f"{order.unit}: deploy {grid.name_of(order.to)}"
    plan = order.plan
    clauses = [_write_action(action, grid) for action in plan.actions]
    if plan.steps:
        clauses.append("route " + " ".join(_write_step(step, grid) for step in plan.steps))
    if plan.relative_move:
        clauses.append(f"{plan.relative_move.mode} {plan.relative_move.unit} {plan.relative_move.gap}")
    if plan.programs:
        clauses.append("run " + " ".join(plan.programs))
    clauses += [flag for flag in ("buy", "leave", "reckless") if getattr(plan, flag)]
    return f"{order.unit}: {'; '.join(clauses) or 'nothing'}"


def read_order(text, grid):
    """The order that `write_order` wrote."""
    unit, _, clauses = text.partition(": ")
    plan = {"actions": ()}
    for word, *rest in (clause.split() for clause in clauses.split("; ")):
        if word == "deploy":
            return Deploy(int(unit), _read_hex(rest[0], grid))
        if word == "route":
            plan["steps"] = tuple(_read_step(step, grid) for step in rest)
        elif word in ("pursue", "follow", "keep_away"):
            plan["relative_move"] = RelativeMove(int(rest[0]), word, int(rest[1]))
        elif word == "run":
            plan["programs"] = tuple(map(Program, rest))
        elif word in ("buy", "leave", "reckless"):
            plan[word] = True
        elif word != "nothing":
            plan["actions"] += (_read_action(word, rest, grid),)
    return SetPlan(int(unit), Plan(**plan))


def _write_action(action, grid):
    words = [action.TAG]
    for field in fields(action):
        value = getattr(action, field.name)
        if value == field.default:
            continue
        if value is True:
            words.append(field.name)
        else:
            words.append(f"{field.name}={grid.name_of(value) if field.name == 'at' else value}")
    return " ".join(words)


def _read_action(kind, words, grid):
    parameters = {}
    for name, _, value in (word.partition("=") for word in words):
        if not value:
            parameters[name] = True
        elif name == "at":
            parameters[name] = _read_hex(value, grid)
        elif name == "special":
            parameters[name] = Special(value)
        else:
            parameters[name] = int(value) if value.isdigit() else value
    action = kinds_of(Action)[kind]
    return action(**{field.name: parameters[field.name] for field in fields(action) if field.name in parameters})


def _write_step(step, grid):
    leap = "leap:" if step.leap else ""
    wait = f"@{step.not_before}" if step.not_before else ""
    return leap + grid.name_of(step.to) + wait


def _read_step(text, grid):
    place, _, phase = text.removeprefix("leap:").partition("@")
    return Step(_read_hex(place, grid), text.startswith("leap:"), int(phase or 0))


def _read_hex(text, grid):
    return grid.hex_at(*map(int, text.split(",")))
