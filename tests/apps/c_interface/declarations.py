"""Reads the types that the npm and Dart packages declare, without either language's tools."""

import json
import re

_PRIMITIVES = {"string", "number", "boolean", "null"}


class TypeScript:
    """Turns declarations into JSON Schemas whose objects allow no further fields.

    It knows the syntax that our declarations of data use, and fails on any other.
    """

    def __init__(self, text):
        self.text = re.sub(r"/\*\*.*?\*/", "", text, flags=re.DOTALL)

    def named(self, name):
        found = re.search(rf"export (?:type {name} =|(interface) {name}\b)", self.text)
        reader = _Reader(self, found.end())
        if not found[1]:
            return reader.union()
        parts = []
        while reader.skip("extends") or reader.skip(","):
            parts.append(reader.union())
        parts.append(reader.union())
        properties = {name: of for part in parts for name, of in part["properties"].items()}
        return _object(properties, [name for part in parts for name in part["required"]])

    def result_of(self, method):
        found = re.search(rf"\n  {method}\(.*?\): (?:Promise<)?", self.text, re.DOTALL)
        return _Reader(self, found.end()).union()


def options(schema):
    return schema.get("anyOf", [schema])


def constants(schema):
    return {option["const"] for option in options(schema) if "const" in option}


def fields(schema):
    return {name for option in options(schema) for name in option["properties"]}


def _object(properties, required):
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


class _Reader:
    def __init__(self, source, start):
        self.source = source
        self.tokens = re.findall(r'"\w*"|\w+|\[\]|\S', source.text[start:])

    def skip(self, token):
        return self.tokens[0] == token and self.tokens.pop(0)

    def union(self):
        self.skip("|")
        found = list(options(self._list()))
        while self.skip("|"):
            found += options(self._list())
        return {"anyOf": found} if len(found) > 1 else found[0]

    def _list(self):
        schema = self._single()
        while self.skip("[]"):
            schema = {"type": "array", "items": schema}
        return schema

    def _single(self):
        token = self.tokens.pop(0)
        if token in _PRIMITIVES:
            return {"type": token}
        if token in ("true", "false") or token[0] in '"0123456789':
            return {"const": json.loads(token)}
        if token == "(":
            return self._until(")", self.union)[0]
        if token == "{":
            members = self._until("}", self._member)
            required = [name for name, _, is_optional in members if not is_optional]
            return _object({name: schema for name, schema, _ in members}, required)
        if token == "[":
            items = [schema for _, schema, _ in self._until("]", self._member)]
            return {"type": "array", "prefixItems": items, "items": False, "minItems": len(items)}
        if self.skip("<"):
            return _GENERICS[token](*self._until(">", self.union))
        return self.source.named(token)

    def _member(self):
        name, is_optional = self.tokens.pop(0), self.skip("?")
        assert self.skip(":"), f"expected ':' after {name}"
        return name, self.union(), is_optional

    def _until(self, end, read):
        items = []
        while not self.skip(end):
            items.append(read())
            self.skip(",") or self.skip(";")
        return items


def _omit(schema, names):
    kept = {name: of for name, of in schema["properties"].items() if name not in constants(names)}
    return _object(kept, [name for name in schema["required"] if name in kept])


def _exclude(union, unwanted):
    marks = unwanted["properties"].items()
    return {"anyOf": [one for one in options(union) if not marks <= one["properties"].items()]}


def _record(names, value):
    if names == {"type": "string"}:
        return {"type": "object", "additionalProperties": value}
    return _object(dict.fromkeys(constants(names), value), sorted(constants(names)))


_GENERICS = {"Omit": _omit, "Exclude": _exclude, "Record": _record}


def dart_keys(text, *openings):
    """The JSON keys that are read in the Dart classes or methods that begin with `openings`."""
    keys = set()
    for opening in openings:
        end = r"\n}\n" if opening.startswith("class") else r"\n\n"
        body = re.search(rf"{re.escape(opening)}.*?{end}", text, re.DOTALL)[0]
        keys |= set(re.findall(r"\['(\w+)'\]", body))
    return keys


def dart_enum(text, name):
    """The values of a Dart enum, as JSON spells them."""
    values = re.search(rf"enum {name} {{ (.*?) }}", text)[1]
    return set(re.sub("([A-Z])", r"_\1", values).lower().split(", "))
