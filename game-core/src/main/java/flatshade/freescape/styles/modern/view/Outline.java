package flatshade.freescape.styles.modern.view;

/** Lines that a game draws over an area. They are meshed again only for one that is not equal. */
public interface Outline {
  /** The dark edge that lets a line show on any colour. */
  int RIM = Beams.RIM;

  void draw(FlatMesh mesh);
}
