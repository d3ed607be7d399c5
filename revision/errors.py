"""The one error that users are meant to see."""


class InputError(ValueError):
    """Bad usage, input or set-up. The message says where, what and what to do."""
