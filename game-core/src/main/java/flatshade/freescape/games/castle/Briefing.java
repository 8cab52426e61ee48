package flatshade.freescape.games.castle;

import flatshade.engine.messages.Message;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.panel.Gauge;
import java.util.List;

/** What the player is told of how they stand, at one moment: gauges, warnings and cards. */
record Briefing(CastleSettings settings, int strength, int keys, int destroyed, int clock) {
  static final Message DRAINING = Message.of("freescape.castle.draining");

  private static final int LAST_MINUTES = 10;

  List<Gauge> gauges() {
    int minutes = minutesLeft();
    int power = settings.doom().power(clock, destroyed);
    return List.of(
        share("strength", "freescape.castle.strength", strength, CastleSettings.MOST_STRENGTH)
            .alarming(weak()),
        Gauge.of("spirits", Message.of("freescape.castle.doom"), power, Doom.OVERWHELMING)
            .reading(
                minutes < 0
                    ? Message.of("freescape.castle.doom-averted")
                    : Message.of("freescape.castle.doom-in", minutes))
            .alarming(doomNear()),
        share("keys", "freescape.castle.keys", keys, CastleMaster.KEYS));
  }

  private static Gauge share(String id, String nameId, int value, int most) {
    return Gauge.of(id, Message.of(nameId), value, most)
        .reading(Message.of("freescape.castle.share", value, most));
  }

  Message goal() {
    return Message.of("freescape.castle.goal", destroyed, settings.doom().spirits());
  }

  boolean weak() {
    return strength < Gait.RUN.leastStrength;
  }

  Message warning(boolean haunted) {
    if (haunted) {
      return weak()
          ? Message.of("freescape.panel.nearly-finished", DRAINING)
          : Message.of("freescape.castle.haunted");
    }
    if (weak()) {
      return Message.of(
          strength < Gait.WALK.leastStrength
              ? "freescape.castle.only-crawl"
              : "freescape.castle.cannot-run");
    }
    return doomNear() ? Message.of("freescape.castle.doom-near", minutesLeft()) : Message.NONE;
  }

  List<Message> opening() {
    return List.of(
        Message.of(
            settings.twins() ? "freescape.castle.card.rescue" : "freescape.castle.card.escape"),
        Message.of("freescape.castle.card.hands"),
        Message.of("freescape.castle.card.spirits", settings.doom().spirits()));
  }

  List<Message> closing(Ending how, boolean drowned, boolean princess) {
    return List.of(
        Message.of(reason(how, drowned, princess)),
        Message.of("freescape.castle.card.keys", keys, CastleMaster.KEYS));
  }

  private String reason(Ending how, boolean drowned, boolean princess) {
    if (how == Ending.WON && settings.twins()) {
      return princess
          ? "freescape.castle.card.brother-freed"
          : "freescape.castle.card.sister-freed";
    }
    if (how == CastleMaster.COLLAPSED && drowned) {
      return "freescape.castle.card.drowned";
    }
    if (how == Ending.WON) {
      return "freescape.castle.card.escaped";
    }
    if (how == CastleMaster.OVERRUN) {
      return "freescape.castle.card.doomed";
    }
    if (how == Ending.CRUSHED) {
      return "freescape.castle.card.trapped";
    }
    if (how == Ending.TIME) {
      return "freescape.panel.out-of-time";
    }
    return how == Ending.FALL ? "freescape.castle.card.fallen" : "freescape.castle.card.spent";
  }

  private boolean doomNear() {
    return minutesLeft() >= 0 && minutesLeft() <= LAST_MINUTES;
  }

  private int minutesLeft() {
    return settings.doom().minutesLeft(clock, destroyed);
  }
}
