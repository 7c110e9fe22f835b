// The title of a puzzle or a pack in a player's language.

export function titleIn({ title, titles = {} }, language) {
  // Of an Accept-Language header only the first counts, since `title` may well be in that language.
  const parts = language.split(/[,;]/)[0].trim().toLowerCase().split(/[-_]/);
  for (; parts.length > 0; parts.pop()) {
    if (Object.hasOwn(titles, parts.join("-"))) return titles[parts.join("-")];
  }
  return title;
}
