"""Tables in this process: who is connected, whose turn it is, and what is due."""
