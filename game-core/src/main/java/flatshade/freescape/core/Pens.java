package flatshade.freescape.core;

import flatshade.engine.state.Ledger;
import flatshade.engine.world.WorldState;
import java.util.List;

/** The current area's colours as they are now: SPFX can give its first four pens each other's. */
public final class Pens {
  /** Two bits a pen, each naming the pen whose colour it shows. */
  private static final int UNCHANGED = 0b11_10_01_00;

  private static final int RESTORE_BITS = 0xCC;

  private final WorldState state;
  private int sources = UNCHANGED;

  Pens(WorldState state) {
    this.state = state;
  }

  /** As 0xRRGGBB. */
  public int colour(int pen) {
    List<Integer> pens = state.area().palette().pens();
    int source = pen < 4 ? sources >> (2 * pen) & 3 : pen;
    return pens.get(source < pens.size() ? source : pen);
  }

  /** 0 while every pen has its own colour; otherwise a number that differs if the colours do. */
  public int recolouring() {
    return sources ^ UNCHANGED;
  }

  /** Whether pen 0 is changed. On the Spectrum that is the border, which scripts flash. */
  public boolean flashing() {
    return (sources & 3) != 0;
  }

  void change(int effect) {
    int shift = 2 * (effect >> 4 & 3);
    sources =
        (effect & RESTORE_BITS) != 0
            ? UNCHANGED
            : (sources & ~(3 << shift)) | (effect & 3) << shift;
  }

  void restore() {
    sources = UNCHANGED;
  }

  void sync(Ledger ledger) {
    sources = ledger.entry("pens", sources, 0, 0xFF);
  }
}
