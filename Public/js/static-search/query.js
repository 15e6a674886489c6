// This repeats Query.swift, SearchWord.swift and Folding.swift for the browser, and those give the reasons. Tests hold
// both to the same hits.

/** @typedef {{words: string[], exactTerms: string[]}} Query */

const LONGEST_QUERY_BYTES = 400;
const LONGEST_TERM = 40;
const MOST_WORDS = 12;
const PLAIN_LETTERS = new Map(
  "đd ĐD ðd ÐD øo ØO łl ŁL ıi ßss ẞSS æae ÆAe œoe ŒOe ςσ".split(" ").map((pair) => [pair[0], pair.slice(1)]),
);
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05c1-\u05c2]|[\u064b-\u065f]|[\ufe00-\ufe0f]/g;
const KATAKANA = /[\u30a1-\u30f6]/g;
const UNSPACED_SCRIPTS = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u9fff\uac00-\ud7af\u{20000}-\u{3ffff}]/u;
const ASCII_SEPARATORS = /[^A-Za-z0-9\u0080-\uffff]/g;

/**
 * The readings to try, until one finds something: as typed, and then split at capitals.
 * @param {string} typed
 * @returns {Query[]}
 */
export function readings(typed) {
  const text = new TextDecoder().decode(new TextEncoder().encode(typed).slice(0, LONGEST_QUERY_BYTES));
  const words = text.split(ASCII_SEPARATORS).flatMap((stretch) => split(fold(stretch)));
  const plain = words.flatMap((word) => word.parts).join("");
  const accented = lowercase(text.replace(ASCII_SEPARATORS, "")).normalize();
  const exactTerms = [...new Set([`=${plain}`, `=${accented}`])];
  return (words.length > 0 ? [false, true] : []).map((inParts) => {
    const terms = words.flatMap(({ parts, isUnspaced }) => {
      if (isUnspaced) return pairs([...parts[0]]);
      return inParts ? parts : parts.join("");
    });
    const cut = terms.map((term) => [...term].slice(0, LONGEST_TERM).join(""));
    return { words: [...new Set(cut)].slice(0, MOST_WORDS), exactTerms };
  });
}

/** @param {string[]} letters */
function pairs(letters) {
  return letters.length > 1 ? letters.slice(1).map((letter, index) => letters[index] + letter) : letters;
}

/**
 * Lowers the case a letter at a time, so that a final sigma is not told from any other.
 * @param {string} text
 */
function lowercase(text) {
  return text.replace(/./gsu, (letter) => letter.toLowerCase());
}

/** @param {string} text */
function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/./gsu, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .replace(KATAKANA, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60))
    .replace(OPTIONAL_MARKS, "")
    .normalize();
}

/**
 * Words, each in its parts. Patterns run over one letter for each character: its class.
 * @param {string} text
 */
function split(text) {
  const letters = [...text];
  const classes = letters.map(classify).join("");
  return [...classes.matchAll(/[Ul9]+|x+/g)].map((word) => ({
    isUnspaced: word[0][0] === "x",
    parts: [...word[0].matchAll(/U+(?!l)|U?l+|9+|x+/g)].map((part) => {
      const start = word.index + part.index;
      return lowercase(letters.slice(start, start + part[0].length).join(""));
    }),
  }));
}

/**
 * `U` for a capital, `l` for another letter, `9` for a digit, `x` for a script with no spaces, or else a space.
 * @param {string} letter
 */
function classify(letter) {
  if (/[\p{Lu}\p{Lt}]/u.test(letter)) return "U";
  if (/\p{Nd}/u.test(letter)) return "9";
  if (/\p{Ll}/u.test(letter)) return "l";
  if (/[\p{Lo}\p{Lm}\p{Nl}\p{Mn}\p{Mc}]/u.test(letter)) return UNSPACED_SCRIPTS.test(letter) ? "x" : "l";
  return letter > "\x7f" && /\p{Emoji}/u.test(letter) ? "x" : " ";
}
