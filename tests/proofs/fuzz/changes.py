"""Ways to change valid input: damage that keeps it JSON, and growth of its parts."""

import copy
import json
import re
from pathlib import Path

import plangate.providers

_FOLDER = Path(plangate.providers.__file__).parent
# Every word that the parsers name. Coverage cannot lead a fuzzer to a key that is looked up in a dict.
_WORDS = sorted(
    {
        word
        for path in (*_FOLDER.rglob("*.py"), _FOLDER / "models.toml")
        for name in re.findall(r'"([$\w.]+)"', path.read_text())
        for word in (name, *name.split("."))
    }
)
_ODD = [None, True, False, 0, 1, -1, 1.5, 2**63, 10**400, float("nan"), float("inf"), [], {}, [[]], [{}]]
_ODD += ["", " ", "\0", "\n", "\ud83d", "雪", "null", "{", "[1]", '{"a": NaN}', "#/$defs/point", "x" * 4000]
_ODD += [json.loads("[" * depth + "]" * depth) for depth in (58, 300)]


def places(node):
    """Each container in a document, with each of its keys."""
    found, unvisited = [], [node]
    while unvisited:
        node = unvisited.pop()
        keys = node if type(node) is dict else range(len(node)) if type(node) is list else ()
        found += ((node, key) for key in keys)
        # Not into the deep lists above, which would crowd out all else.
        unvisited += (node[key] for key in keys if not type(node) is type(node[key]) is list)
    return found


def damaged(text, samples, pick):
    """Raises ValueError unless `text` is JSON."""
    root = [json.loads(text)]
    donors = places(json.loads(pick.choice(samples)))
    for _ in range(pick.choice((1, 1, 2, 3))):
        node, key = pick.choice(places(root[0]) or [(root, 0)])
        donor, donated = pick.choice(donors)
        alike = [each[key] for each, name in donors if name == key] or [node[key]]
        values = pick.choice(_ODD), pick.choice(_WORDS), donor[donated], pick.choice(alike), [node[key]]
        value = copy.deepcopy(pick.choices(values, (4, 1, 2, 2, 1))[0])
        match pick.randrange(4), node:
            case 0, _ if node is not root:
                del node[key]
            case 1, dict():
                node[pick.choice((str(donated), pick.choice(_WORDS)))] = value
            case 1, list():
                node.insert(pick.randint(0, len(node)), pick.choice((value, node[key])))
            case _:
                node[key] = value
    return json.dumps(root[0]).encode()


def spliced(data, samples, pick):
    """For input that is not JSON: a stretch gives way to one from a sample, or to a random byte."""
    donor, start = pick.choice(samples), pick.randint(0, len(data))
    piece = donor[pick.randrange(len(donor)) :][: pick.randint(0, 12)]
    return data[:start] + pick.choice((piece, pick.randbytes(1))) + data[start + pick.randint(0, 3) :]


def grown(text, count, pick):
    """A few parts of a document are `count` times as many, or as long. Equal `pick`s grow the same parts."""
    document = json.loads(text)
    candidates = places(document)
    if not candidates:
        return text
    # Neighbours, since work that is repeated for each item tends to be on something near it.
    first = pick.randrange(len(candidates))
    near = pick.choice((candidates, candidates[max(first - 8, 0) : first + 8]))
    chosen = {(id(node), key): (node, key) for node, key in (candidates[first], *pick.choices(near, k=2))}
    repeats = []
    for node, key in chosen.values():
        value, style = node[key], pick.randrange(3)
        if type(value) is str and style:
            node[key] = pick.choice((value or "a", " ", "{", "`", "a.", "}"))[:8] * (20 * count) + value
        else:
            repeats.append((node, key, style))
    # One repeat inside another would square the input itself.
    for node, key, style in repeats[:1]:
        item = json.loads(text := json.dumps(node[key])) if node[key] else None
        if len(text) > 400:
            continue
        copies = [_numbered(item, number) if style else item for number in range(count)]
        if type(node) is list:
            node[key:key] = copies
        else:
            node.update({f"{key}{number}": each for number, each in enumerate(copies)})
    return json.dumps(document).encode()


def _numbered(node, number):
    """A copy with ids and indexes of its own."""
    if type(node) is list:
        return [_numbered(item, number) for item in node]
    if type(node) is not dict:
        return node
    return {
        key: (f"{value}{number}" if type(value) is str else number + 9)
        if key.endswith(("id", "index", "name"))
        else _numbered(value, number)
        for key, value in node.items()
    }


def stretched(data, count, pick):
    """`grown`, for input that is not JSON."""
    for start in sorted((pick.randint(0, len(data)) for _ in range(pick.randint(1, 2))), reverse=True):
        data = data[:start] + data[start : start + pick.choice((1, 1, 2, 4, 12, 40))] * count + data[start:]
    return data
