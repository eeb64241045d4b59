"""Who a visitor is, and what that entitles them to."""
