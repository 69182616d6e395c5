"""The two ways to get replies: from a running adapter, and from a file of answers."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread

from .corpus import Case, written
from .protocol import LONGEST_LINE, Crash, Reply, Timeout, read_greeting, read_reply, request

_GRACE = 1.0  # seconds for an adapter to end by itself
_KEPT = 1500  # bytes from the end of its standard error


class Program:
    """An adapter, started again after each crash or time-out."""

    def __init__(self, command: Sequence[str], timeout: float, folder: Path | None = None) -> None:
        self._command, self.timeout, self._folder = command, timeout, folder
        self._process: _Process | None = None
        self.greeting = read_greeting(self._start())

    def ask(self, case: Case) -> Reply:
        try:
            if self._process is None:
                self._start()
            assert self._process
            reply = read_reply(self._process.exchange(request(case), self.timeout))
            if reply["id"] != case["id"]:
                raise Crash(f"the reply is for {written(reply['id'])[:80]} (KIT-3)")
        except BaseException:
            self.close(0)
            raise
        return reply

    def close(self, grace: float = _GRACE) -> None:
        if self._process:
            self._process.end(grace)
        self._process = None

    def _start(self) -> bytes:
        """Returns the greeting."""
        try:
            self._process = _Process(self._command, self._folder)
            line = self._process.exchange(b"", self.timeout)
            read_greeting(line)
        except BaseException:
            self.close(0)
            raise
        return line


class _Process:
    """Only threads touch the pipes, since an adapter can block a read or a write for ever."""

    def __init__(self, command: Sequence[str], folder: Path | None) -> None:
        # In a session of its own, so that what a wrapper script has started is ended with it.
        self._child = Popen(
            command, stdin=PIPE, stdout=PIPE, stderr=PIPE, cwd=folder, start_new_session=True
        )
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._log = b""
        self._logger = Thread(target=self._keep_log, daemon=True)
        self._logger.start()
        Thread(target=self._converse, daemon=True).start()

    def exchange(self, message: bytes, timeout: float) -> bytes:
        """Send a message, and return the next line that is not blank."""
        self._requests.put(message)
        try:
            line = self._lines.get(timeout=timeout)
        except Empty:
            awaited = "reply" if message else "greeting"
            hint = "does the adapter flush its output after each line?"
            raise Timeout(f"no {awaited} in {timeout:g} s; {hint}{self._last_words()}") from None
        if line:
            return line
        try:
            how = f"ended with status {self._child.wait(_GRACE)}"
        except TimeoutExpired:
            how = "closed its output"
        self._logger.join(_GRACE / 10)
        raise Crash(f"the adapter {how}{self._last_words()}")

    def end(self, grace: float) -> None:
        self._requests.put(None)
        with suppress(TimeoutExpired):
            self._child.wait(grace)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
        self._child.wait()

    def _converse(self) -> None:
        assert self._child.stdin and self._child.stdout
        with self._child.stdout as output, suppress(OSError), self._child.stdin as sink:
            for message in iter(self._requests.get, None):
                with suppress(OSError):  # an adapter that has gone is found out by the read
                    sink.write(message)
                    sink.flush()
                while (line := output.readline(LONGEST_LINE + 1)).isspace():
                    pass
                self._lines.put(line)

    def _keep_log(self) -> None:
        assert self._child.stderr
        with self._child.stderr as log:
            while chunk := os.read(log.fileno(), 65536):
                self._log = (self._log + chunk)[-_KEPT:]

    def _last_words(self) -> str:
        log = self._log.decode("utf-8", "replace").strip()
        return f"\nIts standard error ends:\n{log}" if log else ""


class Answers:
    """What an adapter wrote elsewhere. A device's console may have put other lines in between."""

    def __init__(self, lines: Iterable[bytes]) -> None:
        said = filter(bytes.strip, lines)
        self.greeting = read_greeting(next(said, b""))
        self._replies: dict[str, Reply] = {}
        self._first_fault = ""
        for line in said:
            try:
                reply = read_reply(line)
            except Crash as fault:
                self._first_fault = self._first_fault or f"\nA line was passed over, as {fault}"
            else:
                self._replies.setdefault(reply["id"], reply)

    def ask(self, case: Case) -> Reply:
        if case["id"] not in self._replies:
            raise Crash(f"the file has no reply with this id{self._first_fault}")
        return self._replies[case["id"]]

    def close(self) -> None:
        """There is nothing to end."""
