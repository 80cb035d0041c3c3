/** Takes the place of `string-width` in the bundle. Only the help of yargs measures text, and we print our own. */
export default function plainWidth(text: string): number {
  return text.length;
}
