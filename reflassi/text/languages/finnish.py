"""Finnish. A case ending after a colon, as in EU:ssa, is a word of its own here."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        aina aikana alla eli ehkä edes enemmän ennen eri esim esimerkiksi että he heidän heille
        heitä hyvin hän hänen hänelle häntä itse jo johon joiden joissa joita joka jokainen joku
        jolla jolloin jonka jopa jos joskus jossa josta jota jotain joten jotka jotta juuri jälkeen
        kaikki kaikkia kanssa kautta kenen koko koska kuin kuinka kuitenkin kuka kun kuten kyllä
        liian lisäksi me meidän meillä meitä melko miksi mikä milloin minkä minua minulla minun minä
        missä mistä miten mitä mitään mm mukaan mutta muu muun muut muuta myös ne niiden niin niitä
        noin nuo nyt näiden näin näitä nämä ole olemme olen olet oli olisi olivat olla olleet ollut
        on onko ovat paljon pitää saa sama se sen siellä siihen siinä siis siitä sillä silloin silti
        sinua sinulla sinun sinä sitten sitä tai takia te teidän tuo tähän tällä tämä tämän tässä
        tästä tätä täytyy usein vaan vai vaikka vain vasta vielä voi voidaan voit voivat vuoksi yli
        sanoi sanoo n ssa ssä sta stä lla llä lle
    """,
    negations="ei eivät eikä en et emme ette ettei älä ilman koskaan",
    links="ja sekä",
    weak="""
        kertoo kertoi toteaa tulee tehdä prosenttia euroa miljoonaa miljardia vuonna vuoden vuotta
        tänään eilen yksi kaksi kolme neljä viisi
    """,
)
