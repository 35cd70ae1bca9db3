import * as z from "zod";
import { TICKET_STATUSES, type TicketStatus } from "../../domain/ticket.js";
import type { Ticket, TicketDraft, Tracker, Vouching } from "../hosts.js";
import { hasLabel, isNumber, isOpenStatus, noSuchTicket } from "../tickets.js";
import { nameFor, type Records } from "./records.js";

const draftSchema = z.object({ key: z.string(), title: z.string(), body: z.string(), labels: z.array(z.string()) });
const statusSchema = z.object({ status: z.enum(TICKET_STATUSES) });
const commentSchema = z.object({ body: z.string(), createdAt: z.number() });

interface Entry {
  readonly ticket: Ticket;
  readonly draft: TicketDraft;
}

/** A folder for each ticket. Its text, status and comments are separate records, so no writer undoes another. */
export class LocalTracker implements Tracker {
  constructor(
    private readonly records: Records,
    private readonly label: string,
  ) {}

  async get(id: string): Promise<Ticket | undefined> {
    return (await this.find(id))?.ticket;
  }

  async listFiled(): Promise<Ticket[]> {
    return (await this.entries()).map(({ ticket }) => ticket);
  }

  async listRequested(): Promise<Ticket[]> {
    return (await this.entries())
      .filter(({ ticket, draft }) => ticket.open && hasLabel(draft.labels, this.label))
      .map(({ ticket }) => ticket);
  }

  async ensureTicket({ key, title, body, labels }: TicketDraft): Promise<Ticket> {
    // Numbers are tried in order and each is read or won, so two racers with one key meet at the same number.
    for (let number = 1; ; number++) {
      const id = String(number);
      let entry = await this.find(id);
      if (!entry) {
        await this.records.create(`tickets/${id}/ticket.json`, { key, title, body, labels });
        entry = await this.find(id);
      }
      if (entry?.ticket.key === key) return entry.ticket;
    }
  }

  async vouch(id: string): Promise<Vouching> {
    const { title, body } = (await this.require(id)).draft;
    return { trusted: true, brief: { title, body, comments: [] } };
  }

  async ensureStatus(id: string, status: TicketStatus): Promise<void> {
    await this.require(id);
    await this.records.write(`tickets/${id}/status.json`, { status });
  }

  async ensureComment(id: string, key: string, body: string): Promise<void> {
    await this.require(id);
    const name = `tickets/${id}/comments/${nameFor(key)}.json`;
    const earlier = await this.records.read(name, commentSchema);
    const createdAt = earlier?.createdAt ?? performance.timeOrigin + performance.now();
    await this.records.write(name, { key, body, createdAt });
  }

  async listComments(id: string): Promise<string[]> {
    await this.require(id);
    const folder = `tickets/${id}/comments`;
    const names = (await this.records.list(folder)).filter((name) => name.endsWith(".json"));
    const comments = await Promise.all(names.map((name) => this.records.read(`${folder}/${name}`, commentSchema)));
    return comments
      .flatMap((comment) => comment ?? [])
      .sort((a, b) => a.createdAt - b.createdAt)
      .map(({ body }) => body);
  }

  private async find(id: string): Promise<Entry | undefined> {
    const draft = isNumber(id) && (await this.records.read(`tickets/${id}/ticket.json`, draftSchema));
    if (!draft) return undefined;
    const shown = await this.records.read(`tickets/${id}/status.json`, statusSchema);
    const { title, key, labels } = draft;
    return { draft, ticket: { id, title, key, labels, open: !shown || isOpenStatus(shown.status) } };
  }

  private async require(id: string): Promise<Entry> {
    const entry = await this.find(id);
    if (!entry) throw noSuchTicket(id);
    return entry;
  }

  private async entries(): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const id of (await this.records.list("tickets")).filter(isNumber).sort((a, b) => Number(a) - Number(b))) {
      const entry = await this.find(id);
      if (entry) entries.push(entry);
    }
    return entries;
  }
}
