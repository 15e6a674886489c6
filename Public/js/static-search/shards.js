/**
 * @typedef {[text: string, inNames: number[], elsewhere: number[]]} Term
 * @typedef {object} Manifest See ExportedIndex.swift.
 * @property {string} version
 * @property {string[]} firstTerms
 * @property {[start: number, weight: number][]} standings
 * @property {number} whole
 * @property {number} prefix
 * @property {number} misspelt
 * @property {number} shortestMisspelling
 * @property {number} exactNameBonus
 * @property {number} mostHits
 * @property {number} resultsPerFile
 */

/** The index's files, each fetched when a query first needs it. */
export class Shards {
  /** @type {Map<string, Promise<any>>} */
  #files = new Map();

  /** @param {URL} root */
  static async open(root) {
    const manifest = await fetchJSON(new URL("search-index/manifest.json", root), "no-cache");
    return new Shards(manifest, new URL(`search-index/${manifest.version}/`, root));
  }

  /**
   * @param {Manifest} manifest
   * @param {URL} folder
   */
  constructor(manifest, folder) {
    this.manifest = manifest;
    this.folder = folder;
  }

  /** @param {string} prefix */
  startingWith(prefix) {
    return this.#between(prefix, `${prefix}\uffff`);
  }

  /** @param {string} text */
  exactly(text) {
    return this.#between(text, text);
  }

  /** @param {number} slot */
  async result(slot) {
    const size = this.manifest.resultsPerFile;
    return (await this.#load(`results-${Math.floor(slot / size)}.json`))[slot % size];
  }

  /**
   * @param {string} low
   * @param {string} high
   * @returns {Promise<Term[]>}
   */
  async #between(low, high) {
    const wanted = this.manifest.firstTerms.flatMap((first, index, all) =>
      first <= high && !(all[index + 1] <= low) ? this.#load(`terms-${index}.json`) : [],
    );
    return (await Promise.all(wanted)).flat().filter(([text]) => text >= low && text <= high);
  }

  /** @param {string} name */
  #load(name) {
    const file = this.#files.get(name) ?? fetchJSON(new URL(name, this.folder), "force-cache");
    this.#files.set(name, file);
    return file;
  }
}

/**
 * @param {URL} url
 * @param {RequestCache} cache
 */
async function fetchJSON(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}
