"""The languages: where each is written down, and how to know it without loading it."""

from __future__ import annotations

from typing import NamedTuple


class Row(NamedTuple):
    module: str
    """In this folder. It holds a GRAMMAR. English and the undetermined language have none."""
    markers: str
    """Its commonest function words, but for those that English texts hold for other reasons."""
    letters: str = ""
    """Its letters outside ASCII."""
    script: tuple[str, ...] = ()
    """If it is not written in Latin letters: the first and last letter of each block it uses."""


UNDETERMINED = "und"
"""The code of every language that has no row of its own."""

_IDEOGRAPHS = "\u3400\u9fff"
_KANA = "\u3041\u30ff"

# Where the documents fit two languages equally well, the earlier one is chosen.
LANGUAGES = {
    "en": Row("", "the of and for with that this from you your it is to not how what why when "
                  "are be has have can my we they an in on at by after about"),
    "de": Row("german", "der die das und ist nicht mit von für auf ein eine einen dem den des im "
                        "zu zum zur sich auch bei wird werden nach aus oder ich wie in an", "äöüß"),
    "fr": Row("french", "le la les de des du un une et est en que qui dans pour pas sur au aux "
                        "avec ce cette il ne je vous sont par plus l' L' d' n' qu'",
              "àâçéèêëîïôùûœ"),
    "es": Row("spanish", "el la los las de del un una y es en que por para con se al su lo más "
                         "como pero está este esta muy", "áéíóúüñ"),
    "it": Row("italian", "il lo la le gli di del della dei un una e che per con non si da al "
                         "alla nel nella sono più questo anche in l' L' dell' all'", "àèéìòù"),
    "pt": Row("portuguese", "o os um uma de da dos das e em na que para com não se por ao mais "
                            "foi são seu sua está", "áàâãçéêíóôõú"),
    "ca": Row("catalan", "el la els les de del dels un una és en que per amb es al més però "
                         "aquest aquesta pot són l' L' d'", "àçèéíïòóúü"),
    "nl": Row("dutch", "de het een en van dat die niet op te voor met zijn er aan ook bij naar "
                       "wordt worden om ik je uit maar deze in is", "éëï"),
    "sv": Row("swedish", "och att det som en ett är av för på med till den har inte om jag kan "
                         "från ska vid eller", "åäöé"),
    "da": Row("danish", "og det som en et er af på med til den har ikke om jeg kan fra skal ved "
                        "eller blev efter ud op noget nogle hvad mig dig bliver være at for",
              "æøåé"),
    "no": Row("norwegian", "og det som en et er av på med til den har ikke om jeg kan fra skal "
                           "ved eller ble etter ut opp noe noen hva meg deg blir være at for",
              "æøåé"),
    "fi": Row("finnish", "ja ei että oli ovat ole se kun mutta myös tai jos kuin hän joka sen "
                         "tämä voi mukaan kanssa vain on", "äö"),
    "pl": Row("polish", "w z na się nie że jest jak od po dla przez ale czy lub oraz przy być "
                        "tym już to", "ąćęłńóśźż"),
    "cs": Row("czech", "v z na se je že pro jak od po ale nebo jsou jako být není při který "
                       "které jsem to", "áčďéěíňóřšťúůýž"),
    "hu": Row("hungarian", "az és hogy nem egy meg van vagy ez csak már még volt kell",
              "áéíóöőúüű"),
    "ro": Row("romanian", "și în de la cu pe un o nu să se este din pentru că sau mai sunt fost",
              "ăâîșțşţ"),
    "id": Row("indonesian", "yang dan di ini itu dengan untuk tidak dari dalam akan pada ke ada "
                            "atau juga adalah dapat oleh sudah"),
    "tr": Row("turkish", "ve bir bu için ile olarak daha çok gibi olan değil veya sonra kadar",
              "çğıİöşüâ"),
    "ru": Row("russian", "что это как из от или", "ё", ("ая", "АЯ")),
    "uk": Row("ukrainian", "що це як від або", "ґєії", ("ащ", "АЩ", "ьь", "ЬЬ", "юя", "ЮЯ")),
    "el": Row("greek", "", script=("\u0386\u03ce",)),
    "ar": Row("arabic", "في على", script=("\u0621\u064a", "\u0671\u0671")),
    "hi": Row("hindi", "", script=("\u0904\u0961",)),
    "zh": Row("chinese", "的 了 是 在 这 這 们 們", script=(_IDEOGRAPHS,)),
    "ja": Row("japanese", "の は を に が", "々", (_IDEOGRAPHS, _KANA)),
    "ko": Row("korean", "", script=(_IDEOGRAPHS, "\uac00\ud7a3")),
    "th": Row("unspaced", "", script=("\u0e01\u0e4e",)),
    "lo": Row("unspaced", "", script=("\u0e81\u0edf",)),
    "km": Row("unspaced", "", script=("\u1780\u17dc",)),
    "my": Row("unspaced", "", script=("\u1000\u108f",)),
    # Markers of languages in Latin letters that would pass for English or for a neighbour:
    # Albanian, Basque, Croatian, Esperanto, Estonian, Irish, Swahili, Tagalog, Welsh.
    UNDETERMINED: Row("", "të në dhe për nuk eta ez dira dago edo ezin "
                          "nije koji ili što kao biti kaj estas kui või ning pole agus bhfuil "
                          "ya wa kwa katika ang ng mga ay yn yr mae gan wedi mewn"),
}  # fmt: skip
