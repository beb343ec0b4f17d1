// Most of a frame is as it was. Such elements are cut down to empty stand-ins, marked `data-keep`,
// so that nothing is parsed or compared twice. This relies on html.py, which escapes every <, >
// and " that is not markup, and closes every element that can have children.
const TAG = /<(\/?)([\w-]+)[^>]*>/g;
// Attribute by attribute, because a label may end in ` id=`.
const ID = /^<[\w-]+(?: [\w-]+(?:="[^"]*")?)*? id="([^"]+)"/;
const WITHOUT_CHILDREN = new Set(["input", "br"]);

const markupOf = new Map();

export function withStandIns(html, shownIds) {
  for (const id of markupOf.keys()) {
    if (!shownIds.has(id)) markupOf.delete(id);
  }
  const open = [];
  let shortened = "";
  let copiedTo = 0;
  TAG.lastIndex = 0;
  for (let match = TAG.exec(html); match; match = TAG.exec(html)) {
    const [tag, closes, name] = match;
    if (closes) {
      const { id, start } = open.pop();
      if (id) markupOf.set(id, html.slice(start, TAG.lastIndex));
    } else if (!WITHOUT_CHILDREN.has(name)) {
      const id = ID.exec(tag)?.[1];
      const known = markupOf.get(id);
      if (known && html.startsWith(known, match.index)) {
        shortened += `${html.slice(copiedTo, match.index)}<${name} id="${id}" data-keep></${name}>`;
        copiedTo = TAG.lastIndex = match.index + known.length;
      } else {
        open.push({ id, start: match.index });
      }
    }
  }
  return shortened + html.slice(copiedTo);
}
