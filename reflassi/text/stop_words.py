"""English function words, and "said" and "says", which report speech in the same way.

Words with a meaning of their own, like "interest" or "system", are not here.
"""

STOP_WORDS = frozenset(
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
    """.split()
)
