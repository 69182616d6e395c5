"""Hungarian."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        a abban ahogy ahol akár aki akik akkor alatt által amely amelyek amelyet ami amikor amit
        annak arra át az azért azok azon azonban azt aztán bár be belül benne csak de e ebben eddig
        egy egyes egyik el ellen előtt én ennek erre ez ezek ezen ezért ezt ezzel fel felé fog ha
        hanem hiszen hogy hogyan hol igen így illetve is ismét itt kell kellett ki között közül le
        legyen lehet lenne lesz lett maga majd már más másik meg még mellett mely mert mi miatt
        miért míg mikor milyen mind minden mindig mint mit mivel mondta most nagyon néhány nekem
        neki ő ők őket olyan össze ott pedig rá saját sok stb számára szerint talán te tehát ti több
        túl úgy után vagy vagyok valami valamint van vannak vele viszont volna volt voltak
    """,
    negations="nem ne sem se nincs nincsenek soha nélkül",
    links="és",
    weak="""
        közölte elmondta százalék százalékkal forint millió milliárd ezer év évben éves ma tegnap
        két három négy öt
    """,
)
