import subprocess
import sys
from random import Random

import pytest

import reflassi
from reflassi import STOP_WORDS, ReflassiError
from reflassi.text import analyze, check_language, language_of, sentences, spell
from reflassi.text.languages.table import LANGUAGES
from tests.naive import languages as naive
from tests.support import ROOT

from .generated import MARKS, OTHER_SCRIPTS

CODES = list(LANGUAGES)


def stems(text, language, stop_words=None):
    return " ".join(analyze([text], stop_words, language)[0].stems())


@pytest.mark.parametrize(
    ("language", "expected", "spellings"),
    [
        ("de", "versi", "die Versicherung|den Versicherungen|VERSICHERT"),
        ("de", "stras", "außer der Straße|AUSSER DER STRASSE"),
        ("fr", "assur", "L'assurance|d’assurance|qu'assurer|l' assurance|aujourd'hui, assuré"),
        ("it", "acqua", "dell'acqua|L’ACQUA|un'acqua"),
        ("ca", "aigua", "l'aigua|d'aigua"),
        ("nl", "auto", "de auto's|zo'n auto"),
        ("fi", "eu", "EU:ssa|EU:n"),
        ("sv", "usa", "USA:s"),
        ("tr", "izmir", "İZMİR|İzmir'de|izmir’in|IZMIR için"),
        ("tr", "işik", "IŞIK|ışık|Işık"),
        ("tr", "kitapl", "kitaplar|kitaplarımız"),
        ("ru", "елка", "ёлка|её ЕЛКА"),
        ("uk", "м'ясо", "мʼясо|м’ясо"),
        ("el", "αθηνα", "στην Αθήνα|ΣΤΗΝ ΑΘΗΝΑ"),
        ("ro", "țara", "şi ţara|și țara"),
        ("hi", "गांव", "गाँव में|गांव"),
        ("ar", "اسعار", "أسعار|أَسْعَارُ|أسعـــار|والأسعار|إلى الأسعار|للأسعار"),
        ("ar", "زير", "وزير|الوزير|والوزير|وزيرة"),
        ("ar", "ولد", "ولد|الولد"),
        ("ko", "반도체", "반도체가|반도체를|반도체에서는|그리고 반도체"),
        ("ko", "제주", "제주도|제주도에|제주도를"),
        ("ko", "마을", "마을|마을을|마을이"),
        ("ko", "iphon", "iPhone을|iPhone이|iPhones"),
        ("zh", "雨", "因为雨|我们的雨|為什麼雨"),
        ("ja", "増", "増える|増えています|増やしました|そして増す"),
        ("ja", "りんご", "りんご|りんごを|りんごです"),
    ],
)
def test_the_forms_of_a_word_have_one_stem(language, expected, spellings):
    assert {stems(text, language) for text in spellings.split("|")} == {expected}


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("fr", "contrat d'assurance", "contrat d' ~ assurance"),
        ("fr", "prud'homme O'Neill", "prud'homme O'Neill"),
        ("tr", "İzmir'de", "İzmir ~ 'de"),
        ("en+tr", "don't", "don't"),
        ("ko", "국가 물을 있는", "국가 물 ~ 을 있는"),
        ("zh", "因为原因", "因为 ~ 原 ~ 因"),
        ("zh", "因 为", "因 为"),
        ("ja", "金利の引き上げで", "金 ~ 利 ~ の ~ 引き ~ 上げ ~ で"),
        ("ja", "上がる", "上がる"),
        ("ja", "私がりんごを", "私 ~ が ~ りんご ~ を"),
        ("ja", "動きません", "動き ~ ません"),
        ("th", "เก็บน้ำ5G", "เก็ ~ บ ~ น้ำ ~ 5G"),
        ("km", "ខ្មែរ", "ខ្មែ ~ រ"),
    ],
)
def test_tokens_show_the_words_and_spell_the_text(language, text, expected):
    tokens = analyze([text], language=language)[0].tokens[:-1]
    assert " ".join(tokens) == expected
    assert spell(tokens) == text


def test_codes_and_addresses_are_not_cut():
    assert stems("ORA-00942 beispiel.de", "de") == "ora-00942 beispiel.de"


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", "the runni train"),
        ("de+en", "runni train"),
        ("und", "runni train"),
        ("en+ru", "run train"),
        ("zh", "run train"),
        ("de+zh", "the runni train"),
    ],
)
def test_english_words_among_others(language, expected):
    assert stems("the running trains", language) == expected


@pytest.mark.parametrize(
    ("stop_words", "expected"),
    [
        (None, "most rzece kawa"),
        (STOP_WORDS, "most rzece kawa"),
        (STOP_WORDS | {"Kawa"}, "most rzece"),
        (["kawa"], "most na rzece"),
        ([], "most na rzece kawa"),
    ],
)
def test_stop_words_replace_the_list_unless_they_extend_the_english_one(stop_words, expected):
    assert stems("most na rzece, kawa", "pl", stop_words) == expected


def test_the_english_list_is_known_whatever_a_language_does_to_its_words():
    assert stems("çay ve kahve", "tr", STOP_WORDS | {"ÇAY"}) == "kahve"


