"""Dutch."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        aan achter af al alle alleen alles als altijd ander andere ben bent bij bijna binnen boven
        daar daarbij daarna daarom dan dat deze die dit doch doen doet door dus echter een één eens
        elk elke enige enkele enz er erg even geweest geworden haar had hadden heb hebben hebt heeft
        heel hem hen hier hij hoe hoewel hun ieder iedere iedereen iemand iets ik is ja je jij jou
        jouw jullie kan kon konden kun kunnen kunt maar mag me mee meer men mij mijn minder moest
        moet moeten mogen na naar naast nadat niemand niets nog nu of om omdat onder ons onze ook
        over per pas reeds sinds sommige steeds t te tegen terwijl tijdens toch toe toen tot tussen
        u uit uw vaak vanaf vanuit veel via volgens vooral waar waarbij waarin waarom wanneer want
        waren was wat we weer wel welk welke werd werden wie wij wil willen word worden wordt zal ze
        zeer zelf zelfs zich zij zijn zo zo'n zoals zodat zou zouden zullen zegt zei
    """,
    negations="niet geen nooit zonder noch",
    links="de der en het in met op van voor",
    weak="""
        zeggen aldus meldt gaat gaan komt komen maakt maken procent euro miljoen miljard uur jaar
        jaren vandaag gisteren twee drie vier vijf zes zeven acht negen tien
    """,
)
