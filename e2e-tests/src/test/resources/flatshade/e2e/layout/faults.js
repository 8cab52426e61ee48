/* Lists what is wrong with the layout of a stage, given the screen's top, right, bottom and left insets. */
(stage, [top, right, bottom, left]) => {
  const LONGEST_WORD = 20;
  const SLACK = 1.5;
  const faults = [];
  const all = (selector) => [...stage.querySelectorAll(selector)].filter(isShown);
  const whole = stage.getBoundingClientRect();
  const safe = new DOMRect(left, top, whole.width - left - right, whole.height - top - bottom);
  const inMenu = stage.matches(".in-menu");
  const layers = inMenu ? ":is(.screen, .notice)" : ":is(.hud, .touch, .pause-button, .notice)";
  const inUse = all(`${layers}, ${layers} *`).filter((node) => !node.closest(".pins, .tape"));

  function isShown(node) {
    const box = node.getBoundingClientRect();
    return box.width > 0 && box.height > 0 && node.checkVisibility({ visibilityProperty: true });
  }

  function name(node) {
    return `${node.getAttribute("class") ?? node.localName} "${node.textContent.slice(0, 20)}"`;
  }

  /** The stick takes touches in a wider area than the ring that is seen. */
  function boxOf(node) {
    const box = node.getBoundingClientRect();
    if (!node.matches(".touch-stick")) return box;
    const ring = getComputedStyle(node, "::before");
    const [x, y, size] = [ring.left, ring.top, ring.width].map(parseFloat);
    return new DOMRect(box.x + x, box.y + y, size, size);
  }

  const fitsAcross = (a, b) => a.left > b.left - SLACK && a.right < b.right + SLACK;
  const fitsDown = (a, b) => a.top > b.top - SLACK && a.bottom < b.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  function checkControl(node) {
    node.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = boxOf(node);
    const hit = stage.getRootNode().elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!node.contains(hit)) faults.push(`${name(node)} is under ${hit ? name(hit) : "the edge"}`);
    if (!fitsAcross(box, safe) || !fitsDown(box, safe)) faults.push(`${name(node)} is off the safe area`);
  }

  /** Text may be out of sight only where it can be scrolled to, or where an ellipsis says so. */
  function checkText(text) {
    const range = new Range();
    for (const { index, 0: word } of text.data.matchAll(/[\p{L}\d%]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map((piece) => piece.top));
      if (word.length <= LONGEST_WORD && lines.size > 1) faults.push(`"${word}" is broken`);
    }
    range.selectNode(text);
    const { x, y, width, height } = range.getBoundingClientRect();
    // A font's own box is taller than its letters.
    const spare = parseFloat(getComputedStyle(text.parentElement).fontSize) / 5;
    const box = new DOMRect(x, y + spare, width, height - 2 * spare);
    let [across, down] = [true, true];
    for (let node = text.parentElement; node !== stage.parentElement; node = node.parentElement) {
      const style = getComputedStyle(node);
      if (node.matches(".place, .status, .square .title") && text.length > LONGEST_WORD) return;
      across &&= style.overflowX !== "auto";
      down &&= style.overflowY !== "auto";
      const bounds = node === stage ? safe : node.getBoundingClientRect();
      const encloses = style.overflow !== "visible" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      if (encloses && ((across && !fitsAcross(box, bounds)) || (down && !fitsDown(box, bounds)))) {
        faults.push(`"${text.data.slice(0, 20)}" is cut by ${name(node)}`);
        return;
      }
    }
  }

  function checkPlay() {
    const parts = all(
      ".edges > *, .scoreboard, .cockpit > :not(.veil, .alarm, .sights), .inspector, .notice," +
        ".pause-button, .touch-tool, .touch-button, .touch-stick",
    );
    parts.forEach((a, index) => {
      for (const b of parts.slice(index + 1)) {
        const round = a.matches(".touch-button") && b.matches(".touch-button");
        if (!round && overlap(boxOf(a), boxOf(b))) faults.push(`${name(a)} overlaps ${name(b)}`);
      }
    });
    for (const view of all(".view, .cockpit")) {
      const { x, y, width, height } = view.getBoundingClientRect();
      const side = Math.min(width, height) / 8;
      const middle = new DOMRect(x + (width - side) / 2, y + (height - side) / 2, side, side);
      for (const words of all(".goal, .news, .lesson, .skip, .captions, .opening")) {
        if (overlap(boxOf(words), middle)) faults.push(`${name(words)} covers the play`);
      }
    }
  }

  if (!inMenu) checkPlay();
  for (const node of inUse) {
    [...node.childNodes].filter((child) => child instanceof Text && child.length).forEach(checkText);
  }
  for (const strip of all(".actions")) {
    const scrolls = strip.scrollHeight > strip.clientHeight + SLACK;
    if (scrolls && whole.height >= 290) faults.push(`some buttons of ${name(strip)} are out of sight`);
  }
  inUse
    .filter((node) => node.flatshadeClick || node.matches("button, .touch-tool, .touch-button, .touch-stick"))
    .filter((node) => getComputedStyle(node).pointerEvents !== "none")
    .forEach(checkControl);
  all(".sheet, .actions, .inspector").forEach((node) => node.scrollTo(0, 0));
  return faults;
};
