"""The results of a run as JUnit's XML, which CI servers show: a suite for each stage."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .report import Run, conclusion, in_full

_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_TALLIES = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def as_junit(run: Run) -> bytes:
    root = Element("testsuites", name=run.greeting.name)
    for stage, results in run.by_stage().items():
        suite = SubElement(root, "testsuite", name=stage)
        for result in results:
            test = SubElement(suite, "testcase", classname=stage, name=result.case["id"])
            if result.outcome in run.failing:
                kind = "error" if result.outcome in ("crash", "timeout", "skipped") else "failure"
                fault = SubElement(test, kind, type=result.outcome, message=result.why)
                fault.text = "\n".join(in_full(result, verbose=False))
            elif result.outcome == "unsupported":
                SubElement(test, "skipped", message=result.why)
            elif result.outcome == "legal":
                SubElement(test, "system-out").text = f"legal: {result.why}"
    if run.verdict == "failed" and not run.failures:  # or a server would show it as a success
        suite = SubElement(root, "testsuite", name="adapter")
        test = SubElement(suite, "testcase", classname="adapter", name="greeting")
        SubElement(test, "error", message=conclusion(run))
    for element in root, *root:
        for name, tag in _TALLIES.items():
            element.set(name, str(len(element.findall(f".//{tag}"))))
    indent(root)
    text = _NOT_IN_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
