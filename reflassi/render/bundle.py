"""A template, styles, scripts and data, joined into one HTML file that needs nothing else.

Users' text reaches the scripts as JSON, and they put it on the page only as text nodes. The
page's policy allows its own script and style, by their hashes, and nothing more.
"""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

_HEAD = """\
<meta charset="utf-8">
<meta name="generator" content="reflassi">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '{}'; \
style-src '{}'; base-uri 'none'; form-action 'none'">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>{}</style>"""
_TAIL = """\
<script id="data" type="application/json">{}</script>
<script type="module">{}</script>"""


def bundle(package: str, folder: str, names: Sequence[str], data: object, **texts: str) -> str:
    """The page made of the files `names`, all in ASCII, so that any encoding will save it.

    The scripts become one, in the order given, and so do the styles. The template has a place
    for `$head`, for `$scripts` and for each of `texts`.
    """

    def read(ending: str) -> str:
        paths = (files(package) / folder / name for name in names if name.endswith(ending))
        return "\n".join(path.read_text(encoding="ascii") for path in paths)

    style, script = read(".css"), read(".js")
    # With no "<" in it, nothing in the data can end its element.
    inert = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    page = Template(read(".html")).substitute(
        {name: escape(text) for name, text in texts.items()},
        head=_HEAD.format(_hash(script), _hash(style), style),
        scripts=_TAIL.format(inert, script),
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _hash(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
