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
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  async function transact(mode, ask) {
    const transaction = (await (opened ??= open())).transaction("files", mode);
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
