"""One hand: its tricks and roem, its public course, the secret cards and the score."""
