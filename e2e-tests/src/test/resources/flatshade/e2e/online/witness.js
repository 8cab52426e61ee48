/** Notes what a player sees in each frame, and which sounds they are played. */
window.witness = {
  /**
   * For each press of Space: how many ticks were shown without it, from the frame that read it; the
   * longest input delay and the deepest guess meanwhile; and how often it sounded.
   */
  jumps: [],
  /** For each unit, by id: the confirmed ticks of the frames in which it came and went. */
  units: {},
  /** A unit that was only ever guessed may lose its id, so those that lived briefly do not count. */
  falls: () =>
    Object.values(witness.units).filter((unit) => unit.goneAt && unit.seenAt - unit.cameAt > 15),
  pinged: false,
  emotes: new Set(),
};

(() => {
  const game = () => document.querySelector("flatshade-game");

  addEventListener("keydown", ({ code }) => {
    if (code === "Space") witness.jumps.push({ ticksWaited: 0, delay: 0, depth: 0, sounds: 0 });
  }, true);

  // A jump alone glides from 260 Hz to 620, whatever its pitch is multiplied by.
  const { setValueAtTime, exponentialRampToValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (from, time) {
    this.from = from;
    return setValueAtTime.call(this, from, time);
  };
  AudioParam.prototype.exponentialRampToValueAtTime = function (to, time) {
    if (Math.abs(to / this.from - 620 / 260) < 1e-4 && witness.jumps.length) witness.jumps.at(-1).sounds++;
    return exponentialRampToValueAtTime.call(this, to, time);
  };

  function watchJump(jump, { player, online }) {
    if (jump.guessed !== undefined) return;
    jump.readAt ??= online.shownTick;
    jump.delay = Math.max(jump.delay, online.delay);
    jump.depth = Math.max(jump.depth, online.depth);
    if (player.y > 0.01) jump.guessed = online.depth > 0;
    else jump.ticksWaited = online.shownTick - jump.readAt + 1;
  }

  function watchRemarks(root) {
    witness.pinged ||= !!root.querySelector(".pings .sign:not([hidden])");
    for (const emote of root.querySelectorAll(".tag .emote:not([hidden])"))
      witness.emotes.add(emote.textContent);
  }

  function watchUnits({ tick, teams }) {
    const ids = teams.flatMap((team) => team.units ?? []).map((unit) => unit.id);
    for (const id of ids) {
      const unit = (witness.units[id] ??= { id, cameAt: tick });
      if (unit.goneAt && unit.seenAt - unit.cameAt > 15) unit.cameBack = true;
      else if (unit.goneAt) witness.units[id] = { id, cameAt: tick, seenAt: tick };
      else unit.seenAt = tick;
    }
    for (const unit of Object.values(witness.units)) if (!ids.includes(unit.id)) unit.goneAt ??= tick;
  }

  function watch() {
    const now = game()?.state?.();
    if (now) watchRemarks(game().shadowRoot);
    if (now?.online?.play !== "playing" || now.online.shownTick < now.tick) return;
    if (witness.jumps.length) watchJump(witness.jumps.at(-1), now);
    watchUnits(now);
  }

  // It looks straight after each of the game's frames, so that no key can come in between.
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      frame(time);
      watch();
    });
})();
