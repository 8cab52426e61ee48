/** Follows the file of `serve --watch`, and hands each new copy to the game. */

const POLL_MILLIS = 300;

/** @param {(file: File, edit: boolean) => Promise<void>} open */
export async function watch(open) {
  for (let seen = ""; ; await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS))) {
    try {
      const response = await fetch("watched", {
        cache: "no-store",
        headers: { "If-None-Match": seen },
      });
      // This server follows no file, so the landing page is all that there is to show.
      if (response.status === 404 && !seen) return location.replace(location.pathname);
      if (response.status !== 200) continue;
      const name = decodeURIComponent(response.headers.get("File-Name") ?? "");
      await open(new File([await response.blob()], name), seen !== "");
      seen = response.headers.get("ETag") ?? "";
    } catch {
      // The server has stopped. The game plays on, and follows the file again if it comes back.
    }
  }
}
