// @ts-check
// The finished games' saves, in IndexedDB. A fault is answered with null, and so is silence.

const NAME = "lapboard";
const STORE = "games";
const PATIENT_SECONDS = 8;

/** @type {Promise<any> | null} */
let connection = null;

async function connect() {
  // @ts-expect-error The builder puts it there.
  const { openDB } = await import("../vendor/idb.js");
  return openDB(NAME, 1, {
    upgrade: (/** @type {IDBDatabase} */ database) => database.createObjectStore(STORE),
    // A newer version, or the user, wants the database.
    blocking: disconnect,
    terminated: disconnect,
  });
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

/** @type {Record<string, (database: any, entries: any[]) => Promise<unknown>>} */
const operations = {
  keys: (database) => database.getAllKeys(STORE),
  read(database, keys) {
    const { store, done } = database.transaction(STORE);
    const texts = Promise.all(keys.map((key) => store.get(key)));
    return Promise.all([texts, done]).then(([found]) => found);
  },
  write(database, pairs) {
    // The only other copy is removed next, so this one must have reached the disk.
    const { store, done } = database.transaction(STORE, "readwrite", { durability: "strict" });
    done.catch(() => {});
    const written = pairs.map(([key, text]) => store.put(text, key));
    return Promise.all([...written, done]).then(() => true);
  },
};

/**
 * @param {string} operation
 * @param {any[]} entries
 */
async function attempt(operation, entries) {
  try {
    connection ??= connect();
    return await operations[operation](await connection, entries);
  } catch {
    disconnect();
    return null;
  }
}

/**
 * Second by second, so that the time for which a tablet slept does not count.
 * @param {AbortSignal} answered
 */
async function silence(answered) {
  for (let second = 0; second < PATIENT_SECONDS && !answered.aborted; second++) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  if (!answered.aborted) disconnect();
  return null;
}

/**
 * @param {string} operation
 * @param {string} payload
 */
export async function askDatabase(operation, payload) {
  const entries = JSON.parse(payload);
  const answered = new AbortController();
  // A connection that was lost while the app slept fails once.
  const tried = attempt(operation, entries).then((answer) => answer ?? attempt(operation, entries));
  const answer = await Promise.race([tried, silence(answered.signal)]);
  answered.abort();
  return JSON.stringify(answer);
}
