// Files in and out.

// One byte past the engine's limit is enough for it to refuse a file, however large.
const MOST_BYTES_READ = 8 * 1024 * 1024 + 1;

export function shareFile(name, text, onFailure) {
  // Chrome shares only listed kinds of file, and JSON is not one.
  const shared = new File([text], name.replace(/\.json$/, ".txt"), { type: "text/plain" });
  return handOver(shared, new File([text], name, { type: "application/json" }), onFailure);
}

export async function handOver(shared, downloaded, onFailure) {
  const files = [shared];
  if (navigator.canShare?.({ files })) {
    try {
      return await navigator.share({ files });
    } catch (error) {
      // The sheet was dismissed, or is open already.
      if (["AbortError", "InvalidStateError"].includes(error.name)) return;
    }
  }
  // In the installed iOS app, a download opens a page with no way back.
  if (navigator.standalone) return onFailure();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(downloaded);
  link.download = downloaded.name;
  // Should a browser show the file instead, it does so beside the app and not in its place.
  link.target = "_blank";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function pickFile(onBytes) {
  document.getElementById("file-picker")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", id: "file-picker" });
  input.hidden = true;
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    // A file that can't be read, such as one still in the cloud, is refused as empty.
    const contents = await file.slice(0, MOST_BYTES_READ).arrayBuffer().catch(() => []);
    onBytes(new Uint8Array(contents));
  });
  // Safari drops the change event of an input that is not in the document.
  document.body.append(input);
  input.click();
}
