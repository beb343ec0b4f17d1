// @ts-check
// Files in and out.

// The engine's limit for a backup. A larger file is refused by its size, without being read.
const MOST_BYTES = 256 * 1024 * 1024;

/** @typedef {"done" | "dismissed" | "failed"} Outcome */

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function shareFile(name, parts) {
  // Chrome shares only listed kinds of file, and JSON is not one.
  const shared = new File(parts, name.replace(/\.json$/, ".txt"), { type: "text/plain" });
  return handOver(shared, new File(parts, name, { type: "application/json" }));
}

/**
 * @param {File} shared
 * @param {File} downloaded
 * @returns {Promise<Outcome>}
 */
export async function handOver(shared, downloaded) {
  const files = [shared];
  if (navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return "done";
    } catch (error) {
      // The sheet was dismissed, or is open already.
      const { name } = /** @type {Error} */ (error);
      if (["AbortError", "InvalidStateError"].includes(name)) return "dismissed";
    }
  }
  // In the installed iOS app, a download opens a page with no way back.
  if (Reflect.get(navigator, "standalone")) return "failed";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(downloaded);
  link.download = downloaded.name;
  // Should a browser show the file instead, it does so beside the app and not in its place.
  link.target = "_blank";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return "done";
}

/** @param {(bytes: Uint8Array, size: number) => void} onFile */
export function pickFile(onFile) {
  document.getElementById("file-picker")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", id: "file-picker" });
  input.hidden = true;
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MOST_BYTES) return onFile(new Uint8Array(), MOST_BYTES + 1);
    // A file that can't be read, such as one still in the cloud, is refused as empty.
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    onFile(bytes, bytes.length);
  });
  // Safari drops the change event of an input that is not in the document.
  document.body.append(input);
  input.click();
}
