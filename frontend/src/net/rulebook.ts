// Generated from the server's models by scripts/message_types.py. Do not edit.

export const VARIANTS = {
  "klaverjassen": {
    "seats": 4,
    "page": "",
    "chapter": null,
    "fixed_target": null,
    "has_levels": true,
    "has_board": true,
    "draws_for": "voorhand"
  },
  "klaberjass": {
    "seats": 2,
    "page": "klaberjass",
    "chapter": "klaberjass",
    "fixed_target": 500,
    "has_levels": false,
    "has_board": false,
    "draws_for": "dealer"
  }
} as const;

export const HOUSE_RULES = [
  {
    "name": "trumping",
    "choices": [
      "amsterdam",
      "rotterdam",
      "rotterdam-no-undertrump"
    ],
    "game": "klaverjassen",
    "moot_with": null
  },
  {
    "name": "under_partner",
    "choices": [
      false,
      true
    ],
    "game": "klaverjassen",
    "moot_with": [
      "trumping",
      "rotterdam"
    ]
  },
  {
    "name": "trump",
    "choices": [
      "named",
      "turned",
      "free"
    ],
    "game": "klaverjassen",
    "moot_with": null
  },
  {
    "name": "length",
    "choices": [
      "target",
      "boom"
    ],
    "game": "klaverjassen",
    "moot_with": null
  },
  {
    "name": "kraken",
    "choices": [
      true,
      false
    ],
    "game": "klaverjassen",
    "moot_with": null
  },
  {
    "name": "schoppen_dubbel",
    "choices": [
      true,
      false
    ],
    "game": "klaverjassen",
    "moot_with": null
  },
  {
    "name": "roem_in_hand",
    "choices": [
      true,
      false
    ],
    "game": "klaverjassen",
    "moot_with": null
  },
  {
    "name": "low_fours",
    "choices": [
      false,
      true
    ],
    "game": "klaverjassen",
    "moot_with": null
  },
  {
    "name": "signals",
    "choices": [
      false,
      true
    ],
    "game": "klaverjassen",
    "moot_with": null
  },
  {
    "name": "sequences",
    "choices": [
      "best",
      "all"
    ],
    "game": "klaberjass",
    "moot_with": null
  }
] as const;

export const CARD_VALUES = {
  "trump": [
    [
      "J",
      20
    ],
    [
      "9",
      14
    ],
    [
      "A",
      11
    ],
    [
      "T",
      10
    ],
    [
      "K",
      4
    ],
    [
      "Q",
      3
    ],
    [
      "8",
      0
    ],
    [
      "7",
      0
    ]
  ],
  "plain": [
    [
      "A",
      11
    ],
    [
      "T",
      10
    ],
    [
      "K",
      4
    ],
    [
      "Q",
      3
    ],
    [
      "J",
      2
    ],
    [
      "9",
      0
    ],
    [
      "8",
      0
    ],
    [
      "7",
      0
    ]
  ]
} as const;
