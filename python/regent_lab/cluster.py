"""Plays the batches of `regent --cluster ADDRESS` on a Dask cluster.

Regent writes two lines of JSON for each batch: a request with `order`, `seeds` and `most_a_task`, and then the rules,
which are left empty if they were sent before. This module answers in lines of JSON: the workers' reports as they
come, a `note` or an `error`, and `"ready"` whenever it can take a request. It leaves when its input ends.

It runs as the main module, so Dask sends its functions by value and the scheduler does not need the package.
"""

import importlib.metadata
import json
import logging
import queue
import subprocess
import sys
import threading
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from distributed import Client, Future

CONNECT_SECONDS = 5
BAD_INPUT = 2
# A task takes so small a part of what is left that each slot could take this many like it.
TASKS_A_SLOT = 4


class Played(NamedTuple):
    worker: str
    reports: bytes = b""
    refusal: str | None = None


class ClusterError(Exception):
    """Why the batch cannot go on."""


def play(order: bytes, rules: bytes, seeds: list[int]) -> Played:
    """Runs on a worker, with the program that its own wheel installed."""
    from distributed import get_worker

    worker = get_worker().address
    try:
        files = importlib.metadata.files("regent-lab") or []
        program = next(file.locate() for file in files if file.name in ("regent", "regent.exe"))
    except (importlib.metadata.PackageNotFoundError, StopIteration):
        return Played(worker, refusal="the package regent-lab is not installed there")
    line = [str(program), "work", *map(str, seeds)]
    ended = subprocess.run(line, input=order + b"\n" + zlib.decompress(rules), capture_output=True, check=False)
    complaint = " ".join(ended.stderr.decode(errors="replace").removeprefix("error:").split())
    if ended.returncode == BAD_INPUT:
        return Played(worker, refusal=complaint)
    if ended.returncode != 0:
        raise RuntimeError(f"regent ended with status {ended.returncode} on {worker}. {complaint}")
    return Played(worker, ended.stdout)


def tell(answer: object) -> None:
    relay(json.dumps(answer).encode() + b"\n")


def relay(lines: bytes) -> None:
    sys.stdout.buffer.write(lines)
    sys.stdout.buffer.flush()


class Bridge:
    def __init__(self, client: "Client") -> None:
        self.client = client
        self.rules: dict[str, Future[bytes]] = {}
        self.refusals: dict[str, str] = {}
        # A request's lines and finished tasks, and None when Regent has gone.
        self.events: queue.Queue[Any] = queue.Queue()

    def serve(self) -> None:
        threading.Thread(target=self.listen, daemon=True).start()
        while True:
            tell("ready")
            request, rules = self.next_event(), self.next_event()
            self.play_batch(json.loads(request), rules.strip())

    def listen(self) -> None:
        # Not through sys.stdin, whose lock a thread must not hold while Python ends.
        with open(sys.stdin.fileno(), "rb", closefd=False) as requests:
            for line in requests:
                self.events.put(line)
        self.events.put(None)

    def next_event(self) -> Any:
        while True:
            try:
                event = self.events.get(timeout=1)
            except queue.Empty:
                if self.client.status != "running":
                    raise ClusterError("the scheduler has gone") from None
            else:
                if event is None:
                    raise SystemExit
                return event

    def play_batch(self, request: dict[str, Any], rules: bytes) -> None:
        rules_hash = request["order"]["rules_hash"]
        if rules:
            # As a task and not scattered, so that the scheduler can make it again when a worker dies.
            self.rules[rules_hash] = self.client.submit(bytes, zlib.compress(rules, 1))
        order, slots = json.dumps(request["order"]).encode(), sum(self.usable_workers().values())
        if not slots:
            tell({"note": "Waiting for a worker to join the cluster."})
        running: dict[Future[Played], list[int]] = {}

        def submit(seeds: list[int]) -> None:
            preferred = {"workers": list(self.usable_workers()), "allow_other_workers": True} if self.refusals else {}
            task = self.client.submit(play, order, self.rules[rules_hash], seeds, pure=False, retries=2, **preferred)
            running[task] = seeds
            task.add_done_callback(self.events.put)

        for seeds in shares(request["seeds"], slots, request["most_a_task"]):
            submit(seeds)
        while running:
            task = self.next_event()
            seeds, played = running.pop(task), task.result()
            if played.refusal is None:
                relay(played.reports)
            else:
                self.refuse(played.worker, played.refusal)
                submit(seeds)

    def usable_workers(self) -> dict[str, int]:
        """The slots of each worker that has not been refused."""
        workers: dict[str, int] = self.client.nthreads()
        return {worker: slots for worker, slots in workers.items() if worker not in self.refusals}

    def refuse(self, worker: str, cause: str) -> None:
        is_news = worker not in self.refusals
        self.refusals[worker] = cause
        if not self.usable_workers():
            raise ClusterError(f"no worker can play these games; {worker} was refused: {cause}")
        if is_news:
            tell({"note": f"The worker {worker} was refused: {cause}"})


def shares(seeds: list[int], slots: int, most: int) -> Iterator[list[int]]:
    """Tasks shrink towards the end of a batch, so that all slots finish together."""
    start = 0
    while start < len(seeds):
        size = min(most, max(1, (len(seeds) - start) // (TASKS_A_SLOT * max(slots, 1))))
        yield seeds[start : start + size]
        start += size


def connect(address: str) -> "Client":
    try:
        from distributed import Client
    except ImportError:
        raise ClusterError(f"{sys.executable} lacks Dask; install the package distributed") from None
    # What matters reaches Regent as an error, without Dask's tracebacks.
    logging.disable(logging.CRITICAL)
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError:
        raise ClusterError(f"no Dask scheduler answered within {CONNECT_SECONDS} seconds") from None


def main(address: str) -> None:
    try:
        with connect(address) as client:
            try:
                Bridge(client).serve()
            except Exception:
                if client.status != "running":
                    raise ClusterError("the scheduler has gone") from None
                raise
    except (KeyboardInterrupt, BrokenPipeError):
        pass
    except ClusterError as error:
        tell({"error": str(error)})
    except Exception as error:  # noqa: BLE001 - a task's failure comes back as any type
        tell({"error": f"{type(error).__name__}: {error}"})


if __name__ == "__main__":
    main(sys.argv[1])
