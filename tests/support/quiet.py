"""For scripts that call the handlers in their own process, where the log would land among their output."""

import os
from contextlib import contextmanager, redirect_stdout
from pathlib import Path


@contextmanager
def log_discarded():
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
        yield
