"""How well and how fast the main text of web pages is found, beside readability-lxml.

The score is that of Zyte's article-extraction-benchmark: precision and recall of 4-word shingles,
each averaged over the pages. The rules were settled on the even pages, counting from 0.
"""

import gzip
import re
import time
from collections import Counter
from statistics import mean

from tests.readers.conftest import read_page
from tests.support import records, shared


def shingles(text):
    words = re.findall(r"\w+", text)
    return Counter(tuple(words[at : at + 4]) for at in range(max(len(words) - 3, bool(words))))


def score(found, expected):
    """F1, precision and recall."""
    precisions, recalls = [], []
    for ours, theirs in zip(map(shingles, found), map(shingles, expected)):
        common = sum((ours & theirs).values())
        if ours:
            precisions.append(common / sum(ours.values()))
        if theirs:
            recalls.append(common / sum(theirs.values()))
    precision, recall = mean(precisions), mean(recalls)
    return 2 * precision * recall / (precision + recall), precision, recall


def articles():
    """The bytes of each saved page, and the article text that people marked in it."""
    rows = records("pages.jsonl")
    pages = [gzip.decompress(shared(row["file"]).read_bytes()) for row in rows]
    return pages, [row["text"] for row in rows]


def with_reflassi(data):
    return read_page(data, None, "page").text


def with_readability(data):
    import lxml.html
    from readability import Document

    summary = Document(data.decode()).summary(html_partial=True)
    return " ".join(lxml.html.fromstring(summary).itertext())


def main():
    pages, expected = articles()
    print(f"{len(pages)} pages, {sum(map(len, pages)) / 1e6:.1f} MB")
    print(f"{'':18}    F1  precision  recall  F1 even  F1 odd  ms a page")
    for name, extract in ("reflassi", with_reflassi), ("readability-lxml", with_readability):
        times = []
        for _ in range(3):
            start = time.process_time()
            found = list(map(extract, pages))
            times.append(time.process_time() - start)
        f1, precision, recall = score(found, expected)
        even, odd = (score(found[first::2], expected[first::2])[0] for first in (0, 1))
        print(
            f"{name:18}{f1:6.3f}{precision:11.3f}{recall:8.3f}{even:9.3f}{odd:8.3f}"
            f"{1000 * min(times) / len(pages):11.1f}"
        )


if __name__ == "__main__":
    main()
