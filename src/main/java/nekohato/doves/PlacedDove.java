package nekohato.doves;

/** A dove on the table. */
public record PlacedDove(Dove dove, Cell cell) {}
