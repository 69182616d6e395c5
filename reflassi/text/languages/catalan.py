"""Catalan."""

from .grammar import Grammar, part_elisions

GRAMMAR = Grammar(
    function_words="""
        m' n' s' t' d l abans així això al als algun alguna algunes alguns allà altra altre altres
        aquell aquella aquest aquesta aquestes aquests aquí ara bé cada cal com contra des després
        doncs durant el ell ella elles ells els em encara ens entre era eren es és està estan estat
        et etc fins fou gairebé ha han has havia he hem heu hi ho ja jo les li mateix mateixa mentre
        més meu meva molt molta moltes molts na ne només nosaltres nostra nostre o on pel pels però
        perquè poc podeu poden pot qual quals qualsevol quan quant que què qui res se segons sempre
        ser serà seu seus seva seves si sí sigui sobre som són sota també tan tant te té tenen tot
        tota totes tots tu un una unes uns us va van vosaltres vostra vostre diu dit
    """,
    negations="no ni mai sense cap tampoc",
    links="a amb d' de del dels en i l' la per",
    weak="""
        dir explicat afirmat assegurat fa fer fet cent euros milió milions any anys avui ahir dos
        dues tres quatre cinc
    """,
    mend=part_elisions,
)
