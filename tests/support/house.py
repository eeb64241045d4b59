"""House rules for tests."""

import random

from klaverjas.rules.house import HOUSE_RULES, HouseRules

CHOICES = {rule.name: rule.choices for rule in HOUSE_RULES}


def random_rules(seed, **fixed):
    rng = random.Random(f"rules/{seed}")
    return HouseRules(**{name: rng.choice(choices) for name, choices in CHOICES.items()} | fixed)
