"""Arabic, which joins "the", "and" and some prepositions to the next word."""

from .grammar import Grammar

_MARKS = "\u0640\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0670"  # tatweel, vowel signs
_ARTICLES = "وال بال كال فال لل ال".split()
_AND = "و"
_ENDINGS = "ها ات ون ين يه ه ي".split()
_ROOT = 3  # letters: nearly every root has three, so an affix that would leave fewer is none


def _without_affixes(word: str) -> str:
    """At most one article, then "and", then one ending (LANG-15)."""
    for prefixes in _ARTICLES, [_AND]:
        fitting = (p for p in prefixes if word.startswith(p) and len(word) - len(p) >= _ROOT)
        word = word.removeprefix(next(fitting, ""))
    fitting = (e for e in _ENDINGS if word.endswith(e) and len(word) - len(e) >= _ROOT)
    return word.removesuffix(next(fitting, ""))


GRAMMAR = Grammar(
    function_words="""
        أثناء أخرى إذ إذا إذن أكثر إلا الآن التي الذي الذين إلى إليه إليها أم أما إما أمام أن إن أنا
        أنت أنتم أنه أنها أنهم أو أولئك أي أيضا أين أينما ب بأن بذلك بشكل بعد بعض بل بما به بها بهذا
        بهذه بين بينما تجاه تحت تكون تلك تم ثم جدا جراء جميع حتى حسب حول حيث حيثما حين خلال ذات ذلك
        ربما رغم سوف سوى ضد ضمن طوال عبر عليه عليها عليهم عند عندما عنه عنها ف فإن فقد فقط فهو فهي
        فوق فيما فيه فيها فيهم قال قالت قبل قد ك كان كانت كانوا كذلك كل كلا كلما كما كي كيف ل لأن
        لأنه لأنها لدى لدي لديه لذلك لقد لك لكن لكنه لكنها لنا له لها لهذا لهم لو لي ما ماذا متى مثل
        معه معها مما منذ منه منها منهم نحن نحو نفس نفسه هذا هذه هكذا هل هم هما هنا هناك هو هؤلاء هي
        والتي والذي وإلى وأن وإن وبعد وبين وذلك وعلى وفق وفقا وفي وقال وقالت وقد وكان وكانت وكذلك
        ولكن وما ومع ومن وهذا وهذه وهو وهي يا يتم يجب يكون يمكن
    """,
    negations="لا لم لن ليس ليست غير دون بدون عدم ولا ولم",
    links="على عن في مع من و",
    weak="""
        يقول أضاف وأضاف أكد وأكد أوضح وأوضح أعلن المئة بالمئة ألف مليون مليار عام العام اليوم أمس
    """,
    variants=(*((mark, "") for mark in _MARKS), *zip("أإآٱىة", "اااايه")),
    trim=_without_affixes,
)
