package flatshade.freescape.games.castle;

import flatshade.freescape.core.panel.Notice;
import java.util.List;

/** What these rules can say, which a world or a game file may reword. */
final class CastleNotices {
  static final Notice OUT_OF_REACH = new Notice("freescape.castle.out-of-reach");
  static final Notice NO_EFFECT = new Notice("freescape.castle.no-effect");
  static final Notice NO_ROOM = new Notice("freescape.castle.no-room");
  static final Notice TOO_WEAK = new Notice("freescape.castle.too-weak");

  static final List<Notice> ALL =
      List.of(
          OUT_OF_REACH,
          NO_EFFECT,
          NO_ROOM,
          TOO_WEAK,
          Gait.CRAWL.chosen,
          Gait.WALK.chosen,
          Gait.RUN.chosen);

  private CastleNotices() {}
}
