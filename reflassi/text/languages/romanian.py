"""Romanian. Many keyboards write ș and ț with a cedilla."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        acea aceasta această aceea acei acel acela acest acesta aceste acestea acestei acestui acolo
        acum ai aici alt altă alte am apoi ar are așa asta astfel asupra atât atunci au avea avem
        avut ca că când care cât câteva către ce cea cei cel cele celor ceva chiar cine cum da dacă
        dar decât deci deja deși despre dintr dintre doar după e ea ei el ele era erau este ești etc
        eu fi fie fiecare fiind foarte fost i iar îi îl îmi însă într între își l le li lor lui m mă
        mai mea meu mi mult multe n ne nimic niște noastră noi nostru o oare ori orice până pe peste
        poate pot prin printre sa să sale sau său se spre spune spus sub sunt suntem ta tău te toată
        toate tot toți tu un una unde unei unele unor unui unul va vă voi vom vor
    """,
    negations="nu nici niciun nicio niciodată fără",
    links="a al ale cu de din în la pentru și",
    weak="""
        declarat precizat face făcut lei euro milioane miliarde an ani anul azi astăzi ieri doi două
        trei patru cinci
    """,
    variants=(("ş", "ș"), ("ţ", "ț")),
)
