"""Norwegian: Bokmål, and the commonest words of Nynorsk."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        å alle allerede alltid alt altså andre annen annet at både bare bl.a blant ble blei bli blir
        blitt bør da de deg dei dem den denne der dere deres deretter derfor dermed dessuten det
        dette din dine disse ditt du eg ein eit eller ellers en enn ennå enten er et etter f.eks få
        får fikk finnes flere fleste fordi fra frå før gjennom ha hadde ham han hans har hele henne
        hennes her ho hos hun hva hvem hver hverandre hvilke hvilken hvilket hvis hvor hvordan
        hvorfor ifølge igjen imot inn innen inntil ja jeg jo kan kanskje kun kunne kva litt må man
        mange måtte meg mellom men mens mer mest min mindre mine mitt mot mye nå når ned nemlig
        nesten noe noen nok ofte også om opp oss over rundt sa så samme samt seg selv senere siden
        sier sin sine sitt skal skulle slik snart som uansett under unntatt ut var vår våre vårt ved
        veldig vere verken vi via vil ville være vært
    """,
    negations="ikke ikkje ingen intet aldri uten utan",
    links="av for i med og på til",
    weak="""
        si forteller opplyser skriver gjør gjøre går kommer prosent kroner millioner milliarder år
        dag to tre fire fem seks sju syv åtte ni ti eksempel
    """,
)
