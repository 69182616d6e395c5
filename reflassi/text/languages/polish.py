"""Polish."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        a aby albo ale bardziej bardzo będą będzie bo bowiem by byc być byl byla byli bylo był była
        było były choć chociaż chyba ci cię ciebie co cos coś czy czyli czym dalej dlaczego dlatego
        dość gdy gdyby gdyż gdzie go ich ile im inne inny innych itd iż ja ją jak jaka jaki jakie
        jakieś jakiś jako je jeden jedna jednak jedno jednym jego jej jemu jeśli jest jestem jesteś
        jeszcze jeżeli juz już każda każde każdy kiedy kiedyś kilka kto ktora która którą ktore
        które którego której ktory który których którym którzy ktos ktoś ku lecz lub m.in ma mają
        mam mamy masz mi między mimo mną mnie mogą mogę mogli moich mój moja moje mówi moze może
        można mu musi my nad nam nami nas nasz nasza nasze natomiast nawet nią nic nich niech niego
        niej nikt nim niż np od około on ona one oni ono oraz po pod podczas ponad ponieważ potem
        powiedział powiedziała poza prawie przecież przed przez przy raz również są sam sama sie się
        skąd sobie swoich swój swoją swoje swojego swojej ta tak taka taki takie także tam tamten te
        tę tego tej temu ten teraz tez też to tobie trzeba tu tutaj twój twoje ty tych tylko tym u
        wam was we według wiec więc więcej wiele wobec wraz wśród wszyscy wszystkich wszystkie
        wszystko wtedy wy właśnie za żadnej zaś zawsze ze że zeby żeby zostanie został została
        zostały
    """,
    negations="nie ani bez nigdy żaden żadna żadne żadnych",
    links="dla do i na o w z",
    weak="""
        dodał poinformował proc procent zł złotych tys mln mld rok roku lat dziś dzisiaj wczoraj dwa
        dwie trzy cztery pięć pan pani
    """,
)
