"""All that reflassi knows of English, but for Porter's stemmer (porter.py)."""

from .language import Language, words
from .porter import stem

STOP_WORDS = words(
    """
    a about above across after again against all almost along already also although always am
    amid among an and another any anybody anyone anything anywhere are around as at
    be because been before behind being below beneath beside besides between beyond both but by
    can cannot could despite did do does doing down during
    each either else enough etc even ever every everybody everyone everything everywhere except
    few for from further had has have having he hence her here hers herself him himself his how
    however i if in indeed inside instead into is it its itself just least less
    many may me might more moreover most much must my myself
    neither never nevertheless no nobody none nor not nothing now nowhere
    of off often on once only onto or other others otherwise ought our ours ourselves out outside
    over own per perhaps quite rather
    s said same says several shall she should since so
    some somebody someone something sometimes somewhere
    still such than that the their theirs them themselves then there thereby therefore these they
    this those though through throughout thus till to too toward towards
    under unless unlike until up upon us versus very via vs
    was we were what whatever when whenever where whereas whereby wherever whether which whichever
    while who whoever whom whose why will with within without would
    yet you your yours yourself yourselves
    ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mightn't mustn't
    needn't shan't shouldn't wasn't weren't won't wouldn't e.g i.e
    """
)
"""Function words, and "said" and "says", which report speech in the same way (TEXT-12).

Words with a meaning of their own, like "interest" or "system", are not here.
"""

ABBREVIATIONS = words(
    """
    a b c d e f g h i j k l m n o p q r s t u v w x y z
    co dr jr mr ms mt sr st vs aug dec feb gen gov inc jan ltd mrs nov oct rep rev sen
    corp prof sept
    """
)
"""A period after one of these ends no sentence (TEXT-6)."""

CLITICS = ("'s", "'d", "'m", "'ll", "'re", "'ve")
"""Endings that are words of their own, and leave with folding (TEXT-11)."""

# What titles need to know; `Language` says what each list is for.
_NEGATIONS = words(
    """
    not no never without cannot nor neither hardly barely unable ain't aren't can't couldn't didn't
    doesn't don't hadn't hasn't haven't isn't shouldn't wasn't weren't won't wouldn't dont doesnt
    didnt isnt wont cant wasnt hasnt havent
    """
)
_LINKS = words("of the and for in on to")
_PARTICLES = words("up out off down")
_WEAK = words(
    """
    say saying told tell tells telling added adding according reported announced asked stated noted
    explained insisted admitted believes using used based including include includes included called
    known named following located provides providing offers offering featuring contains containing
    regarding related cts ct mln dlrs dlr pct bln billion million thousand percent shr shrs revs qtr
    mths avg oper stg tonnes tonne kg km lb lbs mph really actually simply currently recently
    usually especially probably definitely absolutely totally completely pretty longer ago yesterday
    today tomorrow please thanks thank get gets got getting go goes went going gone make makes made
    making take takes took taken taking give gives gave given come comes came coming want wants
    wanted need needs needed know knew think thought like seem seems see seen let put try tried
    trying able mr mrs ms dr inc corp ltd plc www com http https html
    """
)
_VAGUE = words(
    """
    new old one two three four five six seven eight nine ten first second third last next year month
    week day time way thing lot people man high low big small large long good well back use find
    show look set end part number kind total early late recent monday tuesday wednesday thursday
    friday saturday sunday january february march april june july august september october november
    december jan feb aug sept oct nov dec page site home online free information official welcome co
    help rose rise fell fall increase expect continue remain start begin began keep kept turn happen
    appear possible available certain different sure held hold saw found left became become bring
    brought ask feel felt believe hope mean allow follow provide include offer best better lower
    higher earlier later previous major main various spokesman type 1st 2nd 3rd 4th
    """
)

ENGLISH = Language(
    "en",
    STOP_WORDS,
    _NEGATIONS,
    _LINKS,
    _WEAK,
    frozenset(map(stem, _VAGUE)),
    stem,
    particles=_PARTICLES,
)
