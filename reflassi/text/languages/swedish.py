"""Swedish."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        alla allt alltid alltså andra annan annat att bara bland blev bli blir blivit både bör de
        dem den denna deras dess dessa dessutom det detta dig din dina ditt dock du då där därför
        efter eftersom eller en enligt er era ett finns fler flera från får få fick före genom ha
        hade han hans har hela henne hennes hon honom hos hur här igen in ingenting innan inom ja
        jag ju kan kommer kunde kunna man medan mellan men mer mest mig min mina mindre mitt mot
        mycket många måste ned ner ni nog nu någon något några när också ofta om oss redan sa sade
        samma samt sedan sig sin sina sitt själv ska skall skulle som så sådan sådana säger t.ex
        bl.a under upp ur ut vad var vara varför varit varje vem vi vid vilka vilken vilket vill vår
        våra vårt väl åt än ändå ännu är även över
    """,
    negations="inte ej icke ingen inget inga aldrig utan",
    links="av för i med och på till",
    weak="""
        säga berättar uppger skriver gör göra går procent kronor miljoner miljarder år idag igår två
        tre fyra fem sju åtta nio tio
    """,
)
