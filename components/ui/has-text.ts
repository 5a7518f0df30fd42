/** As the server searches: anywhere in it, in any case. */
export function hasText(words: string, text: string): boolean {
  return words.toLowerCase().includes(text.trim().toLowerCase());
}
