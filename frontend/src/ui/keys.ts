/**
 * A key's name in lower case. On a non-Latin layout, such as Russian, a letter key gives the Latin
 * letter at the same position, so that shortcuts work without switching layout.
 */
export function shortcutKey({ key, code }: KeyboardEvent): string {
  const latinLetter = /^Key([A-Z])$/.exec(code)?.[1];
  const isNonAscii = /[^ -~]/.test(key);
  return (latinLetter && isNonAscii ? latinLetter : key).toLowerCase();
}
