"""Portuguese."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        a à agora aí ainda além algo alguém algum alguma algumas alguns ali antes ao aos apenas após
        aquela aquele aqueles aqui aquilo as às assim até cada com como contra contudo cuja cujo
        daquele dela delas dele deles depois desde dessa desse desta deste deve devem disso disto
        durante é ela elas ele eles embora enquanto então entre era eram és essa essas esse esses
        esta está estamos estão estar estas estava estavam este estes estou etc eu foi for foram
        fosse há havia isso isto já lá lhe lhes mais mas me menos mesma mesmo meu meus mim minha
        minhas muita muitas muito muitos na nada nas nela nele nessa nesse nesta neste ninguém no
        nos nós nossa nossas nosso nossos num numa o onde os ou outra outras outro outros pela pelas
        pelo pelos pode podem pois por porém porque pouco pra quais qual qualquer quando quanto
        quase que quê quem são se segundo seja sejam sempre sendo ser será serão seria seu seus si
        sido só sob sobre somos sou sua suas tal também tanto tão te tem têm temos tenho ter teu
        teve tinha toda todas todo todos tu tua tudo um uma umas uns você vocês diz disse
    """,
    negations="não nem nunca jamais sem nenhum nenhuma",
    links="da das de do dos e em para",
    weak="""
        dizer afirmou explicou informou faz fazer feito vai vão cento euros reais milhão milhões ano
        anos hoje ontem vez dois duas três quatro cinco seis sete oito nove dez
    """,
)
