"""Spanish."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        a acerca además ahí ahora al algo alguien algún alguna algunas alguno algunos allí ambos
        ante antes aquel aquella aquellos aquí así aun aún aunque bajo cada casi como cómo con
        contra cual cuál cuales cualquier cuando cuándo cuanto cuánto cuya cuyo cuyos debe deben
        debido demás dentro desde después dice dijo donde dónde durante e el él ella ellas ello
        ellos entonces entre era eran eres es esa esas ese eso esos esta está estaba estaban estamos
        están estar estará estas estás este esté esto estos estoy etc fue fuera fueron ha haber
        había habían habrá hacia haciendo han has hasta hay haya he hemos hubiera hubo incluso junto
        le les lo luego mas más me mediante menos mi mí mía mientras mío mis misma mismas mismo
        mismos mucha muchas mucho muchos muy nada nadie ningunos nos nosotros nuestra nuestras
        nuestro nuestros o os otra otras otro otros pero poca poco pocos podemos podría por porque
        pudo puede pueden puedo pues que qué quien quién quienes se sea sean según ser será serán
        sería si sí sido siempre siendo sino siquiera sobre solo sólo somos son soy su sus suya suyo
        tal también tan tanto te tenemos tener tengo tenía ti tiene tienen toda todas todavía todo
        todos tras tu tú tus tuvo u un una unas uno unos usted ustedes varias varios vosotros
        vuestra vuestro ya yo
    """,
    negations="no ni nunca jamás sin ningún ninguna ninguno tampoco",
    links="de del en la las los para y",
    weak="""
        decir afirmó explicó señaló aseguró informó hace hacer hecho va van ciento euros millón
        millones año años hoy ayer vez dos tres cuatro cinco seis siete ocho nueve diez veces
        ejemplo
    """,
)
