/** The example page's use of the element's methods and events. */

const game = document.querySelector("flatshade-game");
const news = document.querySelector("output");

if (game && news) {
  game.addEventListener("ready", ({ detail }) => (news.value = `Running as ${detail.runtime}.`));
  game.addEventListener("end", ({ detail }) => (news.value = `Over after ${detail.tick} ticks.`));
  game.addEventListener("error", ({ detail }) => (news.value = detail.message));
  document.getElementById("pause")?.addEventListener("click", () => game.pause());
  document.getElementById("resume")?.addEventListener("click", () => game.resume());
}

export {};
