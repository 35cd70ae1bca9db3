import { expect, it } from "vitest";
import { checkContract } from "../../src/contract/index.js";

export const CONTRACT = `version: 1
endpoints:
  - path: /api/members
    method: POST
    auth: required
    request_fields: [nickname, email, password, tier]
    response_fields: [id, nickname, email, tier, joined_at]
  - path: /api/members/{id}
    method: GET
    auth: required
    request_fields: []
    response_fields: [id, nickname, email, tier, joined_at]
  - path: /api/loans
    method: POST
    auth: required
    request_fields: [bookId, quantity, pickupBranch]
    response_fields: [loanId, status, feeCents]
  - path: /api/loans/{loanId}
    method: PATCH
    auth: required
    request_fields: [status]
    response_fields: [loanId, status, feeCents]
enums:
  MemberTier: [basic, premium, staff]
  LoanStatus: [open, returned, cancelled]
service_signatures:
  - fn: member_service.create_member
    args: [CreateMemberRequest]
  - fn: member_service.change_tier
    args: [member_id, tier]
  - fn: loanService.placeLoan
    args: [CreateLoanRequest]
`;

export type Files = Record<string, string>;

export function check(files: Files, contractText = CONTRACT, contractPath = "naming_contract.yaml") {
  const read = async (paths: readonly string[]) => paths.map((path) => Buffer.from(files[path]));
  return checkContract({ contractPath, contractText, files: Object.keys(files), read });
}

/** A title, the source (or several files), and each divergence as `used>expected`. */
export type Case = [title: string, source: string | Files, expected?: string];

export function cases(file: string, table: Case[], contract = CONTRACT): void {
  it.each(table.map(([title, source, expected = ""]) => ({ title, source, expected })))(
    "$title",
    async ({ source, expected }) => {
      const { divergences } = await check(typeof source === "string" ? { [file]: source } : source, contract);
      const found = new Set(divergences.map((divergence) => `${divergence.field}>${divergence.expected}`));
      expect([...found].sort()).toEqual(expected.split(" ").filter(Boolean).sort());
    },
  );
}
