"""Texts, collections and settings that are made to hit the rules of the spec."""

from hypothesis import strategies as st

MARKS = [*".,'’&-+#_!?;~\"()]*/\0\x1c\x7f\x80\x85", "++", "..."]
SPACES = [" ", " ", " ", "\n", "\n\n", "\t", "\r", "\v", "\f", "\xa0", "\u2028", "\u3000"]
LATIN = (
    "a B s S y 1 90 Mr inc SEPT U.S e.g the It is n't 's ’S 'll 've rates ß ẞ İ ſ K ǅ ﬁ é".split()
)
OTHER_SCRIPTS = list("ςΣяЯहि्५٣ก東京々〇のをコーヒ・ｶﾞ한ᄒ𠀀﨎ⅧⒶª½²")
UNSEEN = list("\u0301\u0345\u3099\xad\u200b\u200d\ufe0f\ufeff\U000e0100\ud800\ue000\u0378")
STAND_INS = list("™℠‐‑—«»“”‘。।؟！？．…´😀")

hostile_texts = st.lists(
    st.one_of(
        *map(st.sampled_from, [MARKS, SPACES, LATIN, LATIN, OTHER_SCRIPTS, UNSEEN, STAND_INS])
    ),
    max_size=25,
).map("".join)

WORDS = (
    "salsa bean beans black dance dancing park national lime verde 東 京 コーヒー ǆem B-52".split()
)
STOPPED = ["of", "the", "and", "to", "is", "with", "1999"]
GAPS = [" "] * 12 + ["-", "", ", ", ". ", "'s ", "’s ", " of the ", " of the of ", " in "]
CASES = [str, str, str, str.title, str.title, str.upper]


@st.composite
def collections(draw, most=9):
    """Documents that share a few phrases, in any case, so that clusters nest and ties abound."""
    random = draw(st.randoms(use_true_random=True))
    words = random.sample(WORDS, random.randint(2, len(WORDS))) * 3 + STOPPED

    def phrase():
        return [random.choice(words) + random.choice(GAPS) for _ in range(random.randint(1, 7))]

    shared = [phrase() for _ in range(random.randint(1, 5))]

    def text(phrases):
        parts = []
        for _ in range(phrases):
            case = random.choice(CASES)
            for word in random.choice(shared) if random.random() < 0.8 else phrase():
                parts.append((case if random.random() < 0.8 else random.choice(CASES))(word))
            parts.append(random.choice([" ", ". "]))
        return "".join(parts)

    documents = [
        {"id": f"d{n}", "title": text(random.choice([0, 0, 1])), "text": text(random.randint(0, 4))}
        for n in range(draw(st.integers(0, most)))
    ]
    documents += [{**d, "id": d["id"] + "b"} for d in documents if random.random() < 0.15]
    return random.sample(documents, len(documents))


phrases = st.lists(st.sampled_from(WORDS + STOPPED), max_size=3).map(" ".join)
any_settings = st.fixed_dictionaries(
    {},
    optional={
        "levels": st.sampled_from([2, 3, 10, 100]) | st.integers(2, 100),
        "units": st.sampled_from(["affinities", "words"]),
        "window": st.sampled_from([1, 2, 3, 20]),
        "weights": st.sampled_from(["idf", "counts"]),
        "pseudo_titles": st.sampled_from(["inferred", "digest"]),
        "query": st.none() | phrases,
        "stop_words": st.none() | st.lists(phrases, max_size=3),
        "stop_labels": st.none() | st.lists(phrases, max_size=8),
    },
)
