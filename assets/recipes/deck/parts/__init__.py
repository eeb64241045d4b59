"""Things that recur on the cards: faces, hands, hair, cloth, regalia, furniture and plants."""
