"""Each command is a function that gives it its name, and whose docstring is its help.

It imports the product only when it runs, so that no command pays for another's libraries.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

Command = Callable[[Namespace], int | None]
AddCommand = Callable[[Command], ArgumentParser]
