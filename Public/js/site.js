/** The site's root, wherever it is mounted. */
export const root = new URL(document.documentElement.dataset.root ?? "./", location.href);

/**
 * An element that the templates always provide.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} scope
 * @returns {T}
 */
export function find(selector, type, scope = document) {
  const element = scope.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page's template has no ${selector}`);
}

/**
 * A copy of what a `<template>` holds.
 * @param {string} selector
 */
export function instantiate(selector) {
  return find("*", HTMLElement, document.importNode(find(selector, HTMLTemplateElement).content, true));
}

/**
 * A fragment at the site's root, with its links made to work from this page. Null when it cannot be had.
 * @param {string} name
 */
export async function fetchFragment(name) {
  try {
    const response = await fetch(new URL(name, root));
    if (!response.ok) return null;
    const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const link of body.querySelectorAll("a")) link.href = new URL(link.getAttribute("href") ?? "", root).href;
    return body;
  } catch {
    return null;
  }
}
