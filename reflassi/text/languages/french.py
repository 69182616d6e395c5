"""French."""

from .grammar import Grammar, part_elisions

GRAMMAR = Grammar(
    function_words="""
        a afin ai aient ainsi ait alors après as assez aujourd'hui auprès auquel aura aurait auront
        aussi autant autour autre autres avaient avais avait avant avec avez avoir avons ayant
        beaucoup bien c c' ça car ce ceci cela celle celles celui cependant certain certaines
        certains ces cet cette ceux chacun chaque chez ci comme comment contre d dans déjà depuis
        dès dessous dessus devant devez devrait dit doit doivent donc dont durant également elle
        elles encore ensuite entre es est étaient étais était étant etc été êtes être eu eux faut
        fut hors ici il ils j j' je jusqu' jusque l là laquelle le lequel les lesquelles lesquels
        leur leurs lors lorsqu' lorsque lui m m' ma mais malgré me même mêmes mes mien moi moins mon
        n nos notre nous on ont ou où par parce parfois parmi pendant peu peut peuvent peux plus
        plusieurs plutôt pour pourquoi pourrait pourtant pouvait pouvez pouvons près pu puis puisqu'
        puisque qu qu' quand que quel quelconque quelle quelles quelqu'un quelque quelques quels qui
        quoi quoiqu' rien s' sa sauf se selon sera serait seront ses seulement si soi soient sois
        soit sommes son sont sous souvent suis sur t t' ta tandis tant te tel telle tellement telles
        tels tes toi ton toujours tous tout toute toutefois toutes très trop tu un une vers via
        voici voilà vos votre vous y
    """,
    negations="ne n' pas non ni jamais sans aucun aucune",
    links="à au aux d' de des du en et l' la",
    weak="""
        dire déclaré indiqué annoncé explique ajouté fait faire va vont euro euros million millions
        milliards an ans année hier deux trois quatre cinq six sept huit dix fois exemple
    """,
    mend=part_elisions,
)
