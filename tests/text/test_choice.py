from random import Random

import pytest

from reflassi.text import choose_language
from reflassi.text.languages.table import LANGUAGES
from tests.naive import languages as naive

# In each language: the train to the city is late, and we cannot find a ticket for it.
TRAINS = {
    "en": "The train to the city is late|We have not found a ticket for it",
    "de": "Der Zug in die Stadt ist zu spät|Wir finden dafür nicht eine Fahrkarte",
    "fr": "Le train pour la ville est en retard|Nous ne trouvons pas de billet",
    "es": "El tren para la ciudad llega con retraso|No hay un billete y es muy tarde",
    "it": "Il treno per la città è in ritardo|Noi non troviamo il biglietto",
    "pt": "O comboio para a cidade está atrasado|Nós não achamos um bilhete",
    "ca": "El tren va amb retard però és ple|No trobem els bitllets per aquest tren",
    "nl": "De trein naar de stad is te laat|Wij vinden het kaartje niet",
    "sv": "Tåget till staden är försenat|Vi hittar inte en biljett för det",
    "da": "Toget til byen blev forsinket|Vi kan ikke finde ud af det",
    "no": "Toget til byen ble forsinket|Vi kan ikke finne ut av det",
    "fi": "Juna on myöhässä ja täynnä|Lippua ei löydy mutta se tulee",
    "pl": "Pociąg do miasta jest spóźniony|Nie możemy znaleźć biletu",
    "cs": "Vlak do města má zpoždění|Nemůžeme najít jízdenku",
    "hu": "A vonat késik és tele van|Nem találunk egy jegyet sem",
    "ro": "Trenul spre oraș este în întârziere|Noi nu găsim un bilet",
    "id": "Kereta ke kota itu terlambat|Kami tidak menemukan tiket untuk itu",
    "tr": "Şehre giden tren çok gecikti|Bunun için bir bilet bulamıyoruz",
    "ru": "Поезд в город опаздывает|Мы не можем найти билет",
    "uk": "Потяг до міста запізнюється|Ми не можемо знайти її квиток",
    "el": "Το τρένο για την πόλη αργεί|Δεν βρίσκουμε εισιτήριο",
    "ar": "القطار إلى المدينة متأخر|لا نجد تذكرة",
    "hi": "शहर की ट्रेन देर से है|हमें टिकट नहीं मिला",
    "zh": "进城的火车晚点了|我们找不到车票",
    "ja": "町への電車が遅れています|切符が見つかりません",
    "ko": "시내로 가는 기차가 늦습니다|표를 찾을 수 없습니다",
    "th": "รถไฟเข้าเมืองมาช้า|เราหาตั๋วไม่เจอ",
    "lo": "ລົດໄຟມາຊ້າ|ບໍ່ມີປີ້",
    "km": "រថភ្លើងមកយឺត|គ្មានសំបុត្រ",
    "my": "ရထားနောက်ကျသည်|လက်မှတ်မရှိပါ",
    "und": "הרכבת לעיר מאחרת|לא מצאנו כרטיס",
}


def documents(code, count):
    return [f"{n} {TRAINS[code].split('|')[n % 2]}" for n in range(count)]


def chosen(texts):
    assert choose_language(texts) == naive.choose(texts)
    return choose_language(texts)


@pytest.mark.parametrize("code", LANGUAGES)
def test_two_sentences_are_enough(code):
    assert chosen(documents(code, 2)) == code


@pytest.mark.parametrize(
    "texts",
    [
        ["Tàu vào thành phố bị trễ", "Chúng tôi không tìm được vé"],
        ["Treni ya mjini imechelewa kwa saa", "Hatuna tiketi wa safari katika mji"],
        ["قطار شهر دیر کرده است", "بلیت پیدا نمی‌کنیم، چون گران است"],
    ],
)
def test_a_language_without_a_list(texts):
    assert chosen(texts) == "und"


@pytest.mark.parametrize(
    "texts",
    [
        [],
        [""],
        ["12 34", "😀 — ✓"],
        ["Los Angeles", "La Plata", "El Paso", "Las Vegas", "Del Mar"],
        ["Rio de Janeiro hotels", "Tour de France results", "Cinco de Mayo"],
        ["Li et al. 2019", "Wu et al. 2020", "Kim et al. 2021"],
        ["café menu", "naïve Bayes", "Müller scores", "piñata party"],
        ["TNF-α signalling", "β-catenin", "γ-ray bursts"],
        ["GET /usr/bin/die 404", "kernel: war file, die temp, den mode", "os error 2"],
        [
            "Why the crème brûlée is not setting",
            "How to say «спасибо» and what it is for in the shop",
        ],
    ],
)
def test_terse_english_and_english_with_foreign_names(texts):
    assert chosen(texts) == "en"


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({"en": 4, "de": 1}, "en"),
        ({"en": 900, "de": 100}, "en"),
        ({"en": 700, "de": 300}, "de+en"),
        ({"de": 90, "en": 5, "fr": 5}, "de"),
        ({"de": 50, "fr": 50}, "de+fr"),
        ({"de": 45, "fr": 25, "it": 30}, "de+it"),
        ({"zh": 40, "ja": 2}, "zh"),
        ({"en": 40, "ru": 10}, "en+ru"),
        ({"en": 41, "ru": 10}, "en"),
    ],
)
def test_a_second_language_needs_a_fifth_of_the_documents(counts, expected):
    texts = [text for code, count in counts.items() for text in documents(code, count)]
    assert choose_language(sorted(texts, key=lambda text: text.split(" ", 1)[1])) == expected


def test_capitals_and_decomposed_letters():
    assert chosen(["DER ZUG IST VOLL", "EIN ZUG UND EIN BUS"]) == "de"
    assert chosen(["zpoz\u030cde\u030cni\u0301", "nemu\u030az\u030ceme"]) == "cs"


def test_the_table_is_that_of_the_spec():
    assert list(LANGUAGES) == list(naive.LISTS)
    for code, row in LANGUAGES.items():
        assert row.markers.split() == naive.listed(code, "markers")
        assert list(row.letters) == naive.listed(code, "letters")
        assert [f"{ord(a):04X}-{ord(b):04X}" for a, b in row.script] == naive.listed(code, "script")


def test_equals_the_naive_choice():
    random, seen = Random(1), set()
    for _ in range(80):
        pools = [TRAINS[code].replace("|", " ").split() for code in random.sample(list(TRAINS), 3)]
        texts = [
            random.choice([str, str, str.upper, str.title])(
                random.choice(" \n\x1c\xa0").join(random.choices(random.choice(pools), k=4))
            )
            for _ in range(random.choice([1, 2, 5, 6, 11]))
        ]
        seen.add(chosen(texts))
    assert len(seen) > 30
