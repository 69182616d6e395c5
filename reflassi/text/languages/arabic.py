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
        إذ إذا إلا إلى إليه إليها أم أما أمام أن إن أنا أنت أنه أنها أو أي أيضا أين التي الذي الذين
        الآن بأن بشكل بعد بعض بل بما به بها بين بينما تحت تكون تلك تم ثم جدا جميع حتى حول حيث حين
        خلال ذات ذلك سوف ضد ضمن عبر عليه عليها عند عندما عنه عنها فإن فقد فقط فوق فيما فيه فيها قبل
        قد كان كانت كانوا كذلك كل كما كي كيف لأن لدى لذلك لقد لك لكن له لها لهم لو لي ما ماذا متى
        مثل مما منذ منه منها نحن نحو هذا هذه هل هم هما هنا هناك هو هؤلاء هي يا يتم يجب يكون يمكن
        أكثر أخرى وأن وإن والتي والذي وعلى وفي وقد وكان وكانت ولكن وما ومع ومن وهذا وهو وهي قال قالت
        وقال وقالت
    """,
    negations="لا لم لن ليس ليست غير دون بدون عدم ولا ولم",
    links="على عن في مع من و",
    weak="""
        يقول أضاف وأضاف أكد وأكد أوضح وأوضح أعلن المئة بالمئة ألف مليون مليار عام العام اليوم أمس
    """,
    variants=(*((mark, "") for mark in _MARKS), *zip("أإآٱىة", "اااايه")),
    trim=_without_affixes,
)
