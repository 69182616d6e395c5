"""Damage a JSON value in one place, in ways that leave it valid JSON."""

ODD = [None, True, 0, -1, 1, 0.5, 10**400, float("nan"), float("inf"), "", "0", "\ud800", [], {}]
KEYS = """id _id title name text body summary url score a b _source fields hits results documents
    error query root children document level cohesion pseudo_title settings format""".split()


def mutated(value, random):
    """A changed copy. `random` makes the choices."""
    if isinstance(value, (list, dict)) and value and random.random() < 0.85:
        copy = value.copy()
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        action = random.random()
        if action < 0.8:
            copy[key] = mutated(value[key], random)
        elif action < 0.9:
            del copy[key]
        elif isinstance(copy, dict):
            copy[random.choice(KEYS)] = value[key]
        else:
            copy.append(value[key])
        return copy
    return random.choice([*ODD, [value], {random.choice(KEYS): value}, {"children": [value]}])
