"""Dutch."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        aan achter af al alle alleen alles als altijd ander andere behalve beide ben bent bij bijna
        bijvoorbeeld binnen boven buiten daar daarbij daardoor daarin daarmee daarna daarom daarvan
        dan dat deze dezelfde die dit doch doen doet door dus echter een één eens eigen elk elkaar
        elke enige enkele enz er erg erop ervan ervoor even geweest geworden haar had hadden heb
        hebben hebt heeft heel hem hen hetzelfde hier hierdoor hiervan hij hoe hoewel hun ieder
        iedere iedereen iemand iets ik indien is ja je jij jou jouw jullie kan kon konden kun kunnen
        kunt maar mag me mee meer meeste men mij mijn minder misschien mocht moest moet moeten mogen
        na naar naast nadat niemand niets nog nogal nu of om omdat ondanks onder ons onze ook
        opnieuw over pas per reeds sinds sindsdien sommige soms steeds t te tegen terwijl tijdens
        toch toe toen tot tussen u uit uw vaak vanaf vanuit veel vervolgens via volgens vooral
        voordat waar waarbij waardoor waarin waarmee waarom waarop waarvan wanneer want waren was
        wat we weer wel welk welke werd werden wie wij wil wilde willen wilt word worden wordt zal
        ze zeer zegt zei zelf zelfs zich zij zijn zo zo'n zoals zodat zou zouden zowel zulke zullen
    """,
    negations="niet geen nooit zonder noch",
    links="de der en het in met op van voor",
    weak="""
        zeggen aldus meldt gaat gaan komt komen maakt maken procent euro miljoen miljard uur jaar
        jaren vandaag gisteren twee drie vier vijf zes zeven acht negen tien staat laten krijgen
    """,
)
