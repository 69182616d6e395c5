"""Polish."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        a aby albo ale bardziej bardzo bo bowiem by być był była było były byli będą będzie chociaż
        choć ci cię co coś czy czyli dlaczego dlatego gdy gdyby gdyż gdzie go ich im inne inny
        innych itd iż ja jak jaka jaki jakie jako je jeden jedna jednak jedno jego jej jemu jest
        jestem jesteś jeszcze jeśli jeżeli ją już każda każde każdy kiedy kilka kto ktoś która którą
        które którego której który których którym którzy ku lecz lub m.in ma mają mam mamy mi między
        mimo mnie mną moja moje mogą może można mój mu musi my nad nam nas nasz nasza nasze
        natomiast nawet nic nich niego niej nikt nim niż np od około on ona one oni ono oraz po pod
        podczas ponad ponieważ poza przed przez przy raz również sam sama się są sobie swoich swoje
        swój ta tak taka taki takie także tam te tego tej temu ten teraz też to tu tutaj twoje twój
        ty tych tylko tym tę u wam was we według wiele więc więcej właśnie wraz wszyscy wszystkich
        wszystkie wszystko wśród wtedy wy za zawsze zaś ze został została zostały zostanie że żeby
        mówi powiedział powiedziała
    """,
    negations="nie ani bez nigdy żaden żadna żadne żadnych",
    links="dla do i na o w z",
    weak="""
        dodał poinformował proc procent zł złotych tys mln mld rok roku lat dziś dzisiaj wczoraj dwa
        dwie trzy cztery pięć
    """,
)
