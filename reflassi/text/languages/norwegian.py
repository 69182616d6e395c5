"""Norwegian: Bokmål, and the commonest words of Nynorsk."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        alle allerede alltid alt altså andre annen annet at bare blant ble blei bli blir blitt bl.a
        både bør da de deg dei dem den denne der dere deres derfor dessuten det dette din dine disse
        ditt du eg ein eit eller en enn ennå er et etter f.eks fikk flere fordi fra frå få får før
        gjennom ha hadde ham han hans har hele henne hennes her ho hos hun hva hvem hver hvilke
        hvilken hvilket hvis hvor hvordan hvorfor ifølge igjen inn innen ja jeg jo kan kanskje kun
        kunne kva litt man mange meg mellom men mens mer mest min mindre mine mitt mot mye må måtte
        ned noe noen nok nå når ofte også om opp oss over rundt sa samme samt seg selv siden sier
        sin sine sitt skal skulle slik som så under ut var ved veldig vere vi vil ville vår våre
        vårt være vært å
    """,
    negations="ikke ikkje ingen intet aldri uten utan",
    links="av for i med og på til",
    weak="""
        si forteller opplyser skriver gjør gjøre går kommer prosent kroner millioner milliarder år
        dag to tre fire fem seks sju syv åtte ni ti
    """,
)
