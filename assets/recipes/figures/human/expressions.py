"""What a face can do, as mixes of facial actions. The client knows them by this order."""

EXPRESSIONS: dict[str, dict[str, float]] = {
    "blink": {"eyeBlinkLeft": 1, "eyeBlinkRight": 1},
    # With closed lips, a little lopsided, and up into the cheeks and eyes.
    "smile": {
        "mouthSmileLeft": 0.72,
        "mouthSmileRight": 0.58,
        "mouthDimpleLeft": 0.2,
        "mouthShrugLower": 0.16,
        "cheekSquintLeft": 0.55,
        "cheekSquintRight": 0.5,
        "eyeSquintLeft": 0.35,
        "eyeSquintRight": 0.3,
        "browInnerUp": 0.25,
        "browOuterUpLeft": 0.4,
        "browOuterUpRight": 0.35,
    },
    # One brow down, the other up, and the lips drawn together and aside.
    "thought": {
        "browDownLeft": 0.85,
        "browDownRight": 0.25,
        "browOuterUpRight": 0.55,
        "eyeSquintLeft": 0.35,
        "eyeSquintRight": 0.15,
        "mouthSmileLeft": -0.2,
        "mouthSmileRight": -0.28,
        "mouthPucker": 0.22,
        "mouthLeft": 0.2,
        "mouthShrugLower": 0.25,
    },
}
