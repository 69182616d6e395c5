"""Czech."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        aby ale anebo ano asi atd až bude budou by bych byl byla byli bylo byly být či co což další
        ho i já jak jaká jaké jako jaký je jeho jej její jejich jen jenom ještě jestli ji jí jich
        jim jiné jiný již jsem jsi jsme jsou jste k kam každý kde kdo kdy když ke kolem která které
        kterého kteří kterou který kterých kvůli má mají mám máme mě mezi mi mít mně mnoho moc mohou
        mu můj musí může my nad nám např nás náš naše nebo něco něj nějaké někdo než ní nic nich
        nikdo ním od on ona oni ono pak po pod podle pokud pouze před přes při proč proti proto
        protože řekl řekla říká se si sice své svého svou svůj svých ta tady tak také takže tam tato
        té teď tedy ten tento této ti tím to tohle toho tom tomto tomu toto tu tuto ty tyto u už vám
        vás váš vaše velmi více však vše všech všechny vy vždy za zatím zde ze že
    """,
    negations="ne není nejsou nelze nebyl nebyla nebylo nemá ani bez nikdy žádná žádné žádný",
    links="a do na o pro s v ve z",
    weak="""
        uvedl uvedla dodal procent korun kč milionů miliard rok roce roku let dnes včera dva dvě tři
        čtyři pět
    """,
)
