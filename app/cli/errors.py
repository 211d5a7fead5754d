"""What the command says when it cannot go on."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager


class CommandError(Exception):
    """Ends the command with one line, which names the cause and the cure, and no traceback."""


@contextmanager
def explain_port_errors(host: str, port: int, option: str) -> Iterator[None]:
    try:
        yield
    except (OSError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CommandError(f"port {port} is in use. Choose another with {option}.") from None
        raise CommandError(
            f"cannot listen on {host} port {port}: {error}. Check --host and {option}."
        ) from None
