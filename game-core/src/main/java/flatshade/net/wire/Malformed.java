package flatshade.net.wire;

/** The other end sent what no build of this protocol would. */
public final class Malformed extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Malformed(String what) {
    super(what);
  }
}
