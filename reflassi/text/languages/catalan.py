"""Catalan."""

from .grammar import Grammar, part_elisions

GRAMMAR = Grammar(
    function_words="""
        abans així això al algun alguna algunes alguns allà als altra altre altres aquell aquella
        aquest aquesta aquestes aquests aquí ara bé cada cal com contra d des després dit diu doncs
        durant el ell ella elles ells els em encara ens entre era eren es és està estan estat et etc
        fins fou gairebé ha han has havia he hem heu hi ho ja jo l les li m' mateix mateixa mentre
        més meu meva molt molta moltes molts n' na ne només nosaltres nostra nostre o on pel pels
        però perquè poc poden podeu pot qual quals qualsevol quan quant que què qui res s' se segons
        sempre ser serà seu seus seva seves si sí sigui sobre som són sota t' també tan tant te té
        tenen tot tota totes tots tu un una unes uns us va van vosaltres vostra vostre
    """,
    negations="no ni mai sense cap tampoc",
    links="a amb d' de del dels en i l' la per",
    weak="""
        dir explicat afirmat assegurat fa fer fet cent euros milió milions any anys avui ahir dos
        dues tres quatre cinc
    """,
    mend=part_elisions,
)
