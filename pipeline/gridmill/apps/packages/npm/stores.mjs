// Places for the updater's cache.

export function memoryStore() {
  const held = new Map();
  return {
    get: async (key) => held.get(key),
    set: async (key, bytes) => void held.set(key, bytes),
    delete: async (key) => void held.delete(key),
    keys: async () => [...held.keys()],
  };
}

export function browserStore(name) {
  let opened;

  function open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onsuccess = () => {
        const database = request.result;
        database.onversionchange = () => database.close(); // Or deleting it would wait for ever.
        resolve(database);
      };
      request.onerror = () => reject(request.error);
    });
  }

  // A browser closes the database when site data is cleared, and may while a page is in the
  // background. The errors differ, and every request here is safe to repeat.
  async function transact(mode, ask) {
    const first = (opened ??= open());
    try {
      return await transactIn(await first, mode, ask);
    } catch {
      if (opened === first) {
        first.then((database) => database.close()).catch(() => {});
        opened = open();
      }
      return transactIn(await opened, mode, ask);
    }
  }

  function transactIn(database, mode, ask) {
    const transaction = database.transaction("files", mode);
    const request = ask(transaction.objectStore("files"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  return {
    get: (key) => transact("readonly", (files) => files.get(key)),
    set: (key, bytes) => transact("readwrite", (files) => files.put(bytes, key)),
    delete: (key) => transact("readwrite", (files) => files.delete(key)),
    keys: () => transact("readonly", (files) => files.getAllKeys()),
  };
}
