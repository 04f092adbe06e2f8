"""`python -m paizhuo_bot`, for debuggers that start a module."""

from .cli import main

main()
