"""Spanish."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        a además ahí ahora al algo alguien algún alguna algunas alguno algunos allí ambos ante antes
        aquel aquella aquellos aquí así aun aún aunque bajo cada casi como cómo con contra cual cuál
        cuales cualquier cuando cuándo cuanto cuánto debe deben demás desde después donde dónde
        durante e el él ella ellas ello ellos entonces entre era eran eres es esa esas ese eso esos
        esta está estaba estaban estamos están estar estas estás este esté esto estos estoy etc fue
        fueron ha haber había habían habrá hacia han has hasta hay haya he hemos le les lo luego más
        me mediante menos mi mí mientras mis misma mismas mismo mismos mucha muchas mucho muchos muy
        nada nadie nos nosotros nuestra nuestras nuestro nuestros o os otra otras otro otros pero
        poco podría por porque puede pueden pues que qué quien quién quienes se sea sean según ser
        será serán sería si sí sido siempre siendo sino sobre solo sólo somos son soy su sus tal
        también tan tanto te tenemos tener tengo tenía ti tiene tienen toda todas todavía todo todos
        tras tu tú tus u un una unas uno unos usted ustedes varias varios ya yo dice dijo
    """,
    negations="no ni nunca jamás sin ningún ninguna ninguno tampoco",
    links="de del en la las los para y",
    weak="""
        decir afirmó explicó señaló aseguró informó hace hacer hecho va van ciento euros millón
        millones año años hoy ayer vez dos tres cuatro cinco seis siete ocho nueve diez
    """,
)
