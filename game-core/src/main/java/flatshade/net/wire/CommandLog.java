package flatshade.net.wire;

import flatshade.net.Limits;

/**
 * A round's rows, as the bytes that travel. The room writes it, and each page grows a copy from
 * slices, which may overlap and may end anywhere. So playing, joining late and making up a loss are
 * all one thing: sending what lies beyond an offset.
 */
public final class CommandLog {
  private final Writer store = new Writer();
  private final Cursor end = new Cursor();

  /** How many whole rows it holds. */
  public int ticks() {
    return end.ticks;
  }

  public int bytes() {
    return store.length;
  }

  public Row last() {
    return end.row;
  }

  public void add(Row row) {
    row.write(store, end.row);
    end.row = row;
    end.position = store.length;
    end.ticks++;
  }

  public byte[] slice(int offset, int mostBytes) {
    return Writer.slice(store.bytes, offset, Math.min(mostBytes, store.length - offset));
  }

  /** Takes what is new in a slice. One that would leave a gap is passed over. */
  public void extend(int offset, byte[] slice) {
    int known = store.length - offset;
    if (known < 0 || known >= slice.length) {
      return;
    }
    store.rest(slice, known, slice.length - known);
    while (end.hasNext()) {
      if (end.ticks == Limits.ROUND_TICKS) {
        throw new Malformed("a round too long");
      }
      end.next();
    }
  }

  public Cursor fromStart() {
    return new Cursor();
  }

  /** Reads the rows in order, up to {@link CommandLog#ticks}. */
  public final class Cursor {
    private Row row = Row.IDLE;
    private int position;
    private int ticks;

    private boolean hasNext() {
      return position < store.length && position + (store.bytes[position] & 0xFF) < store.length;
    }

    public Row next() {
      Reader in = new Reader(store.bytes, position, store.length);
      row = row.next(in);
      position = in.position();
      ticks++;
      return row;
    }
  }
}
