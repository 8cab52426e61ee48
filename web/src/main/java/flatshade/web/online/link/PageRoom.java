package flatshade.web.online.link;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.net.Dialer;
import flatshade.net.room.Loopback;
import flatshade.net.room.Rooms;
import flatshade.stackmates.online.OnlineMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A room that runs in this page, and its invitations: one for each guest, good for one use. */
public final class PageRoom {
  /** A browser allows a page only so many connections, so older unanswered ones are withdrawn. */
  private static final int MOST_UNANSWERED = 8;

  private static final int TICKET_MASK = 0xFFFFFF;

  private record Invitation(int ticket, Peer peer) {}

  private final Network network;
  private final Supplier<Peer> peers;
  private final Rooms rooms;
  private final Loopback loopback;
  private final List<Invitation> unanswered = new ArrayList<>();
  private final List<Invitation> answered = new ArrayList<>();

  PageRoom(Network network, Supplier<Peer> peers) {
    this.network = network;
    this.peers = peers;
    rooms = new Rooms(network::millis, network::random, OnlineMatch.BUTTONS, Rooms.Options.IN_PAGE);
    loopback = new Loopback(rooms);
  }

  Dialer dialer() {
    return loopback;
  }

  void update() {
    loopback.update();
  }

  /** The latest invitation that is still unanswered, which is made now if there is none. */
  public Peer invitation() {
    return unanswered.isEmpty() ? invite() : unanswered.get(unanswered.size() - 1).peer();
  }

  String latestCode() {
    return unanswered.isEmpty() || !invitation().getProblem().isEmpty()
        ? ""
        : invitation().getCode();
  }

  /** Makes another invitation. Its code follows in a moment. */
  public Peer invite() {
    if (unanswered.size() == MOST_UNANSWERED) {
      unanswered.remove(0).peer().close();
    }
    Invitation invitation = new Invitation(network.random() & TICKET_MASK, peers.get());
    unanswered.add(invitation);
    invitation.peer().invite(invitation.ticket());
    return invitation.peer();
  }

  /**
   * Lets in the guest who sent a reply, as soon as a route to them is found.
   *
   * @throws BadInput if it is no reply to an invitation that is still open
   */
  public Peer accept(Code reply, String roomId) {
    if (!reply.getProblem().isEmpty()) {
      throw refusal(reply.getProblem());
    }
    Invitation invitation = find(unanswered, reply);
    boolean used = find(answered, reply) != null;
    if (!reply.isReply()) {
      throw refusal(invitation != null || used ? "own-invitation" : "not-a-reply");
    }
    if (invitation == null) {
      throw refusal(used ? "used-reply" : "strange-reply");
    }
    unanswered.remove(invitation);
    answered.add(invitation);
    Peer peer = invitation.peer();
    // The room gives a newcomer only seconds to speak, so it learns of them once they can.
    peer.listen(none -> admit(invitation, roomId), bytes -> {}, none -> {});
    peer.accept(reply);
    return peer;
  }

  private void admit(Invitation invitation, String roomId) {
    WireLink link = new WireLink(invitation.peer());
    link.tell(rooms.accept(link, Integer.toString(invitation.ticket()), roomId));
  }

  void close() {
    update();
    for (List<Invitation> invitations : List.of(unanswered, answered)) {
      for (Invitation invitation : invitations) {
        invitation.peer().close();
      }
    }
  }

  private static @Nullable Invitation find(List<Invitation> invitations, Code code) {
    for (Invitation invitation : invitations) {
      if (invitation.ticket() == code.getTicket()) {
        return invitation;
      }
    }
    return null;
  }

  private static BadInput refusal(String problem) {
    return new BadInput(Message.of("online.direct.problem." + problem));
  }
}
