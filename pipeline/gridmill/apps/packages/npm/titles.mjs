// The title of a puzzle or a pack in a player's language.

export function titleIn({ title, titles = {} }, language) {
  const parts = language.toLowerCase().split(/[-_]/);
  for (; parts.length > 0; parts.pop()) {
    if (Object.hasOwn(titles, parts.join("-"))) return titles[parts.join("-")];
  }
  return title;
}
