"""A module that imports __builtins__ from here is safe from a program that replaces a built-in."""

import builtins

__builtins__ = dict(vars(builtins))
