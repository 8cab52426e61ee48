package flatshade.stackmates.tables;

import java.util.List;

/** What is counted for each team, for the results screen. */
public enum Stat {
  CRATES_STACKED("Crates stacked"),
  BUILDS("Builds opened"),
  KNOCKOUTS("Knockouts"),
  LOSSES("Units lost"),
  BUILDINGS_WRECKED("Buildings wrecked"),
  VEHICLES_WRECKED("Vehicles wrecked"),
  DAMAGE("Damage dealt"),
  FRIENDLY_DAMAGE("Damage to friends"),
  THEFTS("Things stolen"),
  REPAIRS("Repairs"),
  RUN_OVER("Units run over"),
  CRATES_BROKEN("Crates broken"),
  BONKS("Heads hit with crates"),
  KICKS("Kicks"),
  JUMPS("Jumps"),
  SPLASHES("Falls off the edge");

  public static final List<Stat> ALL = List.of(values());

  private final String title;

  Stat(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
