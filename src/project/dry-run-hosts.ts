import type { Log } from "../domain/log.js";
import type { Hosts, Ticket, TicketDraft } from "../hosts/hosts.js";
import { toTerminal } from "../report/terminal.js";

/** Reads from the real hosts, and prints what would be written to them. */
export function dryRunHosts({ kind, tracker, forge }: Hosts, log: Log): Hosts {
  const { reviews } = forge;
  const unfiled = new Map<string, Ticket & TicketDraft>();
  const show = (action: string, body = ""): void => log.info(`Would ${action}\n\n${toTerminal(body)}`.trimEnd());
  return {
    kind,
    tracker: {
      get: async (id) => unfiled.get(id) ?? tracker.get(id),
      listFiled: () => tracker.listFiled(),
      listComments: async (id) => (unfiled.has(id) ? [] : tracker.listComments(id)),
      listRequested: () => tracker.listRequested(),
      async vouch(id) {
        const draft = unfiled.get(id);
        return draft
          ? { trusted: true, brief: { title: draft.title, body: draft.body, comments: [] } }
          : tracker.vouch(id);
      },
      async ensureTicket(draft) {
        const ticket = { ...draft, id: `new-${unfiled.size + 1}`, open: true };
        unfiled.set(ticket.id, ticket);
        show(`file the ticket "${draft.title}":`, draft.body);
        return ticket;
      },
      ensureStatus: async (id, status) => show(`mark ticket ${id} as ${status}.`),
      ensureComment: async (id, _key, body) => show(`comment on ticket ${id}:`, body),
    },
    forge: {
      remote: forge.remote,
      reviews: reviews && {
        request: (id) => reviews.request(id),
        remarks: (id) => reviews.remarks(id),
        failingChecks: (id, ownJob) => reviews.failingChecks(id, ownJob),
        async ensureReplies(id, _key, replies) {
          for (const body of replies.values()) show(`answer a thread of PR ${id}:`, body);
        },
        ensureComment: async (id, _key, body) => show(`comment on PR ${id}:`, body),
        removeLabel: async (id, label) => show(`take the label ${label} off PR ${id}.`),
      },
      describe: () => forge.describe(),
      getPullRequest: (id) => forge.getPullRequest(id),
      findPullRequest: (branch) => forge.findPullRequest(branch),
      updatePullRequest: async (id, body) => show(`describe PR ${id} as:`, body),
      async ensurePullRequest({ branch, title, body, draft }) {
        show(`open the ${draft ? "draft " : ""}PR "${title}" from ${branch}:`, body);
        return { opened: true, pullRequest: { id: branch, branch, draft } };
      },
      ensureReady: async (id) => show(`mark PR ${id} as ready.`),
      requestReview: async () => undefined,
      ensureAdvisory: async () => show("file a draft security advisory."),
    },
  };
}
