"""Says how a Python name or a command would break a program written against its listed form."""

import ast
import inspect
from inspect import Parameter

import click
import msgspec

POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
# What each kind of parameter may become.
WIDENED = {
    Parameter.POSITIONAL_ONLY: POSITIONAL,
    Parameter.KEYWORD_ONLY: (Parameter.KEYWORD_ONLY, Parameter.POSITIONAL_OR_KEYWORD),
}
# Any other type counts as text: what it accepts cannot be seen from outside.
TYPES = {type(click.INT): "integer", type(click.FLOAT): "float", click.Choice: "choice"}


def name_breaks(line, modules):
    """`line` is as in public_api.txt: a dotted name, and for a call its parameters."""
    path, bracket, parameters = line.partition("(")
    module, *names = path.split(".")
    found = modules[module]
    for name in names:
        fields = getattr(found, "__dataclass_fields__", {})
        if name not in fields and not hasattr(found, name):
            return ["is gone"]
        found = fields.get(name) or getattr(found, name)
    if not bracket:
        is_method = names[1:] and inspect.isroutine(found) and not names[-1].startswith("__")
        return ["has to be called"] if is_method else []
    if not callable(found):
        return ["cannot be called"]
    current = [each for each in inspect.signature(found).parameters.values() if each.name != "self"]
    return list(_call_breaks(_parsed(parameters.removesuffix(")")), current))


def _parsed(parameters):
    """Each default is kept as its source text, since it need not be a literal."""
    tree = ast.parse(f"lambda {parameters}: None", mode="eval")
    arguments = tree.body.args
    for defaults in (arguments.defaults, arguments.kw_defaults):
        defaults[:] = [node and ast.Constant(ast.unparse(node)) for node in defaults]
    return list(inspect.signature(eval(ast.unparse(tree))).parameters.values())


def _call_breaks(listed, current):
    by_name = {each.name: each for each in current}
    for place, old in enumerate(listed):
        new = by_name.pop(old.name, None)
        if new is None:
            yield f"{old.name} is gone"
        elif new.kind not in WIDENED.get(old.kind, (old.kind,)):
            yield f"{old.name} is {new.kind.description}"
        elif old.kind in (*POSITIONAL, Parameter.VAR_POSITIONAL) and current.index(new) != place:
            yield f"{old.name} has moved"
        elif old.default is not old.empty and new.default is new.empty:
            yield f"{old.name} is required"
        elif old.default is not old.empty and old.default != repr(new.default):
            yield f"{old.name} has another default"
    for new in by_name.values():
        if new.default is new.empty and new.kind not in VARIADIC:
            yield f"{new.name} is new and required"


class Input(msgspec.Struct, omit_defaults=True):
    """What an argument or an option of a command accepts."""

    type: str
    required: bool = False
    values: int = 1
    """0 for a flag, and -1 for any number."""
    repeats: bool = False
    choices: list[str] = []
    least: int | float | None = None
    most: int | float | None = None


class Usage(msgspec.Struct, omit_defaults=True):
    """A line of public_usage.jsonl."""

    command: str
    arguments: list[Input] = []
    options: dict[str, Input] = {}


def usage_of(path, command):
    usage = Usage(path)
    for param in command.params:
        accepted = Input(
            type=next(
                (name for kind, name in TYPES.items() if isinstance(param.type, kind)), "text"
            ),
            required=param.required,
            values=0 if getattr(param, "is_flag", False) else param.nargs,
            repeats=param.multiple,
            choices=[str(choice) for choice in getattr(param.type, "choices", ())],
            least=getattr(param.type, "min", None),
            most=getattr(param.type, "max", None),
        )
        if isinstance(param, click.Option):
            usage.options |= dict.fromkeys(param.opts + param.secondary_opts, accepted)
        else:
            usage.arguments.append(accepted)
    return usage


def usage_breaks(listed, current):
    old_inputs, new_inputs = _inputs(listed), _inputs(current)
    breaks = []
    for name, old in old_inputs.items():
        causes = _input_breaks(old, new_inputs[name]) if name in new_inputs else ["is gone"]
        breaks += [f"{name} {cause}" for cause in causes]
    for name, new in new_inputs.items():
        if name not in old_inputs and new.required:
            breaks.append(f"{name} is new and required")
    takes_the_rest = any(argument.values == -1 for argument in listed.arguments)
    if takes_the_rest and len(current.arguments) > len(listed.arguments):
        breaks.append("a new argument takes a value from an older one")
    return breaks


def _inputs(usage):
    """Arguments go by their place, since no caller spells their names."""
    numbered = {f"argument {place}": each for place, each in enumerate(usage.arguments, 1)}
    return numbered | usage.options


def _input_breaks(old, new):
    if new.required and not old.required:
        yield "is required"
    if new.values not in (old.values, -1):
        yield "takes another number of values"
    elif new.type not in (old.type, "text") and (old.type, new.type) != ("integer", "float"):
        yield f"takes {new.type}, not {old.type}"
    if old.repeats and not new.repeats:
        yield "cannot be repeated"
    if new.choices and (lost := [each for each in old.choices if each not in new.choices]):
        yield f"refuses {', '.join(lost)}"
    if new.least is not None and (old.least is None or new.least > old.least):
        yield f"refuses values under {new.least}"
    if new.most is not None and (old.most is None or new.most < old.most):
        yield f"refuses values over {new.most}"