@pytest.mark.parametrize("code", CODES[1:])
def test_the_lists_are_those_of_the_spec_and_each_word_of_them_works(code):
    language, expected = language_of(code), naive.Language(code)
    english = language_of("en")
    assert language.function_words == expected.function_words
    assert (language.listed, language.cut) == (expected.listed, expected.cut)
    assert bool(language.vague) == expected.porter
    for name in "negations", "links", "weak":
        added = getattr(english, name) if expected.has_english else set()
        assert getattr(language, name) == getattr(expected, name) | added

    spelt = naive.listed(code, *naive.FUNCTION_WORDS)
    assert sentences(" ; ".join(spelt).replace("' ", "'1 "), language=code) == []
    for word in naive.listed(code, "negations", "links", "weak"):
        assert len(analyze([word.replace("'", "")], language=code)[0].tokens) == 2, word


PIECES = [
    *MARKS, *OTHER_SCRIPTS, *" " * 20,
    *"l' D’ qu' dell' don't İ I ı â ş ё ʼ ά ΐ the running s ORA-1 Versicherung".split(),
    *"ال وال لل و أ ة ى ها ات ي ـ \u064e كتب \u0901 \u093c".split(),
    *"가 이 을 를 에 에서 도 으로 마 물 제주 했다 있는 因 为 什 么 的 不 是".split(),
    *"上 引 々 き げ が の を は と ました して りんご ない コーヒー".split(),
    *"เ ก ็ ้ า ำ ๆ ๑ ເ ກ ິ ຳ ໜ က \u1039 ာ ក \u17d2 ែ".split(),
]  # fmt: skip
WITH_RULES = "ar ca de el en fr hi it ja ko ro ru th tr uk und zh".split()


@pytest.mark.parametrize("code", WITH_RULES)
def test_equals_the_naive_tokens_and_terms(code):
    random = Random(code)

    def text():
        start = random.randrange(len(PIECES))  # neighbours are of one script
        return "".join(random.choices(PIECES[start : start + 18] * 8 + PIECES, k=12))

    for other in code, *random.sample(WITH_RULES, 3):
        language = check_language(f"{code}+{other}")
        stop_words = random.choice([None, None, [text()], [*STOP_WORDS, text()]])
        oracle, words = naive.Language(language), " ".join(text() for _ in range(40))
        (found,) = analyze([words], stop_words, language)
        assert list(found.tokens) == oracle.tokens(words)
        assert list(found.terms) == oracle.terms(words, stop_words)


@pytest.mark.parametrize(
    ("language", "run"), [("ja", "の"), ("ko", "에서"), ("zh", "因为"), ("th", "เ"), ("fr", "l'")]
)
def test_a_long_run_is_mended_without_stalling(language, run):
    tokens = analyze([f"x{run * 20_000}x"], language=language)[0].tokens
    assert spell(tokens[:-1]) == f"x{run * 20_000}x"


@pytest.mark.parametrize(("given", "recorded"), [("DE", "de"), ("fr+de", "de+fr"), ("en+en", "en")])
def test_a_language_is_recorded_in_one_spelling(given, recorded):
    assert check_language(given) == naive.recorded(given) == recorded
    assert reflassi.cluster(["a"], language=given).settings["language"] == recorded


@pytest.mark.parametrize("given", ["", "german", "de+", "de+fr+it", "de fr", "\u212ao", 5, ["de"]])
def test_anything_else_is_refused_with_the_codes(given):
    assert naive.recorded(given) is None
    with pytest.raises(ReflassiError, match=r"language: must be one of ar, ca, .*de\+fr") as caught:
        check_language(given)
    assert caught.value.code == "bad-setting"


def test_only_the_chosen_language_is_loaded():
    script = """if True:
        import sys, reflassi
        for texts in ["Rio de Janeiro, São Paulo"], ["Der Zug ist nicht für die Stadt"]:
            reflassi.cluster(texts)
            print(*sorted(m.split(".")[-1] for m in sys.modules if "text.languages." in m))
    """
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert shown.splitlines() == ["choice table", "building choice german grammar table"]


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("fr", ["L'impôt foncier est en hausse", "Payer moins d'impôt foncier", "Un impôt foncier"],
         ["L'école primaire ferme", "Une journée d’école primaire"]),
        ("tr", ["ISPARTA GÜLÜ", "Isparta gülü", "ısparta gülü"], ["İNCİR AĞACI", "incir ağacı"]),
        ("ar", ["أمطار غزيرة", "أَمْطَار غَزِيرَة", "الامطار الغزيرة"], ["سوق العمل", "وسوق عمل"]),
        ("ko", ["버스가 서울에 도착했다", "버스는 서울을 떠났다", "서울의 버스를 탔다"],
         ["사과가 시장에 나왔다", "시장에서 사과를 샀다"]),
        ("th", ["ราคาน้ำมันขึ้น", "ราคาน้ำมันลดลง", "วันนี้ราคาน้ำมัน"], ["ทีมฟุตบอลชนะ", "ทีมฟุตบอลแพ้"]),
    ],
)  # fmt: skip
def test_short_documents_are_grouped_in_their_own_language(language, first, second):
    tree = reflassi.cluster(first + second)
    assert tree.settings["language"] == language
    assert tree.labels() == [0, 0, 0, 1, 1]
