/**
 * A key's name in lower case. On a layout with other letters, such as Russian, a key stands for the
 * Latin one in its place.
 */
export function shortcutKey({ key, code }: KeyboardEvent): string {
  const place = /^Key([A-Z])$/.exec(code)?.[1];
  return (place && /[^ -~]/.test(key) ? place : key).toLowerCase();
}
