"""House rules for tests."""

import random
from dataclasses import fields
from typing import get_args

from klaverjas.rules.house import HouseRules

CHOICES = {rule.name: get_args(rule.type) or (False, True) for rule in fields(HouseRules)}


def random_rules(seed, **fixed):
    rng = random.Random(f"rules/{seed}")
    return HouseRules(**{name: rng.choice(choices) for name, choices in CHOICES.items()} | fixed)
