import { code, prose } from "./markdown.js";

export function ticketItem({ id, title, url }: { id: string; title: string; url?: string }): string {
  return `${url ? `[${id}](${url})` : code(id)} ${prose(title)}`;
}

export function findingItem(id: string, { title, file, line }: { title: string; file: string; line: number }): string {
  return `${ticketItem({ id, title })} (${code(`${file}:${line}`)})`;
}
