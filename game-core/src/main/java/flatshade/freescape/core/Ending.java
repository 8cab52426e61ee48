package flatshade.freescape.core;

import flatshade.freescape.core.panel.Notice;

/** The ways in which a game can end. */
public enum Ending {
  WON("won", Notice.WON),
  SHIELD("shield", Notice.OUT_OF_SHIELD),
  ENERGY("energy", Notice.OUT_OF_ENERGY),
  TIME("time", Notice.OUT_OF_TIME),
  FALL("fall", Notice.FATAL_FALL),
  STRENGTH("strength", Notice.OUT_OF_STRENGTH),
  CRUSHED("crushed", Notice.CRUSHED),
  OVERRUN("overrun", Notice.OVERRUN);

  private final String key;
  private final Notice notice;

  Ending(String key, Notice notice) {
    this.key = key;
    this.notice = notice;
  }

  public String key() {
    return key;
  }

  public Notice notice() {
    return notice;
  }
}
