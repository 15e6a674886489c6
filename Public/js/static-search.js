// Search with no server, over the files that `storyshelf build` writes. It ranks exactly as the Search target does.
import { readings } from "./static-search/query.js";
import { rank } from "./static-search/ranking.js";
import { Shards } from "./static-search/shards.js";

/** @type {Map<string, Promise<Shards>>} */
const sites = new Map();

/**
 * The same results as `/api/v1/search` gives, best first.
 * @param {URL} root
 * @param {string} query
 * @param {number} limit
 * @returns {Promise<any[]>}
 */
export async function search(root, query, limit) {
  try {
    return await searchOnce(root, query, limit);
  } catch {
    // The site may have been built again since the manifest was read.
    sites.delete(root.href);
    return searchOnce(root, query, limit);
  }
}

/**
 * @param {URL} root
 * @param {string} query
 * @param {number} limit
 */
async function searchOnce(root, query, limit) {
  for (const reading of readings(query)) {
    const opening = sites.get(root.href) ?? Shards.open(root);
    sites.set(root.href, opening);
    const shards = await opening;
    const best = (await rank(reading, shards)).slice(0, Math.max(0, Math.min(limit, shards.manifest.mostHits)));
    if (best.length > 0) return Promise.all(best.map((slot) => shards.result(slot)));
  }
  return [];
}
