"""The check of the public surface fails on each kind of break, and lets the surface grow."""

from dataclasses import field, make_dataclass
from types import SimpleNamespace

import click
import pytest
from click import Argument, Choice, IntRange, Option

from compatibility import name_breaks, usage_breaks, usage_of


def breaks(line, thing):
    return name_breaks(f"module.{line}", {"module": SimpleNamespace(thing=thing)})


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda a, b=1, *, c="x": 0, []),
        (lambda a=0, b=1, *, c="x": 0, []),
        (lambda a, b=1, d=2, *, e=3, c="x": 0, []),
        (lambda a, b=1, c="x", *more, **named: 0, []),
        (lambda a, b=1, *, c="x", d: 0, ["d is new and required"]),
        (lambda a, b, *, c="x": 0, ["b is required"]),
        (lambda a, b=10, *, c="x": 0, ["b has another default"]),
        (lambda a, b=1: 0, ["c is gone"]),
        (lambda a, b=1, *, cc="x": 0, ["c is gone"]),
        (lambda a, d=0, b=1, *, c="x": 0, ["b has moved"]),
        (lambda a, *, b=1, c="x": 0, ["b is keyword-only"]),
        (lambda a, /, b=1, *, c="x": 0, ["a is positional-only"]),
        (5, ["cannot be called"]),
    ],
)
def test_a_function(function, expected):
    assert breaks("thing(a, b=1, *, c='x')", function) == expected


def test_a_listed_signature_is_not_a_prefix():
    assert breaks("thing(a)", lambda a, b: 0) == ["b is new and required"]
    assert breaks("thing(a)", lambda ab: 0) == ["a is gone", "ab is new and required"]
    assert breaks("thing()", lambda a: 0) == ["a is new and required"]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (["a", "b"], []),
        (["a", "b", ("c", int, 0)], []),
        (["a", "b", ("c", list, field(default_factory=list))], []),
        (["a", "b", "c"], ["c is new and required"]),
        (["b", "a"], ["a has moved", "b has moved"]),
        (["a"], ["b is gone"]),
    ],
)
def test_the_fields_of_a_dataclass(fields, expected):
    assert breaks("thing(a, b)", make_dataclass("Thing", fields)) == expected


def test_an_attribute_may_become_a_property_but_not_a_method():
    members = {"b": property(lambda self: 0), "c": lambda self: 0}
    thing = make_dataclass("Thing", ["a"], namespace=members)
    found = [breaks(f"thing.{name}", thing) for name in "abcd"]
    assert found == [[], [], ["has to be called"], ["is gone"]]
    assert breaks("thing.b()", thing) == ["cannot be called"]


FILE = Argument(["file"])
FILES = Argument(["files"], nargs=-1)
EXTRA = Argument(["extra"], required=False)


def option(**settings):
    return [Option(["--x"], **settings)]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ([FILE], [Argument(["renamed"]), EXTRA, *option()], []),
        ([FILE], [FILES], []),
        (option(required=True), [Option(["--x", "-x"], multiple=True)], []),
        (option(type=Choice("ab")), option(type=Choice("abc")), []),
        (option(type=IntRange(1, 5)), option(type=int), []),
        ([], [FILE], ["argument 1 is new and required"]),
        ([EXTRA], [FILE], ["argument 1 is required"]),
        ([FILE], [], ["argument 1 is gone"]),
        ([FILES], [EXTRA], ["argument 1 takes another number of values"]),
        ([FILES], [FILES, EXTRA], ["a new argument takes a value from an older one"]),
        ([], option(required=True), ["--x is new and required"]),
        (option(), option(required=True), ["--x is required"]),
        ([Option(["--x", "-x"])], option(), ["-x is gone"]),
        (option(is_flag=True), option(), ["--x takes another number of values"]),
        (option(), option(is_flag=True), ["--x takes another number of values"]),
        (option(multiple=True), option(), ["--x cannot be repeated"]),
        (option(), option(type=int), ["--x takes integer, not text"]),
        (option(type=Choice("ab")), option(type=Choice("a")), ["--x refuses b"]),
        (option(type=int), option(type=IntRange(1)), ["--x refuses values under 1"]),
        (option(type=IntRange(1, 5)), option(type=IntRange(1, 4)), ["--x refuses values over 4"]),
    ],
)
def test_a_command(old, new, expected):
    before, after = (usage_of("run", click.Command("run", params=each)) for each in (old, new))
    assert usage_breaks(before, after) == expected
