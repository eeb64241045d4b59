"""What leads to a player: a guest's cookie, a VIP's login, a member's token, and their sessions."""
