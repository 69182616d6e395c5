"""Each kind of boilerplate goes, and each kind of recurring text that is none stays."""

from itertools import cycle, product
from random import Random

import pytest

from conformance.inputs.littered import littered
from reflassi.cleaning import LeftOut, clean, left_out

from ..naive import cleaning as naive
from ..support import lines_run

HEADLINES = [
    "Rail strike halts morning trains",
    "Unions extend rail strike",
    "Talks fail to end rail strike",
    "Wildfire forces village evacuation",
    "Crews contain wildfire near village",
    "Village evacuation lifted after wildfire",
    "Central bank cuts interest rates",
    "Mortgages cheaper as interest rates fall",
    "Savers lose from lower interest rates",
]
SITES = ["The Hill Courier", "Port Ness Daily News", "Upland News"]
DISCLAIMER = (
    "This note is meant for its addressee alone. If it reached you by mistake, tell the sender, "
    "then destroy it. Its views are the writer's own, not those of Acme Ltd. We answer for no harm "
    "that an attachment may do. Registered in Wales, number 123456."
)
STORY = (
    "The council approved a second bridge on Tuesday. Work starts in May, the mayor announced. "
    "It will carry bicycles, trams and walkers. Shopkeepers on both banks welcomed the vote."
)


def as_passages(documents):
    return [("", each) if isinstance(each, str) else each for each in documents]


def cleaned(documents):
    """Each document's passage, in the order given."""
    given = as_passages(documents)
    ordered = sorted(given)
    passages, copies = clean(ordered)
    of = {ordered[index]: passage for passage, own in zip(passages, copies) for index in own}
    return [of[document] for document in given]


def assert_stays(documents):
    assert cleaned(documents) == as_passages(documents)


def nonsense(random, count):
    return " ".join("".join(random.choices("bdgklmnprstaeiou", k=7)) for _ in range(count))


@pytest.mark.parametrize(
    "form",
    "{0} - {1};{0} | {1};{0}—{1};{0} ({1});{0} :: {1};{0}\xa0»\xa0{1};{1}: {0};[{1}] {0}".split(
        ";"
    ),
)
@pytest.mark.parametrize(("count", "sites"), [(6, 2), (9, 3), (9, 1)])
def test_site_names_go_from_either_end(form, count, sites):
    titles = [form.format(*pair) for pair in zip(HEADLINES[:count], cycle(SITES[:sites]))]
    assert cleaned(titles) == as_passages(HEADLINES[:count])
    assert cleaned([(title, "") for title in titles]) == [(line, "") for line in HEADLINES[:count]]


def test_site_names_go_from_titles_of_two_words():
    titles = [" ".join(pair) for pair in product(["Mango", "Bean"], ["salsa", "soup", "stew"])]
    documents = [(f"{title} - {site}", "") for title, site in zip(titles, cycle(SITES[:2]))]
    assert cleaned(documents) == [(title, "") for title in titles]


def test_site_names_go_from_chinese_headlines():
    lines = "台风登陆广东沿海 广东沿海台风预警 台风过后广东降雨 "
    lines += "央行宣布下调利率 下调利率房贷减少 央行利率政策解读"
    documents = [
        line + site for line, site in zip(lines.split(), cycle(["_山海网", "【江城日报】"]))
    ]
    assert cleaned(documents) == as_passages(lines.split())


def test_a_site_on_three_results_in_thousands_goes():
    random = Random(0)
    plain = [(nonsense(random, 4), nonsense(random, 12)) for _ in range(2000)]
    documents = [(f"{title} | Upland", text) for title, text in plain[:3]] + plain[3:]
    assert cleaned(documents) == plain


def test_a_site_name_goes_after_another_and_from_an_empty_title():
    plain = [(line, line.lower()) for line in HEADLINES] + [("", "Snow"), ("Hail - Weather", "Ice")]
    assert cleaned([(f"{title} - Upland", text) for title, text in plain]) == plain


