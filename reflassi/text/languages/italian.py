"""Italian."""

from .grammar import Grammar, part_elisions

GRAMMAR = Grammar(
    function_words="""
        abbiamo ad agli ai al alcune alcuni all all' alla alle allo allora altra altre altri altro
        anch' anche ancora avere aveva avevano avrebbe avuto bensì c c' che chi ci cio ciò cioè
        circa com' come comunque con contro cos' cosa cosi così cui d dagli dai dal dall dall' dalla
        dalle dallo dell dentro detto deve devi devo devono dice dopo dov' dove dunque durante è ecc
        ecco ed era erano essa esse essere essi esso fino fra fu fuori gia già gli ha hai hanno ho i
        il infatti inoltre insieme invece io l l' la là le lei li lì lo loro lui m' ma me meno
        mentre mi mia mie miei mio molta molte molti molto ne negli nei nel nell nell' nella nelle
        nello niente noi nonostante nostra nostre nostri nostro nulla o ogni oltre oppure ora ovvero
        perche perché pero però persino piu più po poca poche pochi poco poi poiché posso possono
        potrebbe presso proprio puo può puoi pure qua qualche qualcosa qualcuno quale quali
        qualsiasi quando quanto quasi quegli quei quel quell' quella quelle quelli quello quest'
        questa queste questi questo qui quindi s' sarà saranno sarebbe sarò se sé sei sempre si sia
        siamo siano siete sino solo sono sopra sotto sta stanno stata state stati stato stava stessa
        stesso su sua sue sugli sui sul sull sull' sulla sulle sullo suo suoi t' tale talvolta tanto
        te ti tra troppo tu tua tue tuo tuoi tutt' tutta tuttavia tutte tutti tutto un un' una uno
        vengono verso vi viene voi vostra vostro vuole
    """,
    negations="non no né mai senza nessun nessuna nessuno",
    links="a d' da degli dei del dell' della delle dello di e in per",
    weak="""
        dire dichiarato spiegato spiega aggiunto fa fare fatto va cento euro milione milioni
        miliardi anno anni oggi ieri due tre quattro cinque sette otto nove dieci fanno volta volte
        esempio
    """,
    mend=part_elisions,
)
