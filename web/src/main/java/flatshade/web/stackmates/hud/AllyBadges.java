package flatshade.web.stackmates.hud;

import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.El;

/** A link over each unit of an allied team, whose colour alone would make it look like a rival. */
final class AllyBadges {
  private final Match match;
  private final Lens lens;
  private final Team viewer;
  private final Pool<Pin> badges;

  AllyBadges(El layer, Match match, Lens lens, Team viewer) {
    this.match = match;
    this.lens = lens;
    this.viewer = viewer;
    badges = new Pool<>(layer, "pin ally", AllyBadges::badge);
  }

  private static Pin badge(El element) {
    new Icon(element, "").draw("link");
    return new Pin(element);
  }

  void update() {
    for (int i = 0; i < match.units.size(); i++) {
      Unit unit = match.units.get(i);
      if (unit.team != viewer
          && unit.team.isAlliedWith(viewer)
          && lens.find(unit.body(), Readings.height(unit.body()) + HealthBars.HEADROOM)) {
        Pin badge = badges.next();
        badge.element.flag("raised", Readings.inCombat(match, unit.body()));
        lens.pin(badge);
      }
    }
    badges.finish();
  }
}