def test_an_ordinary_word_goes_with_the_site_name_that_it_is_part_of():
    plain = HEADLINES + [f"Good news for {who}" for who in ("owls", "elks", "bats")]
    documents = [line + " - Upland! News" * (n % 2) for n, line in enumerate(plain[:9])] + plain[9:]
    documents.append("Ferry sold to a museum - Upland! Sport")
    assert cleaned(documents)[:-1] == as_passages(plain)


@pytest.mark.parametrize(
    ("form", "every"),
    [
        ("{}\n\n-- \nHelp Desk, Acme Ltd\n" + DISCLAIMER, 2),
        ("{}\n" + DISCLAIMER * 2, 1),
        (DISCLAIMER + "\n{}", 1),
        ("Dear support team,\n{}\nBest regards,\nAnn", 3),
        ("{} Sent from my phone", 3),
        ("{} Follow us for more stories. Subscribe today.", 3),
    ],
    ids=["signature", "disclaimer", "header", "greeting", "no full stop", "glued footer"],
)
def test_what_is_around_a_note_goes(form, every):
    documents = [line if n % every else form.format(line) for n, line in enumerate(HEADLINES)]
    assert cleaned(documents) == as_passages(HEADLINES)


def test_a_footer_goes_however_the_snippet_ends():
    plain = [
        line + end for line, end in zip(HEADLINES, cycle([".", "", " ...", "?", " in plan B."]))
    ]
    assert cleaned([f"{line} Read more" for line in plain]) == as_passages(plain)


def test_a_short_piece_stays_where_it_is_not_usual():
    plain = [(line, "") for line in HEADLINES] + [("Upland: a walk", ""), ("Maps", "Coast, upland")]
    assert cleaned([(f"{title} - Upland", text) for title, text in plain]) == plain


def test_a_line_in_the_middle_goes_and_the_sentences_stay_apart():
    random = Random(1)
    halves = [(nonsense(random, 6), nonsense(random, 6)) for _ in range(4)]
    documents = [f"{first}\nAdvertisement\n{second}" for first, second in halves]
    assert cleaned(documents) == as_passages(["\n\n".join(pair) for pair in halves])


def test_a_header_goes_from_many_notes_that_share_no_word():
    random = Random(2)
    plain = [nonsense(random, 5) for _ in range(20)]
    assert cleaned(["Posted by the desk: " * (n % 2) + text for n, text in enumerate(plain)]) == (
        as_passages(plain)
    )


def test_tickets_keep_the_sentence_that_is_their_subject():
    subjects = [
        "the invoice has a wrong sum.",
        "VPN drops every few minutes.",
        "no access to the drive.",
    ]
    tickets = list(product(subjects, ["low", "high"], range(5)))
    documents = [
        f"Ticket {n}. Hello team, {subject} Priority {priority}. Kind regards, user{n}"
        for subject, priority, n in tickets
    ]
    assert cleaned(documents) == [("", subject) for subject, _, _ in tickets]


def test_a_long_form_goes_from_around_short_subjects():
    subjects = ["VPN down.", "Bad invoice."] * 4
    documents = [f"Good morning to you all, {s} {DISCLAIMER} {n}" for n, s in enumerate(subjects)]
    assert cleaned(documents) == as_passages(subjects)


def test_a_name_is_not_enough_for_a_ticket_to_lose_its_subject():
    names = [" ".join(name) for name in product(["Anna", "Boris", "Chen"], ["Lopez", "Novak"])]
    subjects = cycle(["Cannot log in", "Wrong invoice"])
    assert_stays([f"{name}: {subject}" for name, subject in zip(names, subjects)])


def test_log_lines_stay():
    forms = ["Disk {} is nearly full", "Link {} timed out, retrying", "Job {} done"]
    assert_stays([form.format(n) for form in forms for n in range(20)])


def test_the_message_that_fills_a_log_stays():
    messages = ["request served in {} ms"] * 9 + ["disk {} is full"]
    lines = product(["alpha", "bravo"], messages, range(3))
    documents = [f"{host}: {message.format(n)}" for n, (host, message, _) in enumerate(lines)]
    for document, (_, text) in zip(documents, cleaned(documents)):
        assert text.endswith(document.partition(": ")[2])


