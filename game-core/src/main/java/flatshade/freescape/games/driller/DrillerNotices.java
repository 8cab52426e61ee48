package flatshade.freescape.games.driller;

import flatshade.freescape.core.panel.Notice;
import java.util.List;

/** What Driller's rules can say. */
final class DrillerNotices {
  static final Notice SECTOR_SAFE = new Notice("freescape.driller.sector-safe");
  static final Notice SECTOR_UNSAFE = new Notice("freescape.driller.sector-unsafe");
  static final Notice NOT_A_SECTOR = new Notice("freescape.driller.not-a-sector");
  static final Notice WORKING = new Notice("freescape.driller.working");
  static final Notice RIG_PLACED = new Notice("freescape.driller.rig-placed");
  static final Notice RIG_COLLECTED = new Notice("freescape.driller.rig-collected");
  static final Notice RIG_ALREADY_HERE = new Notice("freescape.driller.rig-already-here");
  static final Notice NO_RIG_HERE = new Notice("freescape.driller.no-rig-here");
  static final Notice SITE_UNSUITABLE = new Notice("freescape.driller.site-unsuitable");
  static final Notice LOW_ENERGY = new Notice("freescape.driller.low-energy");
  static final Notice IN_JET = new Notice("freescape.driller.in-jet");
  static final Notice NO_GAS = new Notice("freescape.driller.no-gas");
  static final Notice GAS_AMOUNT = new Notice("freescape.driller.gas-amount");
  static final Notice GAS_SHARE = new Notice("freescape.driller.gas-share");

  static final List<Notice> ALL =
      List.of(
          SECTOR_SAFE,
          SECTOR_UNSAFE,
          NOT_A_SECTOR,
          WORKING,
          RIG_PLACED,
          RIG_COLLECTED,
          RIG_ALREADY_HERE,
          NO_RIG_HERE,
          SITE_UNSUITABLE,
          LOW_ENERGY,
          IN_JET,
          NO_GAS,
          GAS_AMOUNT,
          GAS_SHARE);

  private DrillerNotices() {}
}
