"""Portuguese."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        a à acerca agora aí ainda além algo alguém algum alguma algumas alguns ali antes ao aos
        apenas após aquela aquele àquele aqueles aqui aquilo as às assim até através cada com como
        contra contudo cuja cujo daí daquela daquele dela delas dele deles dentro depois desde dessa
        desse desta deste deve devem deveria disse disso disto diz durante é ela elas ele eles
        embora enquanto então entre entretanto era eram és essa essas esse esses esta está estamos
        estão estar estará estas estava estavam este esteja estes estiver estou etc eu foi for fora
        foram fosse há havia isso isto já la lá las lhe lhes lo los mais mas me menos mesma mesmo
        meu meus mim minha minhas muita muitas muito muitos na nada nas nela nele neles nenhuns
        nessa nesse nesta neste nestes ninguém no nos nós nossa nossas nosso nossos num numa o onde
        os ou outra outras outro outros pela pelas pelo pelos pode podem poderá poderia pois por
        porém porque portanto posso pouco poucos pra própria próprio quais quaisquer qual qualquer
        quando quanto quase que quê quem são se segundo seja sejam sempre sendo ser será serão seria
        seu seus si sido só sob sobre somos sou sua suas tal talvez também tanto tão te tem têm
        temos tenha tenho ter terá teu teve tinha tinham tiver toda todas todo todos tu tua tudo um
        uma umas uns várias vários você vocês
    """,
    negations="não nem nunca jamais sem nenhum nenhuma",
    links="da das de do dos e em para",
    weak="""
        dizer afirmou explicou informou faz fazer feito vai vão cento euros reais milhão milhões ano
        anos hoje ontem vez dois duas três quatro cinco seis sete oito nove dez vezes exemplo
    """,
)
