package flatshade.stackmates.content;

import flatshade.engine.messages.Message;
import java.util.List;

/** What is counted for each team, for the results screen. */
public enum Stat {
  CRATES_STACKED,
  BUILDS,
  KNOCKOUTS,
  LOSSES,
  BUILDINGS_WRECKED,
  VEHICLES_WRECKED,
  DAMAGE,
  FRIENDLY_DAMAGE,
  THEFTS,
  REPAIRS,
  RUN_OVER,
  CRATES_BROKEN,
  BONKS,
  KICKS,
  JUMPS,
  SPLASHES,
  FIELD_BUILDS;

  public static final List<Stat> ALL = List.of(values());

  public Message title() {
    return Message.of("stackmates.names.stat." + Ids.of(this));
  }
}
