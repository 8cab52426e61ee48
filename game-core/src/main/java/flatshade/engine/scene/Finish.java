package flatshade.engine.scene;

/** How a surface takes the light. Shaders know these by their ordinals. */
public enum Finish {
  /** Evenly lit: the ground and markings. */
  MATTE,
  /** Darker at its foot, with a rim of light: scenery. */
  SOFT,
  /** Soft, with a highlight: actors. */
  GLOSSY,
  /** Unlit, and pushed away from the eye: the inside-out shell that makes an outline. */
  INK,
  /** Unlit and see-through. */
  GLASS
}
