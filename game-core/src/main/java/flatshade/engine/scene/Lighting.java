package flatshade.engine.scene;

/**
 * The light of a place. Colours are {@code 0xRRGGBB}.
 *
 * @param sunX the direction towards the sun, with {@code sunY} and {@code sunZ}; about 1 long
 * @param sun what sunlight adds
 * @param sky the light from above, and so the tint of shadows
 * @param bounce the light from below
 * @param ground the commonest colour underfoot, which flat shadows are matched to
 * @param backdrop the colour of the level ground that shows where nothing is drawn
 */
public record Lighting(
    float sunX, float sunY, float sunZ, int sun, int sky, int bounce, int ground, int backdrop) {

  /** How a colour looks on level ground in this light. */
  int onGround(int rgb, boolean sunlit) {
    float lit = sunlit ? 0.55f + 0.6f * sunY : 0;
    int seen = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      float light = ((sky >> shift & 255) + (sun >> shift & 255) * lit) / 255;
      seen |= Math.min(255, (int) ((rgb >> shift & 255) * light + 0.5f)) << shift;
    }
    return seen;
  }
}
