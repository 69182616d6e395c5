"""Wrong implementations: the naive one, with one piece of one function's source replaced."""

import inspect
from contextlib import contextmanager
from typing import NamedTuple

from ..naive import cleaning, context, form, languages, porter, profiles, text, titles
from ..naive import concepts as plain
from ..naive import linkage as naive
from ..naive.pseudo_titles import Units
from ..naive.titles import Titler
from . import oracle


class Mutant(NamedTuple):
    name: str
    stage: str
    rule: str
    function: object
    right: str
    wrong: str

    @contextmanager
    def in_force(self):
        """The code is swapped inside the function, so that every caller gets the wrong one."""
        source = inspect.cleandoc("\n" + inspect.getsource(self.function))
        assert self.right in source, f"{self.function.__name__} has changed: mend this mutant"
        scope, original = dict(self.function.__globals__), self.function.__code__
        exec(source.replace(self.right, self.wrong), scope)
        self.function.__code__ = scope[self.function.__name__].__code__
        try:
            yield
        finally:
            self.function.__code__ = original


LOWEST = "min(level[i][j] for i in members[a] for j in members[b])"
GIVES_WAY = "isinstance(part, tuple) and part[0] == best"
PAIR = "min(term, earlier), max(term, earlier)"
EXACT = "t**2 * norms <= k**2 * d**2"
UTF16 = "key=lambda word: word.encode('utf-16-be')"

