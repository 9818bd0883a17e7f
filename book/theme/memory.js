// What a reader has drawn and answered on this page, kept by the browser for every edition.

/** How the names of this page's entries begin: its address, less the edition's folder. */
const MEMORY_PREFIX = `mazebook ${location.pathname
  .replace(/\/$/, "/index")
  .replace(/[^/]*\/([^/]*?)(\.html)?$/, "$1")} `;

/**
 * Keeps `value` under `name`, and says whether the browser allowed it.
 * @param {string} name
 * @param {unknown} value
 * @param {number} time When the reader made it.
 */
function remember(name, value, time = Date.now()) {
  // Showing old work again does not make it new.
  if (JSON.stringify(value) === JSON.stringify(recall(name))) return true;
  try {
    localStorage.setItem(MEMORY_PREFIX + name, JSON.stringify({ value, time }));
    return true;
  } catch {
    return false;
  }
}

/**
 * What was last kept under `name`, or else null.
 * @param {string} name
 */
function recall(name) {
  return entryOf(name)?.value ?? null;
}

/**
 * @param {string} name
 * @returns {{value: any, time: number}?}
 */
function entryOf(name) {
  try {
    return JSON.parse(localStorage.getItem(MEMORY_PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Calls `restore` with what is kept under `name`, if anything is, and again whenever another tab
 * or edition may have changed it. A page that missed that would write over the newer work.
 * @param {string} name
 * @param {(value: any) => void} restore
 */
function followMemory(name, restore) {
  const look = () => {
    const value = recall(name);
    if (value !== null) restore(value);
  };
  look();
  addEventListener("storage", ({ key }) => key === MEMORY_PREFIX + name && look());
  addEventListener("pageshow", ({ persisted }) => persisted && look());
}

/** Firefox gives each local file a storage of its own, so there a link must carry the entries. */
function memoryAsQuery() {
  if (location.protocol !== "file:") return "";
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(MEMORY_PREFIX));
    const names = keys.map((key) => key.slice(MEMORY_PREFIX.length));
    const memory = JSON.stringify(names.map((name) => [name, entryOf(name)]));
    return names.length ? `?${new URLSearchParams({ memory })}` : "";
  } catch {
    return "";
  }
}

{
  const carried = new URLSearchParams(location.search).get("memory");
  if (carried && location.protocol === "file:") {
    history.replaceState(null, "", location.pathname + location.hash);
    for (const [name, { value, time }] of JSON.parse(carried)) {
      // After Back, the page that the reader comes from knows nothing of what they did here.
      if (time > (entryOf(name)?.time ?? 0)) remember(name, value, time);
    }
  }
}
