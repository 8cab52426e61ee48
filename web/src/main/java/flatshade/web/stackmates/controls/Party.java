package flatshade.web.stackmates.controls;

import flatshade.stackmates.content.TeamColour;
import flatshade.web.input.Controls;
import flatshade.web.input.Device;
import flatshade.web.input.Scheme;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The people who have joined to play together. While it is empty, one person has every device. */
public final class Party {
  /** One person: what they hold, and the index of the team that they chose. */
  public static final class Member {
    public final Device device;
    public int team;

    Member(Device device, int team) {
      this.device = device;
      this.team = team;
    }
  }

  private final Controls controls;
  private final List<Member> members = new ArrayList<>();
  private List<Device> inPlay;

  public Party(Controls controls) {
    this.controls = controls;
    inPlay = List.of(controls.anyone());
  }

  /** In order of joining, except that the left half of the keyboard comes first. */
  public List<Member> members() {
    return members;
  }

  public void clear() {
    members.clear();
  }

  /** Seats someone in the first of so many teams that is free. The right half leaves the first. */
  public void join(Device device, int teams) {
    int first = device.scheme() == Scheme.RIGHT_KEYS ? 1 : 0;
    int step = 0;
    while (step < teams && hasMember((first + step) % teams)) {
      step++;
    }
    members.add(
        device.scheme() == Scheme.LEFT_KEYS ? 0 : members.size(),
        new Member(device, (first + step) % teams));
  }

  private boolean hasMember(int team) {
    for (Member member : members) {
      if (member.team == team) {
        return true;
      }
    }
    return false;
  }

  /** Which pane a seat is shown in. Whatever their teams, each half gets its own side. */
  public static int paneOf(int seat, List<Device> devices) {
    List<Integer> seats = new ArrayList<>();
    int right = -1;
    for (int i = 0; i < devices.size(); i++) {
      Scheme scheme = devices.get(i).scheme();
      if (scheme == Scheme.RIGHT_KEYS) {
        right = i;
      } else {
        seats.add(scheme == Scheme.LEFT_KEYS ? 0 : seats.size(), i);
      }
    }
    if (right >= 0) {
      seats.add(1, right);
    }
    return seats.contains(seat) ? seats.indexOf(seat) : seat;
  }

  public @Nullable Member holding(Device device) {
    for (Member member : members) {
      if (member.device == device) {
        return member;
      }
    }
    return null;
  }

  /** A team's people as a setup names them, such as {@code you+you}; empty if it has none. */
  public String people(int team) {
    String people = members.isEmpty() && team == 0 ? "you" : "";
    for (Member member : members) {
      if (member.team == team) {
        people = people.isEmpty() ? "you" : people + "+you";
      }
    }
    return people;
  }

  /** What the people in the match hold. A spectator has every device. */
  List<Device> inPlay() {
    return inPlay;
  }

  /** Deals out a device for each seat of a new match. Seats run in team order. */
  public List<Device> devices(int seats) {
    inPlay = seats > 1 ? several(seats) : List.of(controls.anyone());
    return inPlay;
  }

  private List<Device> several(int seats) {
    List<Device> devices = new ArrayList<>();
    for (int team = 0; team < TeamColour.ALL.size(); team++) {
      for (Member member : members) {
        if (member.team == team) {
          devices.add(member.device);
        }
      }
    }
    if (devices.size() != seats) {
      devices = unchosen(seats);
    }
    int left = devices.indexOf(controls.keyboard(Scheme.LEFT_KEYS));
    if (left >= 0 && !devices.contains(controls.keyboard(Scheme.RIGHT_KEYS))) {
      devices.set(left, controls.keyboard(Scheme.KEYBOARD));
    }
    return devices;
  }

  /**
   * For seats that a page's parameters made: the keyboard, as far as the gamepads do not stretch.
   */
  private List<Device> unchosen(int seats) {
    List<Device> devices = new ArrayList<>();
    List<Device> unplugged = new ArrayList<>();
    for (Device pad : controls.pads()) {
      (pad.connected() ? devices : unplugged).add(pad);
    }
    if (devices.size() < seats) {
      devices.add(0, controls.keyboard(Scheme.LEFT_KEYS));
    }
    if (devices.size() < seats) {
      devices.add(1, controls.keyboard(Scheme.RIGHT_KEYS));
    }
    devices.addAll(unplugged);
    return new ArrayList<>(devices.subList(0, seats));
  }
}
