"""What the open choices of the paper are worth: `python -m tests.benchmarks.choices`.

Pair precision / share clustered of the top-level clusters, over the labelled documents.
"""

from reflassi import Hierarchy, Settings
from reflassi.document import as_documents
from reflassi.hierarchy.assembly import assemble
from reflassi.limits import DEFAULT_LIMITS
from reflassi.pipeline import finish, lassi, prepare
from reflassi.settings import no_progress
from reflassi.text.terms import STOPPED

from .quality import documents, means, problems, scores

CHOICES = {
    "as specified": (Settings(), False),
    "stop words take no place": (Settings(), True),
    "plain counts": (Settings(weights="counts"), False),
    "single words": (Settings(units="words"), False),
    **{f"profile_size={size}": (Settings(profile_size=size), False) for size in (100, 30, 10)},
}


def labels(problem, settings, close_gaps):
    corpus = prepare(as_documents(documents(problem)), settings)
    gapless = [
        t._replace(terms=[term for term in t.terms if term != STOPPED]) for t in corpus.texts
    ]
    seen = corpus._replace(texts=gapless) if close_gaps else corpus
    root = lassi(seen, settings, DEFAULT_LIMITS, no_progress).root
    result = finish(corpus, root, {}, settings, settings.levels)
    return Hierarchy(assemble(result), corpus.documents, {}).labels()


if __name__ == "__main__":
    for name, choice in CHOICES.items():
        print(f"{name:26}", end="")
        for data in "ambient", "reuters", "bbcsport":
            row = means(scores(problem, labels(problem, *choice)) for problem in problems(data))
            print(f"  {data} {row['precision']:.3f} / {row['clustered']:.3f}", end="")
        print()
