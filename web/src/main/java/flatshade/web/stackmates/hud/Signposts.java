package flatshade.web.stackmates.hud;

import flatshade.web.dom.El;

/**
 * Badges that point to places: from the edge of the view, or from above when the place is in it.
 */
public final class Signposts {
  private static final int STRAIGHT_DOWN = 180;

  private final Lens lens;
  private final Pool<Sign> signs;

  public Signposts(El layer, Lens lens) {
    this.lens = lens;
    signs = new Pool<>(layer, "pin sign", Sign::new);
  }

  /** Points to a place only while it is out of view. */
  public void beyond(double x, double y, double z, String icon, String text, boolean urgent) {
    if (!lens.find(x, y, z)) {
      Sign sign = signs.next().show(icon, text, urgent);
      sign.arrow.variable("--turn", lens.pinAtEdge(sign.pin));
    }
  }

  /** Points to a place wherever it is, hovering so many cells above it. */
  public void over(double x, double y, double z, double hover, String icon) {
    over(x, y, z, hover, icon, "");
  }

  /** The same, with words under it. */
  public void over(double x, double y, double z, double hover, String icon, String text) {
    if (lens.find(x, y + hover, z)) {
      Sign sign = signs.next().show(icon, text, false);
      sign.arrow.variable("--turn", STRAIGHT_DOWN);
      lens.pin(sign.pin);
    } else {
      beyond(x, y + hover, z, icon, text, false);
    }
  }

  public void finish() {
    signs.finish();
  }

  private static final class Sign {
    final Pin pin;
    final El arrow;
    private final Icon icon;
    private final El words;

    Sign(El badge) {
      pin = new Pin(badge);
      icon = new Icon(badge, "");
      arrow = badge.div("needle");
      words = badge.div("plate");
    }

    Sign show(String name, String text, boolean urgent) {
      pin.element.flag("urgent", urgent);
      icon.draw(name);
      words.show(!text.isEmpty()).text(text);
      return this;
    }
  }
}
