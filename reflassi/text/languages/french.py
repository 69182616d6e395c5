"""French."""

from .grammar import Grammar, part_elisions

GRAMMAR = Grammar(
    function_words="""
        c' j' m' qu' s' t' jusqu' lorsqu' puisqu' quoiqu' c d j l m n qu t a afin ai aient ainsi ait
        alors après as assez aujourd'hui auprès aura aurait auront aussi autant autour autre autres
        avaient avais avait avant avec avez avoir avons ayant beaucoup bien ça car ce ceci cela
        celle celles celui cependant certain certaines certains ces cet cette ceux chacun chaque
        chez ci comme comment contre dans déjà depuis dès devant doit doivent donc dont durant elle
        elles encore entre es est étaient étais était étant etc été êtes être eu eux faut fut ici il
        ils je jusque là laquelle le lequel les lesquelles lesquels leur leurs lors lorsque lui ma
        mais malgré me même mêmes mes moi moins mon nos notre nous on ont ou où par parce parfois
        parmi pendant peu peut peuvent peux plus plusieurs plutôt pour pourquoi pourrait pourtant
        pouvez près puis puisque quand que quel quelle quelles quelqu'un quelque quelques quels qui
        quoi rien sa se selon sera serait seront ses seulement si soi soient soit sommes son sont
        sous souvent suis sur ta tandis tant te tel telle telles tels tes toi ton toujours tous tout
        toute toutes très trop tu un une vers via voici voilà vos votre vous y dit
    """,
    negations="ne n' pas non ni jamais sans aucun aucune",
    links="à au aux d' de des du en et l' la",
    weak="""
        dire déclaré indiqué annoncé explique ajouté fait faire va vont euro euros million millions
        milliards an ans année hier deux trois quatre cinq six sept huit dix
    """,
    mend=part_elisions,
)
