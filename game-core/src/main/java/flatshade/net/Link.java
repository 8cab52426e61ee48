package flatshade.net;

/** One end of a connection between a page and a room. No method blocks or calls the listener. */
public interface Link {
  /** Sends a message that arrives once and in order, unless the link ends. */
  void send(byte[] message);

  /** Whether there is a second channel, which never waits for what it has lost. */
  default boolean lossy() {
    return false;
  }

  /** Sends a message that may be lost, doubled or overtaken if the link is {@link #lossy}. */
  default void sendFast(byte[] message) {
    send(message);
  }

  /** Ends the link, after what has been sent. */
  void close();

  /** Hears from the other end. */
  interface Listener {
    /** A link that was dialled is ready. One that is accepted is ready already. */
    default void opened() {}

    void received(byte[] message);

    /** The link ended, or could not be opened. A link that is cut may never say so. */
    void closed();
  }
}
