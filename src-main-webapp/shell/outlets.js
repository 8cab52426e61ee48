/** The ways in which text leaves the page: by the clipboard, and as a file. */

/**
 * Copies what a field or any other element shows. If that is refused, it is left selected.
 *
 * @type {(holder: HTMLElement) => Promise<boolean>} whether it was copied
 */
export async function copyFrom(holder) {
  const isField = holder instanceof HTMLInputElement;
  try {
    await navigator.clipboard.writeText(isField ? holder.value : (holder.textContent ?? ""));
    return true;
  } catch {
    // A page on plain HTTP, or in a frame, has only the older way.
    const { activeElement } = /** @type {Document | ShadowRoot} */ (holder.getRootNode());
    holder.focus({ preventScroll: true });
    if (isField) holder.select();
    else getSelection()?.selectAllChildren(holder);
    const copied = document.execCommand("copy");
    if (copied && activeElement instanceof HTMLElement)
      activeElement.focus({ preventScroll: true });
    return copied;
  }
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  // As plain text, some browsers would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
