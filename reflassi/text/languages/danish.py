"""Danish."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        ad alle allerede alt altid altså anden andet andre at både bare bl.a blandt blev blevet
        blive bliver bør da de dem den denne dens der derefter deres derfor derved desuden det dette
        dig din dine disse dit dog du efter eller ellers en end endnu eneste enten er et f.eks få
        får fik findes flere flest fleste fordi fra før gennem ham han hans har havde have hele
        hende hendes her hinanden hos hun hvad hvem hver hverken hvilke hvilken hvilket hvis hvor
        hvordan hvorfor ifølge igen imod ind inden indtil især ja jeg jer jeres jo kan kun kunne
        lidt lige må man mange måske meget mellem men mens mere mest mig min mindre mine mit mod når
        ned nemlig nogen noget nogle nok nu næsten ofte også om omkring op os over så sådan sagde
        samme samt såsom selv selvom senere siden sig siger sin sine sit skal skulle snart som
        stadig uanset ud under undtagen var ved vi via vil ville vores være været
    """,
    negations="ikke ej ingen intet aldrig uden",
    links="af for i med og på til",
    weak="""
        sige fortæller oplyser skriver gør gøre går kommer procent kroner millioner milliarder år
        dag to tre fire fem seks syv otte ni ti eksempel
    """,
)
