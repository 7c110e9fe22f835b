import type { Store } from "./index.mjs";

export * from "./index.mjs";

/** A cache in a folder of its own. */
export function folderStore(folder: string): Store;
