package nekohato.vision.dice;

import java.util.List;

/**
 * What one picture shows.
 *
 * @param dice from left to right, doubtful ones included
 * @param sure false when any part of the picture is in doubt
 */
public record Reading(List<Die> dice, boolean sure) {
  public Reading {
    dice = List.copyOf(dice);
  }

  public List<Integer> faces() {
    return dice.stream().map(Die::face).toList();
  }
}
