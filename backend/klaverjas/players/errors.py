"""The one error that an operator or a visitor gets to read."""


class AccountError(Exception):
    """Nothing was changed. The message is a sentence that names the cause."""
