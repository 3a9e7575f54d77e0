"""The entry points through which the game hands its events to the event manager."""

import CvEventManager

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401  # novermin

manager = CvEventManager.CvEventManager()


def getEventManager():
    # type: () -> Any
    return manager


def onEvent(arguments):
    # type: (Any) -> Any
    return manager.handleEvent(arguments)


def applyEvent(arguments):
    # type: (Any) -> Any
    return manager.applyEvent(arguments)


def beginEvent(context, arguments=-1):
    # type: (Any, Any) -> Any
    return manager.beginEvent(context, arguments)
