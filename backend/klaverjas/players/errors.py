"""The one error that an operator or a visitor gets to read."""


class AccountError(Exception):
    """Nothing was changed. Each argument is a sentence about the cause, `worded` if a page may show it."""

    def __str__(self) -> str:
        return "\n".join(self.args)
