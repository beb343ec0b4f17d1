// Files in and out.

// One byte past the engine's limit is enough for it to refuse a file, however large.
const MOST_BYTES_READ = 8 * 1024 * 1024 + 1;

export async function shareFile(name, text) {
  const file = new File([text], name, { type: "application/json" });
  if (navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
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
    if (file) onBytes(new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
  });
  // Safari drops the change event of an input that is not in the document.
  document.body.append(input);
  input.click();
}
