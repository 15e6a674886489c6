// This repeats Lexicon+Scoring.swift and InvertedIndex.hits for the browser. Ranking.swift explains the score.

/** @typedef {import("./shards.js").Shards} Shards */

/**
 * The places of all entries that match, best first.
 * @param {import("./query.js").Query} query
 * @param {Shards} shards
 */
export async function rank({ words, exactTerms }, shards) {
  const { standings, exactNameBonus } = shards.manifest;
  const [byWord, exact] = await Promise.all([
    Promise.all(words.map((word) => relevance(word, shards))),
    Promise.all(exactTerms.map((term) => shards.exactly(term))),
  ]);
  /** @type {Map<number, number>} */
  const scores = new Map();
  for (const slot of byWord[0].keys()) {
    const sum = byWord.reduce((total, found) => total + (found.get(slot) ?? Number.NaN), 0);
    if (sum) scores.set(slot, sum * (standings.findLast(([start]) => start <= slot)?.[1] ?? 0));
  }
  for (const [, inNames] of exact.flat()) {
    for (const [slot] of unpack(inNames)) scores.set(slot, (scores.get(slot) ?? 0) + exactNameBonus);
  }
  return [...scores].sort((left, right) => right[1] - left[1] || left[0] - right[0]).map(([slot]) => slot);
}

/**
 * Each entry's best field × match for one word.
 * @param {string} word
 * @param {Shards} shards
 */
async function relevance(word, shards) {
  const { whole, prefix, misspelt, shortestMisspelling } = shards.manifest;
  /** @type {Map<number, number>} */
  const scores = new Map();
  /** @type {(postings: number[], match: number) => void} */
  const credit = (postings, match) => {
    for (const [slot, weight] of unpack(postings)) scores.set(slot, Math.max(scores.get(slot) ?? 0, weight * match));
  };
  const terms = await shards.startingWith(word);
  for (const [text, ...lists] of terms) {
    for (const postings of lists) credit(postings, text === word ? whole : prefix);
  }
  const letters = [...word];
  if (letters.length < shortestMisspelling || terms.some(([, inNames]) => inNames.length > 0)) return scores;
  for (const [text, inNames] of await shards.startingWith(letters[0])) {
    if (inNames.length > 0 && nearlyStarts([...text], letters)) credit(inNames, misspelt);
  }
  return scores;
}

/** @param {number[]} postings */
function* unpack(postings) {
  for (let index = 0, slot = 0; index < postings.length; index += 2) {
    slot += postings[index];
    yield [slot, postings[index + 1]];
  }
}

/**
 * Whether `term` starts with `typed`, give or take one letter added, dropped, replaced or swapped with the next.
 * @param {string[]} term
 * @param {string[]} typed
 */
function nearlyStarts(term, typed) {
  const slip = typed.findIndex((letter, index) => letter !== term[index]);
  /** @type {(inTerm: number, inTyped: number) => boolean} */
  const goesOn = (inTerm, inTyped) =>
    typed.slice(slip + inTyped).every((letter, index) => letter === term[slip + inTerm + index]);
  const isSwap = term[slip] === typed[slip + 1] && term[slip + 1] === typed[slip];
  return slip < 0 || goesOn(0, 1) || goesOn(1, 0) || goesOn(1, 1) || (isSwap && goesOn(2, 2));
}
