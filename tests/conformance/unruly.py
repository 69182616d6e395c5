"""An adapter that looks its answers up and misbehaves: unruly.py HOW [WHEN], WHEN part of an id."""

import json
import os
import subprocess
import sys
import time


def say(line):
    sys.stdout.buffer.write(line + b"\n")
    sys.stdout.flush()


def forever(stream, chunk):
    while True:
        stream.buffer.write(chunk)


def exit_loudly():
    sys.exit("the reason \x1b[2J")


def close_output():
    os.close(1)
    time.sleep(60)


def leave_a_child():
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    print("child", child.pid, file=sys.stderr, flush=True)
    child.wait()


FAULTS = {
    "exit": exit_loudly,
    "close": close_output,
    "child": leave_a_child,
    "hang": lambda: time.sleep(60),
    "flood": lambda: forever(sys.stdout, b"x" * 65536),
    "flood-lines": lambda: forever(sys.stdout, b"{}\n"),
    "flood-blank-lines": lambda: forever(sys.stdout, b"\n"),
    "flood-log": lambda: forever(sys.stderr, b"x" * 65536),
    "garbage": lambda: say(b"\xff\x1b[2J debugging"),
    "deep": lambda: say(b"[" * 100_000),
    "other-id": lambda: say(b'{"id": "other", "output": []}'),
}


def main(how, when=""):
    outputs = {}
    for stage in ("stem", "rounding"):
        with open(f"conformance/cases/{stage}.json", encoding="utf-8") as file:
            outputs.update((case["id"], case.get("output")) for case in json.load(file))
    if when == "greeting":
        FAULTS[how]()
    say(b'{"protocol": 1, "name": "unruly", "stages": ["stem", "rounding"]}')
    if how == "deaf":
        time.sleep(60)
    for request in map(json.loads, sys.stdin):
        if when in request["id"]:
            FAULTS[how]()
        say(json.dumps({"id": request["id"], "output": outputs.get(request["id"])}).encode())
    if when == "afterwards":
        FAULTS[how]()


if __name__ == "__main__":
    main(*sys.argv[1:])
