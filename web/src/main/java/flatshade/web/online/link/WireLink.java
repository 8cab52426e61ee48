package flatshade.web.online.link;

import flatshade.net.Link;
import org.teavm.jso.typedarrays.Int8Array;

/** A wire as a room or its client uses it. */
final class WireLink implements Link {
  private final Wire wire;

  WireLink(Wire wire) {
    this.wire = wire;
  }

  WireLink tell(Link.Listener listener) {
    wire.listen(
        none -> listener.opened(),
        bytes -> listener.received(bytes.copyToJavaArray()),
        none -> listener.closed());
    return this;
  }

  @Override
  public void send(byte[] message) {
    wire.send(Int8Array.copyFromJavaArray(message), false);
  }

  @Override
  public void sendFast(byte[] message) {
    wire.send(Int8Array.copyFromJavaArray(message), true);
  }

  @Override
  public boolean lossy() {
    return wire.isLossy();
  }

  @Override
  public void close() {
    wire.close();
  }
}
