/** A chat, or a thread in it, as a delivery names it. */
export function addressOf(chat: string | number, thread?: string | number): string {
  return thread ? `${chat}/${thread}` : String(chat);
}

export function partsOfAddress(address: string): { chat: string; thread?: string } {
  const [chat = "", thread] = address.split("/");
  return { chat, thread };
}
