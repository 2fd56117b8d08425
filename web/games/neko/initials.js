/**
 * What fits on each player's base and tells it from the others: the name's beginning, or else its
 * first and last letters, or else the seat.
 * @param {{seat: string, name: string}[]} players
 * @returns {Record<string, string>}
 */
export function initialsOf(players) {
  const forms = players.map(({ name }) => {
    const letters = name.match(/[\p{L}\p{N}]\p{M}*|\p{Extended_Pictographic}/gu) ?? [];
    const wide = letters.slice(0, 3).some((letter) => letter >= "\u2600");
    const ends = letters.length > 1 ? `${letters[0]}${letters.at(-1)}` : "";
    return [letters.slice(0, wide ? 2 : 3).join(""), ends];
  });
  /** @param {string} form @param {number} kind */
  const isUnique = (form, kind) => form && forms.filter((each) => each[kind] === form).length === 1;
  return Object.fromEntries(
    players.map(({ seat }, index) => [seat, forms[index].find(isUnique) ?? seat]),
  );
}
