"""What a seat may believe about the hidden cards: deals that fit, their weights, and how they end."""
