// Storage that answers instead of throwing when it is full or blocked.
const OPEN_SAVE = "lapboard:open";

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const storage = {
  read: (key) => attempt(() => localStorage.getItem(key), null),
  write: (key, text) =>
    attempt(() => {
      localStorage.setItem(key, text);
      return true;
    }, false),
  remove: (key) => attempt(() => localStorage.removeItem(key)),
  sizes: (prefix) =>
    attempt(() => {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      const sizeOf = (key) => [key.slice(prefix.length), localStorage.getItem(key)?.length ?? 0];
      return JSON.stringify(Object.fromEntries(keys.map(sizeOf)));
    }, "{}"),
};

// Per tab, so that a reload comes back to this tab's game.
export const openSave = {
  read: () => attempt(() => sessionStorage.getItem(OPEN_SAVE), null) ?? "",
  write: (id) => attempt(() => sessionStorage.setItem(OPEN_SAVE, id)),
};
