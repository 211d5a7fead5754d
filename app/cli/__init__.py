"""The `spoons` command. It serves the game, and has subcommands for whoever runs the server."""

from app.cli.command import main

__all__ = ["main"]