@pytest.mark.parametrize("others", [[], HEADLINES])
def test_near_copies_stay(others):
    extras = ["Updated at noon.", "Reporting by Ann Lee.", "More to follow.", "Corrects a date."]
    assert_stays([f"{STORY} {extra}" for extra in extras] + others)
    assert_stays([f"{extra} {STORY}" for extra in extras] + others)
    assert_stays([(extra, STORY) for extra in extras] + others)


def test_near_copies_stay_although_their_last_lines_have_subjects():
    assert_stays([STORY + " " + line if n % 3 == 0 else line for n, line in enumerate(HEADLINES)])


def test_the_name_of_a_subject_stays():
    assert_stays(
        [
            f"Kawasaki disease: {what}"
            for what in ("signs and causes", "care of children", "a review")
        ]
        + [
            f"Printer: {what}"
            for what in ("jams on every page", "is out of toner", "will not wake")
        ]
    )
    assert_stays(
        [
            (
                "Jaguar Cars - Official site",
                "Explore luxury saloons and sports models in our range.",
            ),
            (
                "Jaguar Cars - History",
                "Founded in Coventry as a maker of sidecars, it grew quickly.",
            ),
            ("Jaguar Cars - Dealers", "Find a showroom near you and book a test drive this week."),
            ("Jaguar facts", "The big cat hunts at night."),
            ("Jaguar habitat", "It lives in wetland."),
            ("Atari Jaguar", "A games console."),
        ]
    )


def test_a_source_stays_if_its_documents_have_one_subject():
    assert_stays([line + " - Rail Gazette" * (n < 3) for n, line in enumerate(HEADLINES)])


def test_the_subject_of_a_thread_stays():
    threads = [(title, line) for title, line in zip(cycle(["Monday", "Notes", "Misc"]), HEADLINES)]
    assert cleaned([(f"Re: {title} - Helpdesk", text) for title, text in threads]) == threads


def test_a_short_answer_stays_where_others_add_to_it():
    assert_stays(["Love it", *[f"Love it. {line}" for line in HEADLINES]])


def test_a_document_with_nothing_but_boilerplate_is_left_whole():
    bare = ["Sent by Acme. No replies.", "No replies. Sent by Acme."]
    documents = [f"{line}. {bare[0]}" for line in HEADLINES] + bare
    assert cleaned(documents) == as_passages([f"{line}." for line in HEADLINES] + bare)
    assert left_out(sorted(as_passages(documents)), 3) == []


def test_left_out_says_what_and_why():
    documents = sorted((f"Re: {line} - Upland", f"{line} www.a.org") for line in HEADLINES * 2)
    assert left_out(documents, 0) == [
        LeftOut("www.a.org", "address", 0),
        LeftOut("Re:", "reply mark", 0),
        LeftOut("Upland", "boilerplate", 9),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_the_oracle_agrees(seed):
    random = Random(seed)
    for _ in range(30):
        documents = [tuple(document) for document in littered(random)["documents"]]
        assert clean(documents) == naive.clean(documents), documents


def test_the_oracle_agrees_on_more_documents_than_are_sampled():
    random = Random(3)
    documents = sorted(tuple(each) for _ in range(16) for each in littered(random)["documents"])
    assert len(set(documents)) > 128
    assert clean(documents) == naive.clean(documents)


def test_the_oracle_agrees_on_stray_characters():
    random = Random(4)
    bits = "a Ab www. :// @ . . co js / - _ é 新 \" ' Re: ’ … 5 \0 \ud800".split()
    bits += "  \n\xa0\v"
    for _ in range(300):
        parts = ["".join(random.choices(bits, k=random.randint(0, 7))) for _ in range(4)]
        documents = sorted(("", " ".join(random.choices(parts, k=2))) for _ in range(5))
        assert clean(documents) == naive.clean(documents), documents


def test_work_grows_with_the_collection_and_no_faster():
    def work(count):
        random = Random(5)
        sites = [nonsense(random, 2) for _ in range(count // 4)]
        titles = [f"{nonsense(random, 3)} - {site}" for site in sites * 4]
        return lines_run(clean, sorted((title, nonsense(random, 9)) for title in titles))

    assert work(512) < 2.2 * work(256)
