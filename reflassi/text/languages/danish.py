"""Danish."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        ad alle allerede alt altid altså anden andet andre at bare blandt blev blevet blive bliver
        bl.a både bør da de dem den denne dens der deres derfor desuden det dette dig din dine disse
        dit dog du efter eller en end endnu er et f.eks fik flere fordi fra få får før gennem ham
        han hans har havde have hele hende hendes her hos hun hvad hvem hver hvilke hvilken hvilket
        hvis hvor hvordan hvorfor ifølge igen ind inden ja jeg jer jeres jo kan kun kunne lidt lige
        man mange meget mellem men mens mere mest mig min mindre mine mit mod må måske ned nogen
        noget nogle nok nu når ofte også om omkring op os over sagde samme samt selv siden sig siger
        sin sine sit skal skulle som stadig så sådan ud under var ved vi vil ville vores være været
    """,
    negations="ikke ej ingen intet aldrig uden",
    links="af for i med og på til",
    weak="""
        sige fortæller oplyser skriver gør gøre går kommer procent kroner millioner milliarder år
        dag to tre fire fem seks syv otte ni ti
    """,
)
