package flatshade.cli.serve;

import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.eclipse.jetty.websocket.core.WebSocketConnection;

/**
 * Reads WebSockets on the selector's own thread. Jetty assumes that a listener may block, and so
 * changes threads and registers the socket anew for each message, which costs far more than the
 * message does. A {@link RoomSocket} waits for nothing but the rooms' lock.
 */
final class RoomConnector extends ServerConnector {
  RoomConnector(Server server, ConnectionFactory http) {
    super(server, /* acceptors= */ 1, /* selectors= */ 1, http);
  }

  @Override
  protected SocketChannelEndPoint newEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key) {
    SocketChannelEndPoint endPoint =
        new SocketChannelEndPoint(channel, selector, key, getScheduler()) {
          @Override
          public void fillInterested(Callback reader) {
            super.fillInterested(
                getConnection() instanceof WebSocketConnection ? nonBlocking(reader) : reader);
          }
        };
    endPoint.setIdleTimeout(getIdleTimeout());
    return endPoint;
  }

  private static Callback nonBlocking(Callback reader) {
    return new Callback.Nested(reader) {
      @Override
      public InvocationType getInvocationType() {
        return InvocationType.NON_BLOCKING;
      }
    };
  }
}
