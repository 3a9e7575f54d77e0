// What the browser keeps over a reload: the secret, the mod in hand, and what has been typed.

/** @template T @param {string} key @param {T} usual @returns {T} */
export function recall(key, usual) {
  try {
    return JSON.parse(localStorage.getItem(`regent.${key}`) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  localStorage.setItem(`regent.${key}`, JSON.stringify(value));
}
