// For a page that comes from book/server: waits for the server to announce a change.

/**
 * Calls `onChange`, and waits for it, whenever the version at `address` is not the last one seen.
 * @param {string} address
 * @param {string} version
 * @param {() => unknown} onChange
 * @param {(isConnected: boolean) => void} [onStatus] Told whether each request got through.
 */
async function followChanges(address, version, onChange, onStatus) {
  for (;;) {
    // A browser allows six connections to a server, so tabs out of sight give theirs up.
    const turn = new AbortController();
    const { signal } = turn;
    document.addEventListener("visibilitychange", () => turn.abort(), { signal });
    if (document.hidden) {
      await new Promise((resume) => signal.addEventListener("abort", resume));
      continue;
    }
    try {
      const response = await fetch(`${address}?${version}`, { signal });
      if (!response.ok) throw new Error(response.statusText);
      const latest = await response.text();
      onStatus?.(true);
      if (latest !== version) await onChange();
      version = latest;
    } catch {
      if (!signal.aborted) onStatus?.(false);
      await new Promise((retry) => setTimeout(retry, 500));
    }
    turn.abort();
  }
}
