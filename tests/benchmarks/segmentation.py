"""Segmentation: Pk on Choi's texts and on news, the Stargazers judges, and speed beside NLTK.

python -m tests.benchmarks.segmentation [errors] [judges] [speed] [long]
"""

import random
import sys
import tracemalloc
from collections import Counter, defaultdict
from itertools import accumulate, permutations
from statistics import mean
from time import process_time

from reflassi import STOP_WORDS
from reflassi.concepts import segment
from reflassi.concepts.c99 import c99
from reflassi.text import analyze, split_sentences
from tests.support import records

METHODS = "c99", "texttiling", "texttiling-idf"


def pk(true, found):
    """How often two sentences, half a true segment apart, are wrongly together or wrongly apart."""
    k = max(1, round(sum(true) / len(true) / 2))
    a, b = ([n for n, size in enumerate(sizes) for _ in range(size)] for sizes in (true, found))
    return mean((a[i] == a[i + k]) != (b[i] == b[i + k]) for i in range(len(a) - k))


def joined_stories(name, stories, count):
    """Texts made as Choi's were, but from news: the first 3 to 11 sentences of each story."""
    pick = random.Random(0)
    texts = sorted({" ".join(record["text"].split()) for record in records(name)})
    pool = [sentences for sentences in map(split_sentences, texts) if len(sentences) >= 11]
    for _ in range(count):
        parts = [story[: pick.randint(3, 11)] for story in pick.sample(pool, stories)]
        yield [sentence for part in parts for sentence in part], list(map(len, parts))


def unsettled(sentences):
    return c99([text.stems() for text in analyze(sentences)], settle=False)


def errors():
    sets = defaultdict(list)
    for text in records("choi.jsonl.gz"):
        sets[text["subset"]].append((text["sentences"], text["lengths"]))
    sets["BBC"] = list(joined_stories("clustering/bbcsport.jsonl", 10, 100))
    sets["Reuters"] = list(joined_stories("clustering/reuters.jsonl", 10, 100))
    sets["long"] = list(joined_stories("clustering/reuters.jsonl", 150, 5))
    methods = {name: lambda sentences, name=name: segment(sentences, name) for name in METHODS}
    methods.update({"c99, not settled": unsettled, "no boundary": lambda text: [len(text)]})
    print(f"{'Pk':18}", *(f"{name:>7}" for name in sets))
    for name, method in methods.items():
        row = (mean(pk(true, method(text)) for text, true in texts) for texts in sets.values())
        print(f"{name:18}", *(f"{error:7.3f}" for error in row))


def judges():
    """The judges could cut only between paragraphs, so each boundary moves to the nearest one."""
    (text,) = records("stargazers.jsonl")
    paragraphs = list(map(split_sentences, text["paragraphs"]))
    ends = dict(enumerate(accumulate(map(len, paragraphs[:-1])), 1))
    judged = list(text["judges"].values())
    votes = Counter(gap for sizes in judged for gap in accumulate(sizes[:-1]))
    agreed = {gap for gap, count in votes.items() if count >= 3}
    print("three judges or more:", sorted(agreed))
    print(f"one judge against another: Pk {mean(pk(*two) for two in permutations(judged, 2)):.2f}")
    for method in METHODS:
        lengths = segment([sentence for each in paragraphs for sentence in each], method)
        gaps = sorted({min(ends, key=lambda g: abs(ends[g] - b)) for b in accumulate(lengths[:-1])})
        sizes = [b - a for a, b in zip([0, *gaps], [*gaps, len(paragraphs)])]
        hits = len(agreed.intersection(gaps))
        print(
            f"{method:15} precision {hits / len(gaps):.2f} recall {hits / len(agreed):.2f}",
            f"Pk {mean(pk(judge, sizes) for judge in judged):.2f} after paragraphs {gaps}",
        )


def seconds(work, *arguments):
    times = []
    for _ in range(3):
        start = process_time()
        work(*arguments)
        times.append(process_time() - start)
    return min(times)


def speed():
    """Both start from one string, with 20 words to a pseudo-sentence and 6 of those to a block."""
    from nltk.tokenize import TextTilingTokenizer

    peer = TextTilingTokenizer(w=20, k=6, stopwords=sorted(STOP_WORDS))
    choi = [text["sentences"] for text in records("choi.jsonl.gz")]
    texts = {
        "Stargazers": records("stargazers.jsonl")[0]["paragraphs"],
        "one of Choi's": choi[0],
        "four of Choi's": [sentence for text in choi[:4] for sentence in text],
    }
    for name, paragraphs in texts.items():
        text = "\n\n".join(paragraphs)
        ours = seconds(lambda text: segment(split_sentences(text), "texttiling"), text)
        theirs = seconds(peer.tokenize, text)
        print(
            f"{name:15} {len(text.split()):6} words: reflassi {1000 * ours:6.1f} ms,",
            f"NLTK {1000 * theirs:7.1f} ms, ratio {theirs / ours:.0f}",
        )


def long():
    sentences = [s for text in records("choi.jsonl.gz")[:200] for s in text["sentences"]][:10_000]
    for method in METHODS:
        time = seconds(segment, sentences, method)
        tracemalloc.start()
        segment(sentences, method)
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        print(f"{method:15} {len(sentences):,} sentences: {time:.2f} s, {peak:.0f} MiB allocated")


if __name__ == "__main__":
    for part in errors, judges, speed, long:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
