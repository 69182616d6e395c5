// Finding words: the filter's, and those of a cluster's phrases. A term is a regular expression
// for folded text.

// Scripts without spaces between words, in which a word may start anywhere.
const SCRIPTS = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"];
const KANA_MARKS = "\u30fc\u3099\u309a";
const UNSPACED = `[${SCRIPTS.map((name) => `\\p{sc=${name}}`).join("")}${KANA_MARKS}]`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])`;
const WORD_START = `(?<!${LETTER}(?=${LETTER}))`;
const WORD_END = `(?!(?<=${LETTER})${LETTER})`;
const BETWEEN_WORDS = String.raw`[\s\p{Pd}]+`;
// Accents, the soft hyphen, and the vowel marks and tatweel of Hebrew and Arabic.
const UNTYPED = /[\u0300-\u036f\u00ad\u05b0-\u05bd\u064b-\u065f\u0640\u0670]/g;
/** @type {[RegExp, string][]} */
const TYPED_AS = [
  [/\u0131/g, "i"], // Turkish has a dotless i, whose capital is I
  [/\u00df/g, "ss"],
  [/\u03c2/g, "\u03c3"], // the final sigma
  [/[\u2018\u2019\u02bc]/g, "'"],
  [/[\u201c-\u201e\u00ab\u00bb]/g, '"'],
];
const ENDING = "(?:ie[sd]|e[sd]?|ing|s|y)";
const LONG_STEM = 5; // letters: words that share so many are mostly forms of one word
// White space, controls, the marks that reorder text, and a surrogate pair that was cut in half.
const BLANKS = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069\p{Cs}]+/gu;
const SNIPPET_LEAD = 24; // characters before a hit: few, so that a phone shows the hit too
const SNIPPET_LENGTH = 200;

/**
 * Without case, accents or other differences that a searcher would not type.
 * @param {string} text
 */
function folded(text) {
  if (!/[^\0-\x7f]/.test(text)) return text.toLowerCase();
  const bare = text.normalize("NFKD").toLowerCase().replace(UNTYPED, "");
  return TYPED_AS.reduce((result, [written, typed]) => result.replace(written, typed), bare);
}

/** @param {string} text */
const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
/** @param {string} text */
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/** Looking ahead lets the search skip to likely places. @param {string} pattern */
const atWordStart = (pattern) => new RegExp(`(?=${pattern})${WORD_START}${pattern}`, "u");

/**
 * A word matches from the start of a word, and a phrase in quotes as a whole.
 * @param {string} filter
 */
function filterTerms(filter) {
  return [...folded(filter).matchAll(/"([^"]*)(")?|[^\s"]+/g)].flatMap(([word, phrase, closed]) => {
    const pattern = wordsOf(phrase ?? word)
      .map(literal)
      .join(BETWEEN_WORDS);
    return pattern ? [atWordStart(pattern + (closed ? WORD_END : ""))] : [];
  });
}

/**
 * A phrase also matches other forms of its words, as it did when it was chosen.
 * @param {string[]} phrases
 */
function phraseTerms(phrases) {
  /** @param {string} word */
  function forms(word) {
    const stem = word.replace(new RegExp(`(?<=.{3})${ENDING}$`), "");
    return literal(stem) + (stem.length < LONG_STEM ? `${ENDING}?` : `${LETTER}*`);
  }
  return phrases
    .map((phrase) => wordsOf(folded(phrase)).map(forms).join(BETWEEN_WORDS))
    .filter(Boolean)
    .map((pattern) => atWordStart(pattern + WORD_END));
}

/** @type {(node: Leaf, terms: RegExp[]) => boolean} */
function hasEvery(node, terms) {
  if (!terms.length) return true;
  // A document without words of its own is known by its label.
  const parts = [node.title, node.text || node.label, node.url];
  const text = (node.searchText ??= folded(parts.join("\0")));
  return terms.every((term) => term.test(text));
}

/**
 * Where the terms are in `text` as it is written, which folding may lengthen or shorten.
 * @param {string} text
 * @param {RegExp[]} terms
 */
function* hits(text, terms) {
  if (!terms.length) return;
  let [written, inFolded] = [0, 0];
  /** @param {number} offset */
  function unfolded(offset) {
    while (written < text.length) {
      const character = String.fromCodePoint(text.codePointAt(written) ?? 0);
      const { length } = folded(character);
      if (length && inFolded >= offset) break;
      written += character.length;
      inFolded += length;
    }
    return written;
  }
  const longestFirst = terms.map((term) => term.source).sort((a, b) => b.length - a.length);
  const anyTerm = new RegExp(longestFirst.join("|"), "gu");
  for (const { index, 0: found } of folded(text).matchAll(anyTerm)) {
    yield { from: unfolded(index), to: unfolded(index + found.length) };
  }
}

/** @type {(text: string, terms: RegExp[]) => number | undefined} */
const firstHit = (text, terms) => hits(text, terms).next().value?.from;

/** @type {(text: string, terms: RegExp[]) => Content} */
function marked(text, terms) {
  const pieces = [];
  let done = 0;
  for (const { from, to } of hits(text, terms)) {
    pieces.push(text.slice(done, from), html("mark", {}, text.slice(from, to)));
    done = to;
  }
  return [pieces, text.slice(done)];
}

/**
 * The passage that shows why a document matches, or else the start of its text.
 * @type {(node: Leaf, terms: RegExp[]) => Content}
 */
function snippet(node, terms) {
  const unseen = terms.filter((term) => !term.test(folded(node.title.slice(0, SNIPPET_LEAD))));
  for (const text of unseen.length ? [node.text, node.title, node.url ?? ""] : [node.text]) {
    const hit = firstHit(text, unseen.length ? unseen : terms);
    if (hit !== undefined) return passage(text, hit, terms);
  }
  return passage(node.text, 0, terms);
}

/**
 * One line of `text`, from just before `hit`.
 * @type {(text: string, hit: number, terms: RegExp[]) => Content}
 */
function passage(text, hit, terms) {
  const isCut = hit > SNIPPET_LEAD;
  const lead = text.slice(Math.max(hit - SNIPPET_LEAD, 0), hit);
  const whole = isCut ? lead.replace(/^\S*\s/, "") : lead;
  const line = (whole + text.slice(hit, hit + SNIPPET_LENGTH)).replace(BLANKS, " ").trim();
  return [isCut && ELLIPSIS, marked(line, terms), hit + SNIPPET_LENGTH < text.length && ELLIPSIS];
}
