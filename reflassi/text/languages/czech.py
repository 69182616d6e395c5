"""Czech."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        aby ale anebo ano asi atd až bude budou by bych byl byla byli bylo byly být co což či další
        ho i já jak jaká jaké jako jaký je jeho jej její jejich jen jenom jestli ještě ji jí jich
        jim jiné jiný již jsem jsi jsme jsou jste k kam každý kde kdo kdy když ke kolem která které
        kterého kterou který kterých kteří kvůli má mají mám máme mě mezi mi mít mně mnoho moc mohou
        mu můj musí může my nad nám např nás náš naše nebo než něco nějaké někdo něj ní nic nich
        nikdo ním od on ona oni ono pak po pod podle pokud pouze proč proti proto protože před přes
        při se si sice své svého svou svůj svých ta tady tak také takže tam tato té tedy teď ten
        tento této ti tím to tohle toho tom tomto tomu toto tu tuto ty tyto u už vám vás váš vaše
        velmi více však vše všech všechny vy vždy za zatím zde ze že řekl řekla říká
    """,
    negations="ne není nejsou nelze nebyl nebyla nebylo nemá ani bez nikdy žádná žádné žádný",
    links="a do na o pro s v ve z",
    weak="""
        uvedl uvedla dodal procent korun kč milionů miliard rok roce roku let dnes včera dva dvě tři
        čtyři pět
    """,
)