# fmt: off
MUTANTS = [Mutant(*row) for row in [
    ("js/ is an address", "cleaning", "CLEAN-2", cleaning.address_end, '!= "js"', '!= ""'),
    ("digits in keys", "cleaning", "CLEAN-5", cleaning.key, "digits + punctuation", "punctuation"),
    ("footers left glued", "cleaning", "CLEAN-7", cleaning.Collection.cut_footers,
     "if known or new", "if False"),
    ("lower case for copies", "cleaning", "CLEAN-19", cleaning.wording, "casefold", "lower"),
    ("NFC for NFKC", "tokens", "TEXT-2", text.normalized, '"NFKC"', '"NFC"'),
    ("soft hyphens kept", "tokens", "TEXT-1", text.normalized, '== "Cf"', '== ""'),
    ("words cut at marks", "tokens", "TEXT-3", text.is_word_character, '"LMN"', '"LN"'),
    ("ideographs in runs", "tokens", "TEXT-4", text.with_seams, '== "ideograph"', '== ""'),
    ("no abbreviations", "tokens", "TEXT-6", text.ends_sentence, "in ABBREVIATIONS", "in ()"),
    ("B-52 split", "tokens", "TEXT-8", text.is_in_word, "DIGITS or after", "DIGITS and after"),
    ("y never a vowel", "stem", "STEM-1", porter.shape, 'character == "y"', "False"),
    ("shortest suffix", "stem", "STEM-2", porter.split, "suffix = max(", "suffix = min("),
    ("short words unstemmed", "stem", "STEM-1", porter.stem,
     "    word = step_1c", "    if len(word) < 3: return word\n    word = step_1c"),
    ("kk halved", "stem", "STEM-4", porter.step_1b, '"bb",', '"bb", "kk",'),
    ("ion after any letter", "stem", "STEM-8", porter.step_4, '== "ion"', '== "?"'),
    ("lower case for folding", "terms", "TEXT-11", text.folded, "casefold", "lower"),
    ("any digit beside a comma", "tokens", "TEXT-8", text.is_in_word,
     "before in DIGITS and after in DIGITS", "before.isdigit() and after.isdigit()"),
    ("any letter before #", "tokens", "TEXT-8", text.is_sign, "1] in LETTERS", "1].isalpha()"),
    ("alphabetic for L", "terms", "TEXT-12", text.term, '[0] == "L"', ' in "Lu Ll Lt Lm Lo Nl"'),
    ("*o in ASCII only", "stem", "STEM-9", porter.is_short, '"wxy"', '"wxy" and word.isascii()'),
    ("the first texts for a sample", "language", "LANG-2", languages.heads,
     "i * len(texts) // s", "i"),
    ("markers in any case", "language", "LANG-3", languages.clues,
     "chunks(spelt)", "chunks(spelt.casefold())"),
    ("foreign letters cost nothing", "language", "LANG-4", languages.votes, "else -1", "else 0"),
    ("two clues are enough", "language", "LANG-5", languages.winner, ">= 3", ">= 2"),
    ("every apostrophe elides", "language_terms", "LANG-9", languages.elided,
     " in function_words", ""),
    ("any ending after any sound", "language_terms", "LANG-11", languages.korean_ending,
     '("either", sound)', '""'),
    ("six letters for five", "language_terms", "LANG-16", languages.Language.stem,
     "self.cut]", "6]"),
    ("stemming before stopping", "terms", "TEXT-12", text.term,
     "word in stop_list", "stem(word) in stop_list"),
    ("stop words added", "terms", "TEXT-13", oracle.terms, "= set(map", "= stop_list | set(map"),
    ("window one too wide", "units", "AFF-1", profiles.units, "[:window]", "[: window + 1]"),
    ("window one too narrow", "units", "AFF-1", profiles.units, "[:window]", "[: window - 1]"),
    ("window across sentences", "units", "AFF-2", profiles.units,
     "            places = []", "            pass"),
    ("gaps closed", "units", "AFF-3", profiles.units, 'term != ""', "is_stem(term)"),
    ("ordered pairs", "units", "AFF-4", profiles.units, PAIR, "earlier, term"),
    ("UTF-16 sort order", "units", "AFF-5", profiles.units,
     PAIR, f"tuple(sorted([term, earlier], {UTF16}))"),
    ("a stem with itself", "units", "AFF-6", profiles.units, " and term != earlier", ""),
    ("farthest first", "units", "AFF-7", profiles.units, "[::-1][:window]", "[-window:]"),
    ("integer ratio", "weights", "SIM-1", profiles.logarithm, "b**8 <= a**8", "1 <= (a // b)**8"),
    ("plain counts", "weights", "SIM-2", profiles.weights, 'len(f"{count:b}")', "count"),
    ("unshared at full weight", "weights", "SIM-4", profiles.weights, " // 4", ""),
    ("cosine to the nearest", "similarity", "SIM-7", profiles.level,
     EXACT, "max(0, 2 * t - 1)**2 * norms <= 4 * k**2 * d**2"),
    ("cosine in floats", "similarity", "SIM-8", profiles.level, EXACT, "t <= d / norms**0.5 * k"),
    ("cosine with a tolerance", "similarity", "SIM-8", profiles.level,
     EXACT, "t <= d / norms**0.5 * k + 1e-9"),
    ("cosine of 1 unclamped", "similarity", "SIM-9", profiles.level, "range(k)", "range(k + 1)"),
    ("empty duplicates", "similarity", "SIM-10", profiles.level, "not a or not b", "False"),
    ("rounding to nearest", "rounding", "LINK-2", oracle.level_of, "floor(", "round("),
    ("float bucket edges", "rounding", "LINK-3", oracle.level_of, " + EPSILON", ""),
    ("1.0 unclamped", "rounding", "LINK-3", oracle.level_of, "levels - 1", "levels"),
    ("distances accepted", "rounding", "LINK-1", oracle.is_valid, "matrix[i][i] - 1", "0"),
    ("single link", "linkage", "LINK-4", naive.complete_link, LOWEST, "max" + LOWEST[3:]),
    ("average link", "linkage", "LINK-4", naive.complete_link,
     LOWEST, f"sum{LOWEST[3:]} // (len(members[a]) * len(members[b]))"),
    ("unflattened tree", "linkage", "LINK-9", naive.complete_link, GIVES_WAY,
     f"{GIVES_WAY} == 0"),
    ("case 3 reversed", "linkage", "LINK-9", naive.complete_link,
     "part in (trees.pop(a), trees.pop(b)):\n            gives_way = " + GIVES_WAY,
     "part in (parts := (trees.pop(a), trees.pop(b))):\n"
     "            at = [p for p in parts if isinstance(p, tuple) and p[0] == best]\n"
     "            gives_way = isinstance(part, tuple) and at and part not in at"),
    ("one document at the top", "linkage", "LINK-11", naive.complete_link, "return 0", "return 9"),
    ("no fourth condition", "legality", "LEGAL-4", oracle.legality, "lowest(a, b) < t", "True"),
    ("holders not squared", "pseudo_titles", "TITLE-2", Units.digest, " ** 2", ""),
    ("digests everywhere", "pseudo_titles", "TITLE-4", Units.pseudo_title, '== "digest"', ""),
    ("a document repeats", "pseudo_titles", "TITLE-5", Units.pseudo_title, "u not in taken", "u"),
    ("stems not told apart", "phrases", "PHRASE-11", titles.told_apart,
     "if cut and", "if False and"),
    ("no third character", "phrases", "PHRASE-12", titles.closed_seams, ">= least", "> 99"),
    ("even at home", "phrases", "PHRASE-14", titles.is_even, "<= 2 * h", "<= 3 * h"),
    ("first spelling", "phrases", "PHRASE-16", Titler.spelling,
     "(votes[each], each)", "votes[each]"),
    ("words in any order", "phrases", "PHRASE-17", Titler.has,
     "tuple(parts[at : at + len(key)]) == key", "set(key) <= set(parts)"),
    ("headlines first", "phrases", "PHRASE-18", Titler.lines, "(at < title_end, at)", "at"),
    ("amounts in names", "phrases", "PHRASE-20", Titler.run, "run[:-1] if", "run if"),
    ("negation next door only", "phrases", "PHRASE-22", Titler.start,
     "first - 1, first - 2, first - 3", "[first - 1]"),
    ("previous sibling only", "phrases", "PHRASE-24", Titler.name,
     "above + beside", "above + beside[-1:]"),
    ("answers of 39", "phrases", "PHRASE-26", Titler.answer, "> 40", ">= 40"),
    ("a stray word", "phrases", "PHRASE-29", Titler.add, "6 * h < p and", "False and"),
    ("a parent's title again", "phrases", "PHRASE-27", Titler.title,
     "if not title or self.parts(title) in taken:", "if not title:"),
    ("one item's words", "phrases", "PHRASE-34", Titler.last_resort, "count == 1", "True"),
    ("mentions uncapped", "phrases", "PHRASE-28", Titler.merit, "min(mentions, 4 * h)", "mentions"),
    ("documents in UTF-16 order", "pipeline", "DOC-4", form.numbering,
     "keys.__getitem__", "lambda n: [field.encode('utf-16-be') for field in keys[n]]"),
    ("title runs on", "pipeline", "DOC-5", form.analyzed_text,
     '+ " ! " +', '+ (" " if title else " ! ") +'),
    ("cohesion by a product", "pipeline", "JSON-3", form.as_json, "level / k", "level * (1 / k)"),
    ("clusters last to first", "pipeline", "JSON-5", form.as_json,
     "key=positions)", "key=positions)[::-1]"),
    ("scores of 15 digits", "pipeline", "JSON-2", form.checked_document,
     'float(fields["score"])', """float(f'{fields["score"]:.15g}')"""),
    ("saved fields nested", "pipeline", "DOC-10", form.checked_document, ") is dict:", ") is set:"),
    ("last of equal units", "pipeline", "SIM-11", profiles.heaviest,
     "sorted(profile,", "sorted(reversed(profile),"),
    ("copies always wrapped", "pipeline", "DOC-9", form.with_copies, "parent_level != top", "True"),
    ("a root above the copies", "pipeline", "DOC-9", form.with_copies, "only[0] > 0", "False"),
    ("stop words compared", "segments", "SEG-1", plain.dot, ' - {"_"}', ""),
    ("cosine not normed", "segments", "SEG-4", plain.window, " // (dot(a, a) * dot(b, b))", ""),
    ("ranks of equals", "segments", "SEG-5", plain.ranks, "cell < table", "cell <= table"),
    ("length for area", "segments", "SEG-6", plain.window, "sum((b - a) ** 2", "sum((b - a)"),
    ("highest of equal cuts", "segments", "SEG-7", plain.window,
     "b in steps if", "b in steps[::-1] if"),
    ("gains not smoothed", "segments", "SEG-8", plain.window, "range(-3, 4)", "[0]"),
    ("one deviation", "segments", "SEG-9", plain.window, "36 * variance", "25 * variance"),
    ("worth without 3", "segments", "SEG-10", plain.window, "b - a + 3", "b - a"),
    ("settled once", "segments", "SEG-11", plain.window, "in range(2)", "in range(1)"),
    ("one long window", "segments", "SEG-12", plain.c99, "- s > 120", "- s > 1200"),
    ("no idf", "segments", "SEG-14", plain.gap_scores, "if idf else", "if False else"),
    ("blocks of 5", "segments", "SEG-15", plain.gap_scores,
     "at - 120) : at], words[at : at + 120]", "at - 100) : at], words[at : at + 100]"),
    ("no median", "segments", "SEG-16", plain.texttiling, "1 + idf", "1"),
    ("first gap of a valley", "segments", "SEG-17", plain.texttiling, "median_low(lowest)", "u"),
    ("every valley deep", "segments", "SEG-18", plain.texttiling, "if is_deep and", "if"),
    ("gaps at the ends", "segments", "SEG-19", plain.texttiling, "3 <= g <= pieces - 3", "g"),
    ("later of two boundaries", "segments", "SEG-20", plain.texttiling,
     "min(before,", "min(reversed(before),"),
    ("threshold exclusive", "subsumption", "SUB-4", plain.subsume, ">= Fraction", "> Fraction"),
    ("commonest parent", "subsumption", "SUB-5", plain.subsume,
     "max(likeness, key=likeness.get", "min(likeness"),
    ("33 keywords", "ties", "CTX-25", context.keyword_vector, "[:32]", "[:33]"),
    ("last keywords of equals", "ties", "CTX-25", context.keyword_vector,
     "sorted(shared,", "sorted(reversed(shared),"),
    ("norm rounded down", "ties", "CTX-24", context.vector,
     "(isqrt(square) + 1)", "max(isqrt(square), 1)"),
    ("eight neighbours", "ties", "CTX-26", context.factors, "[:7]", "[:8]"),
    ("last neighbours of equals", "ties", "CTX-26", context.factors, "[j], j)", "[j], -j)"),
    ("holders count themselves", "ties", "CTX-26", context.factors, "[word] - 1)", "[word])"),
    ("unshared words discounted", "ties", "CTX-23", context.profiles_of, "4 if", "1 if"),
    ("no serial numbers", "ties", "CTX-55", context.serial_numbers, ">= 3", ">= 4"),
    ("untied items counted", "communities", "CTX-29", context.masses, "len(degrees)", "len(ties)"),
    ("last nearest of equals", "communities", "CTX-30", context.first_groups,
     "ties[i].index(max(ties[i]))", "max(group, key=lambda j: (ties[i][j], j))"),
    ("merges without gain", "communities", "CTX-31", context.merged, "<= 0", "< 0"),
    ("last merge of equals", "communities", "CTX-31", context.merged,
     "combinations(groups, 2)", "list(combinations(groups, 2))[::-1]"),
    ("moves at a loss", "communities", "CTX-32", context.moved, "max(staying, 0)", "staying"),
    ("items pay for themselves", "communities", "CTX-32", context.moved, "mass[i] ** 2", "0"),
    ("one pass", "communities", "CTX-34", context.settled,
     "moved(ties, mass, groups, price)", "groups"),
    ("items in their own centre", "communities", "CTX-33", context.fits_of,
     "isqrt(rest)", "isqrt(square)"),
    ("high prices for few items", "subjects", "CTX-35", context.prices, "n >= 100 * k", "True"),
    ("median for quartile", "subjects", "CTX-35", context.prices, "cells) // 4", "cells) // 2"),
    ("free bits", "subjects", "CTX-36", context.cost, "18724", "0"),
    ("one group wins", "subjects", "CTX-37", context.subjects, "> 15", "> 99"),
    ("cost under a count", "subjects", "CTX-38", context.subjects,
     "clarity(ties, own)", "clarity(ties, own) - cost(own)"),
    ("sample from the start", "context", "CTX-40", context.sample_of, "k * n // size", "k"),
    ("one round of seats", "context", "CTX-42", context.ByVectors.seats,
     "seats | self.nearest(strays, grown)", "seats"),
    ("no strays", "context", "CTX-43", context.weak_fit, "30 * sum", "0 * sum"),
    ("no floor for fits", "context", "CTX-43", context.weak_fit, "max(64,", "max(0,"),
    ("copies stray under a count", "context", "CTX-45", context.Tree.subjects,
     "self.copied if count else []", "[]"),
    ("one word joins a thread", "context", "CTX-45", context.Tree.is_slight, "== 2", "== 0"),
    ("31 are linked", "context", "CTX-46", context.Tree.of, "load <= 30", "load <= 31"),
    ("lone copies not counted", "context", "CTX-49", context.Tree.exactly,
     "self.subjects(count - 1) if count > 1 else tops", "tops"),
    ("halves by number", "context", "CTX-50", context.Tree.halves, "-seats[i][1]", "0"),
    ("halves of one document", "context", "CTX-50", context.Tree.halves, "-self.load([i])", "0"),
    ("usual over c", "context", "CTX-52", context.BySimilarities.tie,
     "(len(sample) + 1)", "len(sample)"),
    ("no pull on itself", "context", "CTX-53", context.BySimilarities.seats,
     "U if i == j", "1 if i == j"),
]]
# fmt: on
