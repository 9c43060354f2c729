"""The one way to say no."""


class Refusal(Exception):
    """A command cannot be done. `code` is for programs; `text` says why, and what to type."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code
        self.text = text
