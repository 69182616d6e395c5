"""Italian."""

from .grammar import Grammar, part_elisions

GRAMMAR = Grammar(
    function_words="""
        all' anch' c' com' cos' dall' dov' l' m' nell' quell' quest' s' sull' t' tutt' un' all d
        dall dell l nell sull abbiamo ad agli ai al alcune alcuni alla alle allo allora altra altre
        altri altro anche ancora avere aveva avevano avrebbe avuto c che chi ci ciò cioè circa come
        con contro cosa così cui dagli dai dal dalla dalle dallo deve devono dopo dove dunque
        durante è ecc ecco ed era erano essere essa esse essi esso fino fra fu già gli ha hai hanno
        ho i il infatti inoltre invece io la le lei li lo loro lui ma me mentre meno mi mia mie miei
        mio molta molte molti molto ne negli nei nel nella nelle nello niente noi nostra nostre
        nostri nostro nulla o ogni oltre oppure ora perché però più po poco poi possono potrebbe
        presso proprio può pure qua qualche qualcosa qualcuno quale quali quando quanto quasi quei
        quel quella quelle quelli quello questa queste questi questo qui quindi sarà saranno sarebbe
        se sé sei sempre si sia siamo siano siete solo sono sopra sotto sta stata state stati stato
        stessa stesso su sua sue sugli sui sul sulla sulle sullo suo suoi tale tanto te ti tra
        troppo tu tua tuo tutta tutte tutti tutto un una uno verso vi viene vengono voi vostra
        vostro dice detto
    """,
    negations="non no né mai senza nessun nessuna nessuno",
    links="a d' da degli dei del dell' della delle dello di e in per",
    weak="""
        dire dichiarato spiegato spiega aggiunto fa fare fatto va cento euro milione milioni
        miliardi anno anni oggi ieri due tre quattro cinque sette otto nove dieci
    """,
    mend=part_elisions,
)
