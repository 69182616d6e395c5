"""Swedish."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        alla alls allt alltid alltså än ändå andra annan annars annat ännu är åt att även både bara
        bl.a bland blev bli blir blivit bör då där därefter därför därmed de dem den denna deras
        dess dessa dessutom det detta dig din dina ditt dock du efter eftersom eller emot en endast
        enligt ens er era ett få får fick finns fler flera flesta före från genast genom ha hade han
        hans har här hela henne hennes hit hon honom hos hur ibland ifrån igen in inför ingenting
        innan inom ja jag ju kan kanske kommer kring kunde kunna man många måste medan mellan men
        mer mest mig min mina mindre mitt mot mycket någon något några när nästan ned ner ni nog nu
        också ofta olika om oss över redan sa så sådan sådana sade säger samma samt sedan senare sig
        sin sina sitt själv ska skall skulle snart som t.ex tills trots under upp ur ut utanför vad
        väl var vår vara våra varandra varför varit varje varken vårt vem vi via vid vilka vilken
        vilket vill vissa vore
    """,
    negations="inte ej icke ingen inget inga aldrig utan",
    links="av för i med och på till",
    weak="""
        säga berättar uppger skriver gör göra går procent kronor miljoner miljarder år idag igår två
        tre fyra fem sju åtta nio tio exempel
    """,
)
