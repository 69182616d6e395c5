"""Finnish. A case ending after a colon, as in EU:ssa, is a word of its own here."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        aikana aina alla avulla edes ehkä eli enemmän ennen eri esim esimerkiksi että hän hänelle
        hänen häntä he heidän heille heitä hyvin itse jälkeen jo johon joiden joilla joissa joita
        joka jokainen jokin joku jolla jolle jolloin jonka jonkin jopa jos joskin joskus jossa josta
        jota jotain joten jotka jotta juuri kaiken kaikki kaikkia kaikkien kanssa kautta kenen kohti
        koko koska koskien kuin kuinka kuitenkin kuka kun kuten kyllä lähes läpi liian lisäksi lla
        llä lle me meidän meillä meitä melkein melko mikä miksi milloin minä minkä minua minulla
        minun missä mistä mitä mitään miten mm monet monia muiden muita mukaan mutta muu muun muut
        muuta myös n näiden näin näitä nämä ne niiden niin niitä noin nuo nyt ole olemme olen olet
        oleva olevan olevat oli olisi olivat olla olleet ollut on onko osalta ovat paitsi paljon
        pitää pois puolesta saa saakka saattaa sama sanoi sanoo se sen siellä siihen siinä siis
        siitä sillä silloin silti sinä sinne sinua sinulla sinun sitä sitten ssa ssä sta stä tähän
        tai takia tällä tämä tämän tänne tässä tästä tätä täytyy te teidän tuo tuolla usein useita
        vaan vähän vai vaikka vain välillä vasta vastaan vielä voi voidaan voit voivat vuoksi yhä
        yleensä yli
    """,
    negations="ei eivät eikä en et emme ette ettei älä ilman koskaan",
    links="ja sekä",
    weak="""
        kertoo kertoi toteaa tulee tehdä prosenttia euroa miljoonaa miljardia vuonna vuoden vuotta
        tänään eilen yksi kaksi kolme neljä viisi haluat
    """,
)
