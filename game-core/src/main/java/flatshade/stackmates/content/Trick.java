package flatshade.stackmates.content;

import java.util.List;

/** What a bot may know how to do. */
public enum Trick {
  STRAFES,
  RETREATS,
  REPAIRS,
  KEEPS_TOGETHER,
  BREAKS_CRATES,
  DODGES,
  THROWS,
  PICKS_ON_THE_WEAK,
  WEIGHS_THE_ODDS,
  /** It fetches crates from the contested zones. */
  FETCHES_FAR,
  /** It takes what it passes on a rival's pad. */
  RAIDS,
  /** It goes out of its way for ingredients. */
  MIXES,
  /** It never touches an ingredient. */
  SHUNS_INGREDIENTS,
  /** When its base rallies, it attacks at once with the new crew. */
  STRIKES_BACK,
  /** It leaves a big build shut until it is super. */
  RIPENS;

  static final List<Trick> ALL = List.of(values());
}
