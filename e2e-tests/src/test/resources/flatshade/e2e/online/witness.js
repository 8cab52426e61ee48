/** Notes what a player sees in each frame, and which sounds they are played. */
window.witness = {
  /** For each press of Space: how many more ticks were shown before it, and how often it sounded. */
  jumps: [],
  /** For each unit, by id: the confirmed ticks of the frames in which it came and went. */
  units: {},
  /** A unit that was only ever guessed may lose its id, so those that lived briefly do not count. */
  falls: () =>
    Object.values(witness.units).filter((unit) => unit.goneAt && unit.seenAt - unit.cameAt > 15),

  async framesInASecond() {
    let frames = 0;
    for (const end = performance.now() + 500; performance.now() < end; frames++)
      await new Promise(requestAnimationFrame);
    return 2 * frames;
  },
};

(() => {
  const state = () => document.querySelector("flatshade-game")?.state?.();

  addEventListener("keydown", ({ code }) => {
    if (code === "Space")
      witness.jumps.push({ pressedAt: state().online.shownTick, ticksWaited: 0, sounds: 0 });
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
    if (player.y > 0.01) jump.guessed ??= online.depth > 0;
    else if (jump.guessed === undefined) jump.ticksWaited = online.shownTick - jump.pressedAt;
  }

  function watchUnits({ tick, teams }) {
    const ids = teams.flatMap((team) => team.units ?? []).map((unit) => unit.id);
    for (const id of ids) {
      const unit = (witness.units[id] ??= { id, cameAt: tick });
      if (unit.goneAt && unit.seenAt - unit.cameAt > 15) unit.cameBack = true;
      else Object.assign(unit, { seenAt: tick, goneAt: undefined });
    }
    for (const unit of Object.values(witness.units)) if (!ids.includes(unit.id)) unit.goneAt ??= tick;
  }

  (function watch() {
    requestAnimationFrame(watch);
    const now = state();
    if (now?.online?.play !== "playing" || now.online.shownTick < now.tick) return;
    if (witness.jumps.length) watchJump(witness.jumps.at(-1), now);
    watchUnits(now);
  })();
})();
