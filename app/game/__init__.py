"""The rules of the card game. Times are milliseconds, and are always passed in."""
